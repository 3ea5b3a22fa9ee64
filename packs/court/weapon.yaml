- identifier: foil
  name: Foil
  icon: fencer
  price: 10
  description: >-
    The practice blade: as long as a long sword, at half its weight and price. It gives +2 to initiative and parry and
    +1 to strike, but does only 2d4.
  data: { blade: foil, family: large-sword, initiative: 2, strike: 1, parry: 2, dice: 2, sides: 4 }
- identifier: rapier
  name: Rapier
  icon: piercing-sword
  price: 20
  description: The usual choice, with no modifiers and 2d6 damage. It costs as much as a long sword and weighs a third less.
  data: { blade: rapier, family: large-sword }
- identifier: long-sword
  name: Long sword
  icon: broadsword
  price: 20
  description: An officer's blade. It does 2d6+2, and its weight takes 2 from initiative and strike and 1 from parry.
  data: { blade: long-sword, family: large-sword, initiative: -2, strike: -2, parry: -1, damage: 2 }
- identifier: bodkin
  name: Bodkin
  icon: plain-dagger
  price: 2
  description: The everyday dagger for the off hand, with no modifiers and 1d6 damage.
  data: { kind: off-hand, family: knife, dice: 1 }
- identifier: poignard
  name: Poignard
  icon: stiletto
  price: 4
  description: A three-edged spike that does 1d6+1, at +1 to initiative and strike and -1 to parry.
  data: { kind: off-hand, family: knife, initiative: 1, strike: 1, parry: -1, dice: 1, damage: 1 }
- identifier: main-gauche
  name: Main gauche
  icon: broad-dagger
  price: 8
  description: >-
    A dagger made for defence: +1 to parry, -1 to initiative and strike, and 1d4+1 damage. **Our house rule:** it can
    disarm.
  data:
    { kind: off-hand, family: knife, initiative: -1, strike: -1, parry: 1, dice: 1, sides: 4, damage: 1, disarms: true }
- identifier: triple-dagger
  name: Triple dagger
  icon: sai
  price: 16
  description: >-
    Two prongs spring out beside the blade, for +2 to parry and 1d4 damage. Some call it unsporting. **Our ruling:** it
    disarms and entangles, and on a natural 20 either one snaps a fencing blade.
  data: { kind: off-hand, family: knife, parry: 2, dice: 1, sides: 4, disarms: true, entangles: true, breaks: true }
- identifier: cloak
  name: Cloak
  icon: cloak
  price: 3
  description: It blinds and entangles but cannot wound, at -2 to initiative and strike. **Our ruling:** it parries at +0.
  data: { kind: off-hand, initiative: -2, strike: -2, dice: 0, entangles: true, blinds: cloth }
- identifier: lantern
  name: Lantern
  icon: old-lantern
  price: 1
  description: Clumsy, at -2 to initiative, strike and parry. It does 1d3 or blinds, and in the dark it blinds for 1d4 rounds.
  data: { kind: off-hand, initiative: -2, strike: -2, parry: -2, dice: 1, sides: 3, blinds: light }
- identifier: battle-axe
  name: Battle axe
  icon: battle-axe
  price: 12
  description: Nobody fences with one, or against one. Its 3d6 damage is **our house rule**.
  data: { kind: other, family: axe, dice: 3 }
- identifier: cudgel
  name: Cudgel
  icon: wood-club
  price: 0.5
  description: A footpad's weapon, which makes any fight a melee. Its 1d8 damage is **our house rule**.
  data: { kind: other, family: blunt, dice: 1, sides: 8 }
