- identifier: fortinbras
  name: Fortinbras
  icon: swordman
  description: A patient swordsman who is hard to reach. He is one of the pair in valency's worked duel.
  rank: star
  skills: [observation, riding]
  data: { attack: 9, defense: 10, initiative: 2, hitPoints: 36, physique: 12, agility: 11, reflexes: 11, intelligence: 11, will: 14 }
  main: broadsword
  off: main-gauche
  knows: [broadsword, short-sword, sword-and-dagger]
- identifier: gildenstern
  name: Gildenstern
  icon: fencer
  description: All point and no guard, so he must keep the lead. He is one of the pair in valency's worked duel.
  rank: boss
  skills: [wit, gambling]
  data: { attack: 12, defense: 6, initiative: 2, hitPoints: 36, physique: 11, agility: 13, reflexes: 13, intelligence: 12, will: 9 }
  main: rapier
  off: main-gauche
  knows: [rapier, short-sword, sword-and-dagger]
- identifier: isabeau
  name: Isabeau de Lys
  icon: fleur-de-lys
  description: She would rather take your sword than your life, and carries a cloak for the purpose.
  rank: star
  skills: [acrobatics, wit, stealth]
  data: { attack: 11, defense: 12, initiative: 3, hitPoints: 40, move: 7, fatePoints: 2, physique: 9, agility: 15, reflexes: 13, intelligence: 13, will: 11 }
  main: rapier
  off: cloak
  carries: [dagger]
  knows: [rapier, dagger, sword-and-cloak, parry-riposte]
- identifier: brother-anselm
  name: Brother Anselm
  icon: monk-face
  description: A friar who learned sword and buckler before his vows. He can hold a doorway against several.
  rank: star
  skills: [surgery, scholarship, carousing]
  data: { attack: 12, defense: 10, initiative: 0, damage: 3, hitPoints: 34, fatePoints: 1, physique: 14, reflexes: 9, intelligence: 13, will: 14 }
  main: broadsword
  off: buckler
  worn: buff-coat
  knows: [broadsword, sword-and-buckler, multi-parry, tough]
- identifier: tomoe
  name: Tomoe
  icon: samurai-helmet
  description: A traveller with two swords, whose parry and cut are one motion.
  rank: star
  skills: [observation, climbing, riding]
  data: { attack: 11, defense: 11, initiative: 2, hitPoints: 42, move: 6, fatePoints: 1, physique: 11, agility: 13, reflexes: 14, intelligence: 11, will: 13 }
  main: katana
  off: wakizashi
  knows: [katana, short-sword, sword-and-dagger, strike-parry]
- identifier: ulric
  name: Ulric the Landsknecht
  icon: barbute
  description: He trusts his mail, and meets a thrust by swinging first.
  rank: star
  skills: [brawn, intimidation, carousing]
  data: { attack: 12, defense: 9, initiative: 1, damage: 2, hitPoints: 54, fatePoints: 1, physique: 15, agility: 9, reflexes: 11, intelligence: 9, will: 12 }
  main: long-sword
  worn: mail
  carries: [dagger]
  knows: [long-sword, dagger, stopping-blow]
- identifier: dona-ines
  name: Doña Inés
  icon: handheld-fan
  description: The Queen's champion. She turns your blade with a baton, or binds it, and waits for you to tire of it.
  rank: boss
  skills: [etiquette, dancing, wit]
  data: { attack: 11, defense: 11, initiative: 3, hitPoints: 42, fatePoints: 1, agility: 13, reflexes: 14, intelligence: 14, will: 13 }
  main: rapier
  off: wooden-baton
  knows: [rapier, baton, sword-and-baton, strike-parry, bind]
- identifier: captain-malvern
  name: Captain Malvern
  icon: pirate-captain
  description: A boss. He answers every blade that comes at him, so a crowd only gives him more to hit.
  rank: boss
  skills: [command, intimidation, boating]
  data: { attack: 12, defense: 12, ranged: 10, initiative: 3, damage: 4, hitPoints: 38, fatePoints: 2, physique: 15, agility: 12, reflexes: 13, intelligence: 11, will: 14 }
  main: sabre
  off: main-gauche
  worn: buff-coat
  carries: [pistol]
  knows: [sabre, short-sword, sword-and-dagger, parry-riposte, multi-parry, multi-riposte]
- identifier: sergeant
  name: Sergeant
  icon: light-helm
  description: A henchman. He cuts, thrusts and parries, and takes a blow or two to drop.
  rank: henchman
  skills: [observation]
  data: { attack: 9, defense: 9, initiative: 1, damage: 1, hitPoints: 27, physique: 12, intelligence: 9, will: 11 }
  main: broadsword
  worn: buff-coat
  knows: [broadsword]
- identifier: ruffian
  name: Ruffian
  icon: cowled
  description: A mook. Any hit downs him, so bring a dozen.
  rank: mook
  data: { attack: 8, defense: 8, hitPoints: 1, agility: 9, reflexes: 9, intelligence: 8, will: 8 }
  main: short-sword
  knows: [short-sword]
