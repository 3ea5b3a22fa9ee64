- identifier: padded
  name: Padded armour
  icon: armor-vest
  price: 4
  description: Quilted cloth. It takes any strike of 8 or less, until its 15 points are gone.
  data: { rating: 8, points: 15 }
- identifier: soft-leather
  name: Soft leather
  icon: leather-vest
  price: 8
  description: A supple jerkin. It takes any strike of 10 or less, until its 20 points are gone.
  data: { rating: 10, points: 20 }
- identifier: hard-leather
  name: Hard leather
  icon: leather-armor
  price: 12
  description: Stiffened hide, as worn with a mask in competition. It takes any strike of 11 or less, until its 30 points are gone.
  data: { rating: 11, points: 30 }
- identifier: studded-leather
  name: Studded leather
  icon: lamellar
  price: 20
  description: Leather set with iron. It takes any strike of 13 or less, until its 38 points are gone.
  data: { rating: 13, points: 38 }
- identifier: chain-mail
  name: Chain mail
  icon: chain-mail
  price: 40
  description: A shirt of rings. It takes any strike of 14 or less, until its 44 points are gone.
  data: { rating: 14, points: 44 }
- identifier: scale-mail
  name: Scale mail
  icon: scale-mail
  price: 60
  description: Overlapping plates on a backing. It takes any strike of 15 or less, until its 75 points are gone.
  data: { rating: 15, points: 75 }
- identifier: plate
  name: Plate armour
  icon: breastplate
  price: 200
  description: A full harness, which a duellist takes off if there is time. It takes any strike of 17 or less, until its 160 points are gone.
  data: { rating: 17, points: 160 }
