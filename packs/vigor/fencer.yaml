- identifier: maud
  name: Maud Ashdown
  icon: swordwoman
  description: A road warden with sword and dagger. She is an even match for Osric.
  rank: star
  skills: [riding, observation]
  data: { level: 3, fullVigor: 13, will: 12, strength: 11, agility: 14, flask: 2 }
  main: sword
  off: dagger
  worn: gambeson
  knows: [swords, knives]
- identifier: osric
  name: Osric the Reeve
  icon: pikeman
  description: He collects debts with a poleaxe. He is an even match for Maud.
  rank: boss
  skills: [brawn, carousing]
  data: { level: 3, fullVigor: 16, will: 10, strength: 11, agility: 9, flask: 1 }
  main: poleaxe
  worn: gambeson
  knows: [polearms]
- identifier: dame-aldith
  name: Dame Aldith
  icon: black-knight-helm
  description: A knight in plate. When a crowd comes at her, she blocks and lets her friends do the work.
  rank: boss
  skills: [command, etiquette]
  data: { level: 5, fullVigor: 20, will: 14, strength: 15, agility: 8, flask: 1 }
  main: mace
  off: large-shield
  worn: plate
  carries: [dagger]
  knows: [maces, swords]
- identifier: wren
  name: Wren
  icon: bowman
  description: A poacher who keeps her distance while she can, and draws a dagger when she cannot.
  rank: star
  skills: [stealth, climbing]
  data: { level: 2, fullVigor: 10, will: 11, strength: 9, agility: 16, archer: 14, launcher: 12, flask: 1 }
  main: bow
  carries: [dagger]
  knows: [knives]
- identifier: brother-col
  name: Brother Col
  icon: monk-face
  description: A wrestler turned friar, who meets steel with open hands.
  rank: star
  skills: [surgery, scholarship]
  data: { level: 4, fullVigor: 17, will: 15, strength: 18, agility: 12, flask: 3 }
  knows: [unarmed-mastery]
- identifier: levy
  name: Village levy
  icon: farmer
  description: He was handed a spear last week and cannot feint, so a parry is safe against him.
  rank: mook
  data: { will: 8, provisions: 1 }
  main: spear
  off: small-shield
- identifier: tavern-brawler
  name: Tavern brawler
  icon: high-punch
  description: She can parry a fist, but against a weapon she can only rush in.
  rank: mook
  data: { strength: 15, agility: 9, flask: 2, provisions: 0 }
  knows: [unarmed-training]
- identifier: wolf
  name: Wolf
  icon: wolf-head
  description: It pounces or digs in, and never feints.
  rank: mook
  data: { mind: animal, naturalDie: normal, will: 7, strength: 12, agility: 15, provisions: 0 }
- identifier: war-hound
  name: War hound
  icon: hound
  description: Trained to fight, it can feint like a swordsman.
  rank: henchman
  data: { level: 2, fullVigor: 9, mind: animal, naturalDie: light, strength: 13, agility: 14, provisions: 0 }
  worn: gambeson
  knows: [combat-training]
