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
- identifier: lucien
  name: Lucien d'Arcy
  icon: rose
  description: A cadet three days in the capital, with a letter that he has lost and two duels arranged before lunch.
  rank: star
  skills: [riding, charm, acrobatics]
  data: { attack: 12, defense: 9, initiative: 3, hitPoints: 38, move: 7, fatePoints: 2, physique: 11, agility: 14, reflexes: 14, intelligence: 9, will: 11 }
  main: rapier
  off: main-gauche
  knows: [rapier, short-sword, sword-and-dagger, parry-riposte]
- identifier: marisol
  name: Marisol Vega
  icon: pirate-hat
  description: A privateer whose ship was taken while she was ashore. She means to have it back, and the thief's hat with it.
  rank: star
  skills: [boating, climbing, gambling]
  data: { attack: 11, defense: 10, ranged: 11, initiative: 2, damage: 1, hitPoints: 40, move: 6, fatePoints: 1, physique: 12, agility: 13, reflexes: 13, intelligence: 11, will: 12 }
  main: sabre
  off: main-gauche
  carries: [pistol]
  knows: [sabre, short-sword, sword-and-dagger, multi-parry]
- identifier: magpie
  name: The Magpie
  icon: domino-mask
  description: A burglar who returns whatever proves to be paste, with a note. Nobody has yet seen her leave by a door.
  rank: star
  skills: [stealth, lockpicking, sleight-of-hand]
  data: { attack: 12, defense: 10, initiative: 4, damage: 1, hitPoints: 34, move: 7, fatePoints: 2, physique: 9, agility: 15, reflexes: 15, intelligence: 12, will: 10 }
  main: short-sword
  off: cloak
  carries: [dagger]
  knows: [short-sword, dagger, sword-and-cloak, parry-riposte]
- identifier: comte-de-sable
  name: Comte de Sable
  icon: eyepatch
  description: The Chancellor's right hand. He lost an eye to a hero's father, and has waited twenty years for the child to grow up.
  rank: boss
  skills: [intimidation, etiquette, observation]
  data: { attack: 13, defense: 11, initiative: 3, damage: 2, hitPoints: 44, fatePoints: 2, physique: 12, agility: 13, reflexes: 14, intelligence: 14, will: 15 }
  main: rapier
  off: main-gauche
  knows: [rapier, short-sword, sword-and-dagger, parry-riposte, multi-parry]
- identifier: madame-vesper
  name: Madame Vesper
  icon: carnival-mask
  description: A spy with a name in every port. She will dance with you first, to learn which foot you favour.
  rank: boss
  skills: [disguise, charm, forgery]
  data: { attack: 13, defense: 10, ranged: 12, initiative: 4, damage: 1, hitPoints: 38, move: 7, fatePoints: 2, physique: 9, agility: 14, reflexes: 15, intelligence: 15, will: 13 }
  main: rapier
  off: cloak
  carries: [pistol, dagger]
  knows: [rapier, dagger, sword-and-cloak, strike-parry]
- identifier: black-hendrik
  name: Black Hendrik
  icon: black-knight-helm
  description: A captain of mercenaries who has changed sides four times in one war, and been paid for all five.
  rank: boss
  skills: [command, brawn, riding]
  data: { attack: 12, defense: 9, initiative: 1, damage: 3, hitPoints: 50, fatePoints: 1, physique: 16, agility: 9, reflexes: 11, intelligence: 11, will: 13 }
  main: long-sword
  worn: breastplate
  carries: [dagger]
  knows: [long-sword, dagger, stopping-blow, multi-parry]
- identifier: maestro-bellandi
  name: Maestro Bellandi
  icon: beard
  description: He has taught half the city to fence, and kept one lesson back from each of them.
  rank: boss
  skills: [observation, scholarship, wit]
  data: { attack: 13, defense: 12, initiative: 2, damage: 2, hitPoints: 30, move: 4, fatePoints: 1, physique: 9, agility: 12, reflexes: 13, intelligence: 15, will: 14 }
  main: rapier
  off: main-gauche
  knows: [rapier, short-sword, sword-and-dagger, parry-riposte, strike-parry, bind]
- identifier: palace-guard
  name: Palace guard
  icon: guards
  description: A henchman in a polished cuirass. He has orders to let nobody pass, and has not been told why.
  rank: henchman
  skills: [observation, etiquette]
  data: { attack: 9, defense: 8, initiative: 1, hitPoints: 20, physique: 12, will: 11 }
  main: broadsword
  worn: breastplate
  knows: [broadsword]
- identifier: bravo
  name: Bravo
  icon: mustache
  description: A henchman who picks quarrels for a fee. He is all attack, and asks for half in advance.
  rank: henchman
  skills: [intimidation, gambling]
  data: { attack: 10, defense: 7, initiative: 2, hitPoints: 22, move: 6, agility: 12, reflexes: 12, will: 9 }
  main: rapier
  knows: [rapier]
- identifier: boatswain
  name: Boatswain
  icon: anchor
  description: A henchman with a voice that carries to the masthead. He is first over the rail, and counts who follows.
  rank: henchman
  skills: [boating, brawn]
  data: { attack: 8, defense: 8, initiative: 0, damage: 2, hitPoints: 26, physique: 14, intelligence: 9 }
  main: sabre
  knows: [sabre]
- identifier: highwayman
  name: Highwayman
  icon: bandit
  description: A henchman with good manners and a loaded pistol. He draws his sword only when both have failed.
  rank: henchman
  skills: [riding, stealth]
  data: { attack: 9, defense: 8, ranged: 10, initiative: 2, hitPoints: 20, agility: 11, reflexes: 12 }
  main: pistol
  carries: [broadsword]
  knows: [broadsword]
- identifier: assassin
  name: Assassin
  icon: hooded-assassin
  description: A henchman who waits behind the curtain. If the first blow fails, she is already thinking of the window.
  rank: henchman
  skills: [stealth, climbing]
  data: { attack: 11, defense: 7, initiative: 4, damage: 2, hitPoints: 16, move: 7, agility: 14, reflexes: 14 }
  main: short-sword
  carries: [dagger]
  knows: [short-sword, dagger]
- identifier: night-watch
  name: Night watch
  icon: old-lantern
  description: A mook with a stick, who arrives when the duel is over and arrests whoever is slowest.
  rank: mook
  data: { attack: 7, defense: 8, hitPoints: 1, agility: 9, reflexes: 9, intelligence: 9, will: 9 }
  main: wooden-baton
  knows: [baton]
- identifier: deckhand
  name: Deckhand
  icon: bandana
  description: A mook who signed on for a share of the plunder. He swings hard, and falls overboard easily.
  rank: mook
  skills: [boating]
  data: { attack: 7, defense: 7, hitPoints: 1, physique: 11, intelligence: 8, will: 8 }
  main: sabre
  knows: [sabre]
- identifier: cutpurse
  name: Cutpurse
  icon: robber
  description: A mook who wanted only your purse. She is quick, and would much rather run.
  rank: mook
  skills: [sleight-of-hand]
  data: { attack: 8, defense: 8, initiative: 2, hitPoints: 1, move: 7, physique: 8, agility: 12, reflexes: 12, will: 7 }
  main: dagger
  knows: [dagger]
- identifier: recruit
  name: Recruit
  icon: pikeman
  description: A mook who took the King's coin last market day. His sergeant has told him which end to hold.
  rank: mook
  data: { attack: 7, defense: 7, hitPoints: 1, agility: 9, reflexes: 9, intelligence: 9, will: 8 }
  main: broadsword
  knows: [broadsword]
