- identifier: fencing
  name: Fencing
  icon: fencer
  cost: 4
  description: The skill of smallsword, rapier and sabre. Manoeuvres are counted from it.
  data: { level: 12 }
- identifier: main-gauche
  name: Main-gauche
  icon: broad-dagger
  cost: 4
  description: The skill of the parrying dagger.
  data: { level: 12 }
- identifier: knife
  name: Knife
  icon: plain-dagger
  cost: 4
  description: The skill of the common dagger.
  data: { level: 12 }
- identifier: broadsword
  name: Broadsword
  icon: broadsword
  cost: 4
  description: The skill of heavy one-handed swords.
  data: { level: 12 }
- identifier: flail
  name: Flail
  icon: flail
  cost: 4
  description: The skill of chained weapons.
  data: { level: 12 }
- identifier: shield
  name: Shield
  icon: round-shield
  cost: 4
  description: Half of it is your block. It also resists a feint while you carry a shield.
  data: { level: 12 }
- identifier: body-language
  name: Body Language
  icon: hunter-eyes
  cost: 4
  description: Rolled in secret once a second when a foe opens against you. It raises your defences, and by 3 or more it defeats a feint and allows a counter-beat.
  data: { level: 12 }
