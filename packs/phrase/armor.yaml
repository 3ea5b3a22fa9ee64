- identifier: padded
  name: Padded jacket
  icon: armor-vest
  price: 150
  description: Quilted cloth, as worn in the salle.
  data: { passive: 1, resistance: 1 }
- identifier: light-leather
  name: Light leather
  icon: leather-vest
  price: 200
  description: A supple jerkin that passes for street clothes.
  data: { passive: 1, resistance: 1 }
- identifier: heavy-leather
  name: Heavy leather
  icon: leather-armor
  price: 350
  description: A thick coat of hide that blunts a light thrust.
  data: { passive: 2, resistance: 2 }
- identifier: mail
  name: Mail
  icon: chain-mail
  price: 550
  description: Good against an edge, but a point slips between the rings.
  data: { passive: 3, resistance: 4, openWeave: true, pointPassive: 1, pointResistance: 2 }
- identifier: scale
  name: Scale
  icon: scale-mail
  price: 750
  description: Overlapping plates that stop point and edge alike.
  data: { passive: 3, resistance: 4 }
- identifier: half-plate
  name: Half plate
  icon: breastplate
  price: 2000
  description: A cuirass with plates on the limbs. A fencer had better aim at the head.
  data: { passive: 4, resistance: 5 }
- identifier: plate
  name: Plate
  icon: chest-armor
  price: 4000
  description: A full harness that few thrusts can pierce.
  data: { passive: 4, resistance: 6 }
- identifier: heavy-plate
  name: Heavy plate
  icon: layered-armor
  price: 6000
  description: Proof against any plain thrust of a rapier.
  data: { passive: 4, resistance: 7 }
- identifier: buckler
  name: Buckler
  icon: round-shield
  price: 25
  description: A fist-sized shield, small enough for a fencing parry.
  data: { shield: true, passive: 1 }
- identifier: small-shield
  name: Small shield
  icon: attached-shield
  price: 40
  description: The largest shield that allows a fencing parry.
  data: { shield: true, passive: 2 }
- identifier: medium-shield
  name: Medium shield
  icon: checked-shield
  price: 60
  description: Behind it a fencing sword parries like any other.
  data: { shield: true, passive: 3 }
- identifier: large-shield
  name: Large shield
  icon: roman-shield
  price: 90
  description: The most cover of all, and no fencing parry.
  data: { shield: true, passive: 4 }
