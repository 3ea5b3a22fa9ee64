- identifier: rapier
  name: Rapier
  icon: piercing-sword
  price: 20
  description: A slender court sword that lives by its point. It thrusts at +1, but a cut with it rolls a single die.
  data: { kind: sword, proficiency: rapier, thrust: 1, dice: 4, cutDice: 1 }
- identifier: broadsword
  name: Broadsword
  icon: broadsword
  price: 15
  description: A straight one-handed blade with no vices and no tricks, as good at the cut as at the thrust.
  data: { kind: sword, proficiency: broadsword, dice: 4 }
- identifier: sabre
  name: Sabre
  icon: saber-slash
  price: 18
  description: The curve adds 2 to a cut, and takes 1 from a thrust or a parry.
  data: { kind: sword, proficiency: sabre, cut: 2, thrust: -1, parry: -1, dice: 4 }
- identifier: long-sword
  name: Long-sword
  icon: two-handed-sword
  price: 30
  description: Two hands make it quick and heavy, at +1 to cut, thrust and parry. They also leave you no off hand.
  data: { kind: sword, proficiency: long-sword, cut: 1, thrust: 1, parry: 1, dice: 5, grip: two }
- identifier: katana
  name: Katana
  icon: katana
  price: 60
  description: >-
    A curved two-handed sword that cuts at +2. **Our house rule:** with something in the off hand it handles like a
    sabre and rolls 4d6.
  data:
    kind: sword
    proficiency: katana
    cut: 2
    dice: 5
    grip: either
    oneHandCut: 2
    oneHandThrust: -1
    oneHandParry: -1
    oneHandDice: 4
- identifier: short-sword
  name: Short-sword
  icon: gladius
  price: 8
  description: Light enough to parry at +1, and short enough to use at close quarters.
  data: { kind: short-sword, proficiency: short-sword, parry: 1, dice: 3 }
- identifier: main-gauche
  name: Main-gauche
  icon: stiletto
  price: 8
  description: The long dagger that partners a rapier. It counts as a short-sword, and suits the sword and dagger style.
  data: { kind: short-sword, proficiency: short-sword, parry: 1, dice: 3 }
- identifier: wakizashi
  name: Wakizashi
  icon: bowie-knife
  price: 25
  description: The katana's short companion. It counts as a short-sword, and suits the sword and dagger style.
  data: { kind: short-sword, proficiency: short-sword, parry: 1, dice: 3 }
- identifier: dagger
  name: Dagger
  icon: plain-dagger
  price: 2
  description: A belt knife. It is too short for the sword and dagger style, but it is always to hand in a clinch.
  data: { kind: dagger, proficiency: dagger, dice: 2 }
- identifier: wooden-baton
  name: Wooden baton
  icon: wood-club
  price: 0.5
  description: A stout stick that crushes. The lighter batons setting takes a die from it.
  data: { kind: baton, proficiency: baton, dice: 3, crushing: true }
- identifier: metal-baton
  name: Metal baton
  icon: telescopic-baton
  price: 3
  description: An iron rod that hits as hard as a sword. The lighter batons setting takes a die from it.
  data: { kind: baton, proficiency: baton, dice: 4, crushing: true }
- identifier: buckler
  name: Buckler
  icon: round-shield
  price: 4
  description: A fist shield for the sword and buckler style. Its bash of 2d6 is **our house rule**.
  data: { kind: buckler, dice: 2, crushing: true }
- identifier: piked-buckler
  name: Piked buckler
  icon: spiked-shield
  price: 6
  description: A buckler with a spike on its boss, which allows the double thrust. Its 2d6 is **our house rule**.
  data: { kind: buckler, dice: 2 }
- identifier: cloak
  name: Cloak
  icon: cape
  price: 3
  description: Heavy cloth, wound once about the arm. It wounds nobody, but it can turn a blade, trap it or blind its owner.
  data: { kind: cloak, dice: 0 }
- identifier: pistol
  name: Pistol
  icon: blunderbuss
  price: 25
  description: >-
    One shot, and then eight actions to reload, so carry a brace. Only Void or a shield can meet it. Its figures are
    **our house rule**.
  data: { kind: missile, dice: 5, range: 5, reload: 8 }
- identifier: musket
  name: Musket
  icon: musket
  price: 30
  description: >-
    It takes both hands, and ten actions to reload. Only Void or a shield can meet it. Its figures are
    **our house rule**.
  data: { kind: missile, dice: 6, range: 15, reload: 10, grip: two }
- identifier: crossbow
  name: Crossbow
  icon: crossbow
  price: 15
  description: >-
    It takes both hands, and two actions to span. Only Void or a shield can meet it. Its figures are
    **our house rule**.
  data: { kind: missile, dice: 4, range: 20, reload: 2, grip: two }
- identifier: bow
  name: Bow
  icon: pocket-bow
  price: 8
  description: >-
    It takes both hands, and shoots every round. Only Void or a shield can meet it. Its figures are **our house rule**.
  data: { kind: missile, dice: 3, range: 20, reload: 0, grip: two }
