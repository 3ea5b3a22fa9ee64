- identifier: fencing
  name: "Hand to Hand: Fencing"
  icon: fencer
  description: >-
    Two attacks and a free parry, and little else. It costs a noble one skill or Hand to Hand: Basic, the middle classes
    two, and a commoner three. Its [level table](rule:skills) is **our house rule**, and is in the settings.
  data: { skill: fencing }
- identifier: fencing-blade
  name: "Weapon skill: Fencing Blade"
  icon: crossed-swords
  description: >-
    Most of a fencer's bonuses, good only against someone who is also fencing. It costs one skill. Its
    [level table](rule:skills) is **our house rule**, and is in the settings.
  data: { skill: fencing-blade }
- identifier: fencing-off-hand
  name: "Weapon skill: Fencing Off-Hand"
  icon: sabers-choc
  description: >-
    A [second weapon](rule:off-hand) gives you a better parry or extra attacks, and you are better at disarming and
    entangling. It costs one skill.
  data: { skill: fencing-off-hand }
- identifier: soldier
  name: "Hand to Hand: Soldier"
  icon: visored-helm
  description: >-
    Training for a real fight. It counts only in a melee, and keeps its free parry against any number of foes. Its table
    is **our house rule**.
  data:
    skill: hand-to-hand
    gains:
      - { level: 2, parry: 2, dodge: 2 }
      - { level: 3, strike: 1 }
      - { level: 4, attacks: 1 }
      - { level: 6, initiative: 1, strike: 1 }
      - { level: 8, attacks: 1, critical: 1 }
      - { level: 11, parry: 1, dodge: 1 }
      - { level: 13, attacks: 1 }
- identifier: large-sword
  name: "Weapon skill: Large Sword"
  icon: sword-brandish
  description: The skill that a foil, rapier or long sword needs in a melee. Its table is **our house rule**.
  data:
    skill: weapon-skill
    family: large-sword
    gains:
      - { level: 1, strike: 1 }
      - { level: 2, parry: 1 }
      - { level: 5, strike: 1 }
      - { level: 7, parry: 1 }
      - { level: 10, strike: 1 }
      - { level: 13, parry: 1 }
- identifier: knife
  name: "Weapon skill: Knife"
  icon: daggers
  description: The skill for a dagger in a melee. Its table is **our house rule**.
  data:
    skill: weapon-skill
    family: knife
    gains:
      - { level: 1, strike: 1 }
      - { level: 2, parry: 1 }
      - { level: 5, strike: 1 }
      - { level: 7, parry: 1 }
      - { level: 10, strike: 1 }
      - { level: 13, parry: 1 }
- identifier: axe
  name: "Weapon skill: Axe"
  icon: battle-axe
  description: The skill for a battle axe. Its table is **our house rule**.
  data:
    skill: weapon-skill
    family: axe
    gains:
      - { level: 1, strike: 1 }
      - { level: 2, parry: 1 }
      - { level: 5, strike: 1 }
      - { level: 7, parry: 1 }
      - { level: 10, strike: 1 }
      - { level: 13, parry: 1 }
