- identifier: armand
  name: Armand de Brissac
  icon: swordman
  description: A guardsman with a strong wrist and a sabre, who has never refused a meeting. He is an even match for Violaine.
  rank: star
  skills: [riding, charm]
  data: { level: 4, baseAttackBonus: 4, strength: 16, dexterity: 13, constitution: 12, chivalrous: true }
  main: sabre
  worn: leather
  knows: [swashbuckling]
- identifier: violaine
  name: Violaine Sorel
  icon: carnival-mask
  description: A fencing master's daughter, quick and hard to tire. She is an even match for Armand.
  rank: boss
  skills: [wit, dancing]
  data: { level: 4, baseAttackBonus: 4, strength: 12, dexterity: 16, constitution: 11 }
  main: rapier
  worn: leather
  knows: [weapon-finesse, extra-energy]
- identifier: captain-morvan
  name: Captain Morvan
  icon: pirate-captain
  description: A corsair who is happiest with three swords in front of him and the rigging behind.
  rank: boss
  skills: [command, boating]
  data: { level: 8, baseAttackBonus: 8, strength: 13, dexterity: 17, constitution: 14 }
  main: rapier
  worn: studded-leather
  knows: [weapon-finesse, swashbuckling, improved-swashbuckling]
- identifier: lucrezia
  name: Lucrezia Bellandi
  icon: cloak-dagger
  description: She fences with rapier and dagger, and the dagger mends what the rapier gets wrong.
  rank: star
  skills: [acrobatics, disguise]
  data: { level: 5, baseAttackBonus: 5, strength: 10, dexterity: 16, constitution: 12 }
  main: rapier
  off: dagger
  worn: padded
  knows: [weapon-finesse, two-weapon-fighting, two-weapon-fencing]
- identifier: ulrich
  name: Ulrich the Landsknecht
  icon: barbarian
  description: His first swing can end a fight. Live through it, and he is slow.
  rank: henchman
  data: { level: 2, baseAttackBonus: 1, strength: 11, dexterity: 10, constitution: 12, energyBonus: -2 }
  main: greatsword
  worn: breastplate
  carries: [dagger]
- identifier: watchman
  name: Watchman
  icon: guards
  description: He has had a few lessons, and is dangerous in company.
  rank: mook
  data: { strength: 12, energyBonus: -4, hitPointBonus: -2 }
  main: short-sword
  off: buckler
  worn: padded
- identifier: cutpurse
  name: Cutpurse
  icon: robber
  description: He has a knife and no training, so he can only take the neutral posture.
  rank: mook
  skills: [sleight-of-hand]
  data: { baseAttackBonus: 0, dexterity: 13, trained: false, energyBonus: -4, hitPointBonus: -2 }
  main: dagger
- identifier: wolf
  name: Wolf
  icon: wolf-head
  description: It cannot be fenced with. Every bite goes to hit points, so a pack is a danger to the finest blade.
  rank: henchman
  data: { level: 2, strength: 13, dexterity: 15, constitution: 13, trained: false, armorClassBonus: 2 }
  main: bite
