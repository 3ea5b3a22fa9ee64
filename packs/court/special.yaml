- identifier: boxing
  name: Boxing
  icon: boxing-glove
  description: >-
    A physical skill, which counts in duelling and melee but not in pure fencing. **Our house rule:** one more attack,
    and +1 to parry and dodge.
  data: { attacks: 1, parry: 1, dodge: 1 }
- identifier: guardsman
  name: Guardsman's drill
  icon: guards
  description: >-
    A class bonus, which counts in duelling and melee but not in pure fencing. **Our house rule:** +1 to initiative and
    damage. Copy it to enter any other class's bonuses.
  data: { initiative: 1, damage: 1 }
