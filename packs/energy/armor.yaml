- identifier: padded
  name: Padded armour
  icon: armor-vest
  price: 5
  description: A quilted doublet. It adds 1 to Armour Class and against scratches, and allows a Dexterity bonus of up to 8.
  data: { armorBonus: 1, maxDexterity: 8 }
- identifier: leather
  name: Leather armour
  icon: leather-vest
  price: 10
  description: A buff coat or hardened jerkin. It adds 2 to Armour Class and against scratches, and allows a Dexterity bonus of up to 6.
  data: { armorBonus: 2, maxDexterity: 6 }
- identifier: studded-leather
  name: Studded leather
  icon: leather-armor
  price: 25
  description: Leather set closely with rivets. It adds 3 to Armour Class and against scratches, and allows a Dexterity bonus of up to 5.
  data: { armorBonus: 3, maxDexterity: 5 }
- identifier: hide
  name: Hide armour
  icon: animal-hide
  price: 15
  description: Thick, stiff layers of skin. It adds 3 to Armour Class and against scratches, and allows a Dexterity bonus of up to 4.
  data: { armorBonus: 3, maxDexterity: 4 }
- identifier: chain-shirt
  name: Chain shirt
  icon: mail-shirt
  price: 100
  description: Mail for the body alone, which a doublet can hide. It adds 4 to Armour Class and against scratches, and allows a Dexterity bonus of up to 4.
  data: { armorBonus: 4, maxDexterity: 4 }
- identifier: scale-mail
  name: Scale mail
  icon: scale-mail
  price: 50
  description: Small overlapping plates on a coat. It adds 4 to Armour Class and against scratches, and allows a Dexterity bonus of up to 3.
  data: { armorBonus: 4, maxDexterity: 3 }
- identifier: chainmail
  name: Chainmail
  icon: chain-mail
  price: 150
  description: Mail from the head to the knees. It adds 5 to Armour Class and against scratches, and allows a Dexterity bonus of up to 2.
  data: { armorBonus: 5, maxDexterity: 2 }
- identifier: breastplate
  name: Breastplate
  icon: breastplate
  price: 200
  description: A soldier's cuirass, which leaves the limbs free. It adds 5 to Armour Class and against scratches, and allows a Dexterity bonus of up to 3.
  data: { armorBonus: 5, maxDexterity: 3 }
- identifier: splint-mail
  name: Splint mail
  icon: lamellar
  price: 200
  description: Upright strips of steel, heavy and stiff. It adds 6 to Armour Class and against scratches, and allows no Dexterity bonus.
  data: { armorBonus: 6, maxDexterity: 0 }
- identifier: banded-mail
  name: Banded mail
  icon: layered-armor
  price: 250
  description: Hoops of steel over mail. It adds 6 to Armour Class and against scratches, and allows a Dexterity bonus of up to 1.
  data: { armorBonus: 6, maxDexterity: 1 }
- identifier: half-plate
  name: Half-plate
  icon: shoulder-armor
  price: 600
  description: Plates strapped over mail. It adds 7 to Armour Class and against scratches, and allows no Dexterity bonus.
  data: { armorBonus: 7, maxDexterity: 0 }
- identifier: full-plate
  name: Full plate
  icon: chest-armor
  price: 1500
  description: A fitted harness that few points can find a way through. It adds 8 to Armour Class and against scratches, and allows a Dexterity bonus of up to 1.
  data: { armorBonus: 8, maxDexterity: 1 }
- identifier: buckler
  name: Buckler
  icon: round-shield
  price: 15
  description: It adds 1 to Armour Class while the off hand is free for it. It is no help against scratches.
  data: { shield: true, armorBonus: 1 }
- identifier: heavy-shield
  name: Heavy shield
  icon: bordered-shield
  price: 20
  description: It adds 2 to Armour Class while the off hand is free for it. It is no help against scratches.
  data: { shield: true, armorBonus: 2 }
