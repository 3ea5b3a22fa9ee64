- identifier: dagger
  name: Dagger
  icon: plain-dagger
  price: 2
  description: A light weapon. In the off hand, beside a mass or balanced weapon, it adds 1 to attack and piercing.
  data: { kind: light, proficiency: knives }
- identifier: knuckles
  name: Knuckles
  icon: brass-knuckles
  price: 1
  description: A light weapon that makes a fist count as armed, so that it can parry a blade.
  data: { kind: light, proficiency: clubs }
- identifier: cudgel
  name: Cudgel
  icon: wood-club
  price: 0.5
  description: A short stick, and a light weapon. It rolls the lower of 2d6.
  data: { kind: light, proficiency: clubs }
- identifier: mace
  name: Mace
  icon: flanged-mace
  price: 6
  description: A mass weapon for one hand. It rolls 1d6 and goes through chain.
  data: { kind: mass, proficiency: maces }
- identifier: hammer
  name: Hammer
  icon: warhammer
  price: 8
  description: A mass weapon with a beak for armour. It rolls 1d6, in one hand or two.
  data: { kind: mass, proficiency: maces }
- identifier: axe
  name: Axe
  icon: battle-axe
  price: 6
  description: A mass weapon that leaves a hand free for a shield. It rolls 1d6.
  data: { kind: mass, proficiency: axes }
- identifier: sword
  name: Sword
  icon: broadsword
  price: 15
  description: A balanced weapon. It rolls 1d6, or the higher of 2d6 when the off hand is free to join it.
  data: { kind: balanced, proficiency: swords }
- identifier: spear
  name: Spear
  icon: barbed-spear
  price: 3
  description: A balanced weapon, at home behind a shield for 1d6 or in both hands for the higher of 2d6.
  data: { kind: balanced, proficiency: spears }
- identifier: greatsword
  name: Greatsword
  icon: two-handed-sword
  price: 30
  description: A reach weapon. It takes both hands and rolls the higher of 2d6.
  data: { kind: reach, proficiency: swords }
- identifier: poleaxe
  name: Poleaxe
  icon: sharp-halberd
  price: 12
  description: A reach weapon made to open armour. It takes both hands and rolls the higher of 2d6.
  data: { kind: reach, proficiency: polearms }
- identifier: glaive
  name: Glaive
  icon: glaive
  price: 10
  description: A long blade on a longer pole. Like any reach weapon, it leaves no hand for a shield.
  data: { kind: reach, proficiency: polearms }
- identifier: throwing-knives
  name: Throwing knives
  icon: thrown-daggers
  price: 4
  description: >-
    Thrown with the launcher skill. **Our ruling:** they roll the lower of 2d6.
  data: { kind: thrown, proficiency: knives }
- identifier: darts
  name: Darts
  icon: dart
  price: 1
  description: >-
    Weighted darts, thrown with the launcher skill. **Our ruling:** they roll the lower of 2d6.
  data: { kind: thrown }
- identifier: sling
  name: Sling
  icon: sling
  price: 0.5
  description: >-
    It uses the launcher skill. **Our ruling:** a stone rolls the lower of 2d6.
  data: { kind: thrown }
- identifier: bow
  name: Bow
  icon: pocket-bow
  price: 6
  description: >-
    It uses the archer skill, and both hands. **Our ruling:** an arrow rolls 1d6.
  data: { kind: bow }
- identifier: crossbow
  name: Crossbow
  icon: crossbow
  price: 15
  description: >-
    It uses the shooter skill, and both hands. **Our ruling:** a bolt rolls the higher of 2d6, and reloading takes a round.
  data: { kind: crossbow }
- identifier: handgun
  name: Handgun
  icon: musket
  price: 25
  description: >-
    An early firearm, for the shooter skill. **Our ruling:** a ball rolls the higher of 2d6, and reloading takes three rounds.
  data: { kind: crossbow, reload: 3 }
