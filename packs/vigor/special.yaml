- identifier: unarmed-training
  name: Unarmed training
  icon: punch
  description: With empty hands, you can parry a foe who is unarmed too.
  data: { grants: unarmed-training }
- identifier: unarmed-mastery
  name: Unarmed mastery
  icon: black-belt
  description: >-
    With empty hands, you can parry anyone. **Our ruling:** you can also feint.
  data: { grants: unarmed-mastery }
- identifier: combat-training
  name: Combat training
  icon: whistle
  description: An animal with this training can feint, as well as pounce and dig in.
  data: { grants: combat-training }
