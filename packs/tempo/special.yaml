- identifier: parry-riposte
  name: Parry-riposte
  icon: riposte
  description: Spend your action on a guard. If it succeeds, even against a miss, strike straight back at -2.
  data: { grants: parry-riposte, counterModifier: -2 }
- identifier: strike-parry
  name: Strike-parry
  icon: sword-clash
  description: Spend your action on a guard. If it succeeds above the attack roll, that same roll is your attack in return.
  data: { grants: strike-parry }
- identifier: stopping-blow
  name: Stopping blow
  icon: sword-wound
  description: Roll no defence. You take the lead and strike at your full rating, and both blows land together.
  data: { grants: stopping-blow }
- identifier: multi-parry
  name: Multi-parry
  icon: sword-spin
  cost: 5
  description: Your parry keeps its rating against every attack in the round, not only the first.
  data: { grants: multi-parry }
- identifier: multi-riposte
  name: Multi-riposte
  icon: sword-array
  cost: 5
  description: You may use the ripostes that you know against every attack in the round, not only one.
  data: { grants: multi-riposte }
- identifier: tough
  name: Tough
  icon: muscle-up
  cost: 2
  description: Six more hit points, each time that you take it. The figure is **our house rule**.
  data: { hitPoints: 6 }
- identifier: unarmed-weapon-block
  name: Unarmed weapon block
  icon: gauntlet
  cost: 2
  description: With your main hand empty, you can parry weapons at -1. The figure is **our house rule**.
  data:
    defences: [{ identifier: unarmed-weapon-block, modifier: -1, form: single, uses: bare, riposte: true }]
- identifier: bind
  name: Bind
  icon: crossed-slashes
  description: "**Our house rule:** a defence at -2. Succeed above the attack roll, and your foe's next attack is at -3."
  data:
    defences: [{ identifier: bind, modifier: -2, form: once, uses: main, effect: bind }]
- identifier: blade-grab
  name: Blade-grab
  icon: blade-drag
  description: "**Our house rule:** a defence at -4. Succeed above the attack roll, and you hold the weapon fast."
  data:
    defences: [{ identifier: blade-grab, modifier: -4, form: once, uses: body, effect: trap }]
- identifier: blade-break
  name: Blade-break
  icon: sword-break
  description: "**Our house rule:** a defence at -5. Succeed above the attack roll, and the weapon is broken until it is mended."
  data:
    defences: [{ identifier: blade-break, modifier: -5, form: once, uses: main, effect: break }]
- identifier: defensive-grapple
  name: Defensive grapple
  icon: grab
  description: >-
    **Our house rule:** a defence at -3. Succeed above the attack roll, and you are at close quarters with a foe who
    cannot Void until one of you breaks away.
  data:
    defences: [{ identifier: defensive-grapple, modifier: -3, form: once, uses: body, effect: grapple }]
