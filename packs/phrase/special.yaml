- identifier: circle-parry
  name: Circle Parry
  icon: clockwise-rotation
  cost: 1
  description: An average manoeuvre, from Fencing up to Fencing+4. The sweep adds 2 to the parry, and leaves your attacks at -6 until you Ready.
  data: { grants: circle-parry, points: 1 }
- identifier: beat
  name: Beat
  icon: sword-clash
  cost: 2
  description: A hard manoeuvre, from Fencing-4 up to Fencing. It knocks a blade aside, and lowers its owner's skill until they Ready.
  data: { grants: beat, points: 2 }
- identifier: lunge
  name: Lunge
  icon: piercing-sword
  cost: 1
  description: An average manoeuvre, from Fencing-2 up to Fencing. The thrust gains a pace and 1 damage, and your defences lose 2.
  data: { grants: lunge, points: 1 }
- identifier: feint
  name: Feint
  icon: domino-mask
  cost: 2
  description: A hard manoeuvre, from your skill up to skill+4. It lowers the foe's defence against your next attack.
  data: { grants: feint, points: 2 }
- identifier: riposte
  name: Riposte manoeuvre
  icon: sabers-choc
  cost: 2
  description: A hard manoeuvre, from skill-4 up to your skill. The better your parry, the harder this answer is to stop.
  data: { grants: riposte, points: 2 }
- identifier: stop-hit
  name: Stop Hit
  icon: pierced-body
  cost: 2
  description: A hard manoeuvre, from Fencing-4 up to Fencing. You thrust into an attack and hope to land first.
  data: { grants: stop-hit, points: 2 }
- identifier: fleche
  name: Flèche
  icon: sprint
  cost: 1
  description: An average manoeuvre, from Fencing-3 up to Fencing. A running thrust from one pace further off.
  data: { grants: fleche, points: 1 }
- identifier: off-hand
  name: Off-hand Training
  icon: hand
  cost: 2
  description: A hard manoeuvre that buys off the -4 for the weaker hand.
  data: { grants: off-hand, points: 2 }
- identifier: close-combat
  name: Close Combat
  icon: sword-hilt
  cost: 1
  description: An average manoeuvre that buys off the -2 for a sword in close combat, or half of the -6 for a long one.
  data: { grants: close-combat, points: 1 }
- identifier: beat-attack
  name: Beat/Attack
  icon: crossed-swords
  cost: 4
  description: An offensive combination. Beat the blade aside and attack in the same turn.
  data: { grants: beat-attack, points: 4 }
- identifier: graze
  name: Graze
  icon: sword-slice
  cost: 4
  description: An offensive combination. Beat, then slide down the blade in an attack at -2 that is parried at a further -1.
  data: { grants: graze, points: 4 }
- identifier: feint-attack
  name: Feint/Attack
  icon: double-face-mask
  cost: 4
  description: An offensive combination. Feint and attack in the same turn, and keep your defences.
  data: { grants: feint-attack, points: 4 }
- identifier: real-first
  name: ATTACK/attack
  icon: sword-array
  cost: 4
  description: An offensive combination of two attacks. The first is the real one, and the second is at -4.
  data: { grants: real-first, points: 4 }
- identifier: real-second
  name: attack/ATTACK
  icon: dervish-swords
  cost: 4
  description: An offensive combination of two attacks. The first is at -4 and may draw a parry, and the second is the real one.
  data: { grants: real-second, points: 4 }
- identifier: parry-riposte
  name: Parry/Riposte
  icon: crossed-sabres
  cost: 4
  description: A defensive combination. When the parry holds you attack at once, and still have your own turn.
  data: { grants: parry-riposte, points: 4 }
- identifier: parry-circle
  name: Parry/Circle Parry
  icon: sword-spin
  cost: 4
  description: A defensive combination. When the parry fails you try a circle parry at a net -2.
  data: { grants: parry-circle, points: 4 }
- identifier: parry-gauche
  name: Parry/Gauche Attack
  icon: daggers
  cost: 4
  description: A defensive combination. When the parry holds you step into close combat and strike with the off hand.
  data: { grants: parry-gauche, points: 4 }
- identifier: parry-dodge
  name: Parry/Dodge
  icon: dodging
  cost: 4
  description: A defensive combination against two foes in one second. It adds almost nothing, since anyone may dodge as often as they like.
  data: { grants: parry-dodge, points: 4 }
- identifier: dodge-attack
  name: Dodge/Attack
  icon: dodge
  cost: 4
  description: A defensive combination. When the dodge holds you attack, if the foe is still in reach.
  data: { grants: dodge-attack, points: 4 }
- identifier: retreat-lunge
  name: Retreating Parry/Lunge
  icon: bouncing-sword
  cost: 4
  description: A defensive combination. Half a step back gives a net +1 to the parry, and a lunge at a further -3 follows.
  data: { grants: retreat-lunge, points: 4 }
- identifier: combat-reflexes
  name: Combat Reflexes
  icon: static-guard
  cost: 8
  description: Adds 1 to every parry, block and dodge, whatever its points.
  data: { grants: combat-reflexes, points: 0 }
