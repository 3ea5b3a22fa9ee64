- identifier: dagger
  name: Dagger
  icon: plain-dagger
  price: 2
  description: Too short to fence with alone, at -2, but the usual partner of a rapier.
  data: { sides: 4, threat: 19, harm: pierce-or-slash, handling: light-weapon, length: short }
- identifier: short-sword
  name: Short sword
  icon: gladius
  price: 10
  description: A light thrusting sword, just long enough to fence with at no penalty.
  data: { sides: 6, threat: 19, handling: light-weapon }
- identifier: rapier
  name: Rapier
  icon: piercing-sword
  price: 20
  description: The duellist's weapon. It threatens a critical from 18, and allows [Weapon Finesse](item:weapon-finesse).
  data: { sides: 6, threat: 18, finesse: true }
- identifier: scimitar
  name: Scimitar
  icon: crescent-blade
  price: 15
  description: A curved cutting sword that threatens a critical from 18.
  data: { sides: 6, threat: 18, harm: slash }
- identifier: sabre
  name: Sabre
  icon: saber-slash
  price: 15
  description: A horseman's cutting sword. By our ruling it has the figures of a [scimitar](item:scimitar).
  data: { sides: 6, threat: 18, harm: slash }
- identifier: longsword
  name: Longsword
  icon: broadsword
  price: 15
  description: It fences as well as a rapier in a strong hand, and bites deeper once the foe is tired.
  data: { sides: 8, threat: 19, harm: slash }
- identifier: greatsword
  name: Greatsword
  icon: two-handed-sword
  price: 50
  description: Its reach gives one free attack as the fight opens, and its weight then costs 3 on every fencing roll. For a sterner world, mark it as unfit for fencing.
  data: { dice: 2, sides: 6, threat: 19, harm: slash, handling: two-hands, length: long }
- identifier: unarmed-strike
  name: Unarmed strike
  icon: fist
  description: Anyone with empty hands fights with these figures, at -4 and with double Energy losses. Give this item only to change them, as for a boxer.
  data: { sides: 3, harm: bludgeon, handling: light-weapon, length: unarmed }
- identifier: maul
  name: Maul
  icon: flat-hammer
  price: 12
  description: Nobody fences with it or against it, so the fight is plain d20 melee. The figures are ours.
  data: { sides: 10, multiplier: 3, harm: bludgeon, handling: two-hands, unfit: true }
- identifier: bite
  name: Bite
  icon: fangs
  description: A beast's teeth cannot be fenced with, so the fight is plain d20 melee.
  data: { sides: 6, handling: light-weapon, unfit: true }
