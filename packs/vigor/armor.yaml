- identifier: gambeson
  name: Gambeson
  icon: leather-vest
  price: 6
  description: Quilted light armour, worth 1. Any melee weapon pierces it, but fists, teeth and missiles do not.
  data: { protection: light }
- identifier: chain
  name: Chain
  icon: chain-mail
  price: 40
  description: Medium armour, worth 2. Mass and reach weapons pierce all of it.
  data: { protection: medium }
- identifier: plate
  name: Plate
  icon: breastplate
  price: 200
  description: >-
    Heavy armour, worth 3. It takes a minute and a helper to put on, and a whole day in it leaves you strained.
  data: { protection: heavy }
- identifier: small-shield
  name: Small shield
  icon: round-shield
  price: 4
  description: Give up your attack to block, and it stops the lower of 2d6 from each blow that round.
  data: { protection: small-shield }
- identifier: large-shield
  name: Large shield
  icon: templar-shield
  price: 8
  description: Give up your attack to block, and it stops 1d6 from each blow that round.
  data: { protection: large-shield }
