- identifier: buff-coat
  name: Buff coat
  icon: leather-vest
  price: 10
  description: Thick oiled leather that soaks 2 of any blow. The figure is **our house rule**.
  data: { cutSoak: 2, thrustSoak: 2, crushSoak: 2 }
- identifier: mail
  name: Mail
  icon: chain-mail
  price: 40
  description: Rings turn an edge better than a point. It soaks 5 of a cut and 3 of anything else, by **our house rule**.
  data: { cutSoak: 5, thrustSoak: 3, crushSoak: 3 }
- identifier: breastplate
  name: Breastplate
  icon: breastplate
  price: 60
  description: A soldier's steel, which soaks 6 of any blow. The figure is **our house rule**.
  data: { cutSoak: 6, thrustSoak: 6, crushSoak: 6 }
