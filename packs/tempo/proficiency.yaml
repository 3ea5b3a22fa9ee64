- identifier: rapier
  name: Rapier proficiency
  icon: fencer
  cost: 2
  description: You can parry with a rapier, and thrust with it at +1.
- identifier: broadsword
  name: Broadsword proficiency
  icon: crossed-swords
  cost: 2
  description: You can parry with a broadsword.
- identifier: sabre
  name: Sabre proficiency
  icon: crossed-sabres
  cost: 2
  description: You can parry with a sabre, and cut with it at +2.
- identifier: long-sword
  name: Long-sword proficiency
  icon: sword-brandish
  cost: 2
  description: You can parry with a long-sword, and use it at +1 throughout.
- identifier: katana
  name: Katana proficiency
  icon: sword-slice
  cost: 2
  description: You can parry with a katana, and cut with it at +2.
- identifier: short-sword
  name: Short-sword proficiency
  icon: pointy-sword
  cost: 2
  description: You can parry at +1 with a short-sword, main-gauche or wakizashi in your main hand.
- identifier: dagger
  name: Dagger proficiency
  icon: daggers
  cost: 2
  description: You can parry with a dagger. This proficiency is **our house rule**.
- identifier: baton
  name: Baton proficiency
  icon: bo
  cost: 2
  description: You can parry with a baton in your main hand. This proficiency is **our house rule**.
- identifier: sword-and-buckler
  name: Sword and buckler
  icon: shield-bash
  cost: 4
  description: >-
    The surest defence of the four styles: a parry at +2 while you attack, or +4 when you do nothing else. A piked
    buckler adds the double thrust.
  data:
    offHand: [buckler]
    attacks:
      - { identifier: double-thrust, modifier: 2, stroke: thrust, uses: both, offHand: [piked-buckler], guards: void }
      - { identifier: shield-bash, stroke: blow, uses: "off", guards: single, close: true }
    defences:
      - { identifier: buckler-parry, modifier: 2, form: single, uses: "off", riposte: true }
      - { identifier: sword-and-shield-parry, modifier: 4, form: all-out, uses: both }
- identifier: sword-and-dagger
  name: Sword and dagger
  icon: sabers-choc
  cost: 4
  description: >-
    With a short-sword, main-gauche or wakizashi in your off hand, parry at +1 while you attack. Or commit both blades,
    for +3 to defend or +2 to attack.
  data:
    offHand: [short-sword]
    attacks: &paired-attacks
      - { identifier: double-blade-thrust, modifier: 2, stroke: thrust, uses: both, guards: void }
      - { identifier: double-blade-cut, modifier: 2, stroke: cut, uses: both, guards: void }
      - { identifier: off-hand-attack, stroke: thrust, uses: "off", guards: single, close: true }
    defences: &paired-defences
      - { identifier: dagger-parry, modifier: 1, form: single, uses: "off", riposte: true }
      - { identifier: double-blade-parry, modifier: 3, form: all-out, uses: both }
- identifier: sword-and-baton
  name: Sword and baton
  icon: swords-emblem
  cost: 4
  description: All the moves of sword and dagger, made with a baton in the off hand.
  data:
    offHand: [baton]
    attacks: *paired-attacks
    defences: *paired-defences
- identifier: sword-and-cloak
  name: Sword and cloak
  icon: cloak-dagger
  cost: 4
  description: Turn a blade with your cloak, risk -3 to trap it, or get close and throw the cloth over your foe's head.
  data:
    offHand: [cloak]
    attacks:
      - {
          identifier: hoodwink,
          modifier: -4,
          stroke: blow,
          uses: "off",
          guards: parry-or-void,
          effect: hoodwink,
          close: true,
        }
    defences:
      - { identifier: cloak-deflect, form: single, uses: "off", riposte: true }
      - { identifier: cloak-entangle, modifier: -3, form: once, uses: "off", effect: trap }
