- identifier: pierre
  name: Pierre
  icon: fencer
  description: A fencer of the French school who beats the blade and hides his intent. He is named for one of the pair in Harold Carmer's examples, and his figures are ours.
  data: { strength: 11, dexterity: 13, intelligence: 11, health: 11 }
  rank: star
  skills: [acrobatics, charm]
  main: rapier
  knows:
    - { identifier: fencing, data: { level: 15 } }
    - { identifier: body-language, data: { level: 11 } }
    - { identifier: beat, data: { points: 6 } }
    - { identifier: lunge, data: { points: 1 } }
    - parry-riposte
    - beat-attack
- identifier: peter
  name: Peter
  icon: swordman
  description: He feints well and answers every attack. He is named for one of the pair in Harold Carmer's examples, and his figures are ours.
  data: { strength: 11, dexterity: 13, intelligence: 11, health: 11 }
  rank: boss
  skills: [riding, gambling]
  main: rapier
  knows:
    - { identifier: fencing, data: { level: 15 } }
    - { identifier: body-language, data: { level: 11 } }
    - { identifier: feint, data: { points: 2 } }
    - { identifier: riposte, data: { points: 4 } }
    - parry-riposte
    - feint-attack
- identifier: ysolde-marchetti
  name: Ysolde Marchetti
  icon: rose
  description: She fights with sword and dagger, and likes to finish chest to chest.
  data: { strength: 11, dexterity: 14, intelligence: 11, health: 11 }
  rank: star
  skills: [stealth, wit]
  main: smallsword
  off: main-gauche
  worn: light-leather
  knows:
    - { identifier: fencing, data: { level: 15 } }
    - { identifier: main-gauche, data: { level: 15 } }
    - { identifier: off-hand, data: { points: 4 } }
    - { identifier: close-combat, data: { points: 1 } }
    - parry-gauche
    - parry-dodge
    - dodge-attack
    - real-second
- identifier: maitre-aubrac
  name: Maître Aubrac
  icon: beard
  description: An old master of arms who sees each attack before it starts. He is a match for two pupils.
  data: { strength: 10, dexterity: 14, intelligence: 13, health: 10 }
  rank: boss
  skills: [observation, etiquette]
  main: rapier
  worn: padded
  carries: [smallsword]
  knows:
    - { identifier: fencing, data: { level: 18 } }
    - { identifier: body-language, data: { level: 15 } }
    - { identifier: beat, data: { points: 6 } }
    - { identifier: lunge, data: { points: 1 } }
    - { identifier: circle-parry, data: { points: 1 } }
    - { identifier: stop-hit, data: { points: 4 } }
    - combat-reflexes
    - parry-riposte
    - parry-circle
    - retreat-lunge
    - graze
- identifier: hussar
  name: Hussar
  icon: saber-slash
  description: A cavalryman on foot, who cuts twice and asks afterwards.
  data: { strength: 11, dexterity: 11, intelligence: 10, health: 10, load: 1 }
  rank: henchman
  skills: [riding]
  main: sabre
  carries: [dagger]
  knows:
    - { identifier: fencing, data: { level: 12 } }
    - { identifier: knife, data: { level: 12 } }
    - { identifier: fleche, data: { points: 1 } }
    - real-first
- identifier: watchman
  name: Watchman
  icon: guards
  description: He trusts to a buckler, and to a sword heavy enough to break a smallsword.
  data: { strength: 10, dexterity: 10, intelligence: 10, health: 10, load: 1 }
  rank: henchman
  main: broadsword
  off: buckler
  worn: light-leather
  knows:
    - { identifier: broadsword, data: { level: 11 } }
    - { identifier: shield, data: { level: 11 } }
- identifier: footpad
  name: Footpad
  icon: hood
  description: He has a stolen sword, a few lessons, and friends.
  data: { strength: 10, dexterity: 11, intelligence: 9, health: 10 }
  rank: mook
  skills: [stealth]
  main: smallsword
  carries: [dagger]
  knows:
    - { identifier: fencing, data: { level: 11 } }
    - { identifier: knife, data: { level: 11 } }
