- identifier: smallsword
  name: Smallsword
  icon: stiletto
  price: 400
  description: A light thrusting sword. It is short, so it suffers less than a rapier in close combat.
  data: { kind: fencing, skill: fencing, thrustAdds: 1, thrustCap: 7, weight: 0.5, cost: 400 }
- identifier: rapier
  name: Rapier
  icon: piercing-sword
  price: 500
  description: A long thrusting sword that reaches two paces, and is clumsy in close combat.
  data: { kind: fencing, skill: fencing, thrustAdds: 1, thrustCap: 7, thrustReach: 2, weight: 0.75, cost: 500 }
- identifier: sabre
  name: Sabre
  icon: saber-slash
  price: 700
  description: The one fencing sword with an edge as well as a point.
  data:
    { kind: fencing, skill: fencing, thrustAdds: 1, thrustCap: 8, swings: true, leastStrength: 7, weight: 1, cost: 700 }
- identifier: dagger
  name: Dagger
  icon: plain-dagger
  price: 20
  description: It strikes only in close combat, and parries at -1. Any sword may break it.
  data: { kind: knife, skill: knife, thrustAdds: -1, thrustCap: 6, thrustReach: 0, weight: 0.1, cost: 20 }
- identifier: main-gauche
  name: Main-gauche
  icon: broad-dagger
  price: 50
  description: A parrying dagger. It gives one more parry a second with no penalty for the off hand, though its attacks take the -4.
  data:
    {
      kind: main-gauche,
      skill: main-gauche,
      thrustCap: 8,
      thrustReach: 0,
      swings: true,
      swingAdds: -3,
      swingCap: 7,
      weight: 0.625,
      cost: 50,
    }
- identifier: broadsword
  name: Broadsword
  icon: broadsword
  price: 600
  description: A soldier's sword that parries once a second at half skill, and is heavy enough to break a smallsword. Its figures are ours.
  data:
    {
      kind: ordinary,
      skill: broadsword,
      thrustAdds: 1,
      swings: true,
      swingAdds: 1,
      leastStrength: 10,
      weight: 1.5,
      cost: 600,
    }
- identifier: flail
  name: Flail
  icon: flail
  price: 80
  description: No fencing sword or main-gauche can parry it. Its figures are ours.
  data:
    {
      kind: flail,
      skill: flail,
      thrusts: false,
      swings: true,
      swingAdds: 1,
      blunt: true,
      leastStrength: 12,
      weight: 3,
      cost: 80,
    }
