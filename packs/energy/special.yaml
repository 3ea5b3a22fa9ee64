- identifier: two-weapon-fencing
  name: Two Weapon Fencing
  icon: crossed-swords
  description: Fence at your two-weapon penalty, and you may throw away your die for a new one at the off hand's bonus. Needs [Two Weapon Fighting](item:two-weapon-fighting).
  data: { feat: two-weapon-fencing }
- identifier: extra-energy
  name: Extra Energy
  icon: lungs
  description: One more point of Energy each time that it is taken.
  data: { feat: extra-energy }
- identifier: swashbuckling
  name: Swashbuckling
  icon: acrobatic
  description: You never trip when giving ground, and any table or chandelier will get you out of a corner. Needs base attack +3.
  data: { feat: swashbuckling }
- identifier: improved-swashbuckling
  name: Improved Swashbuckling
  icon: sword-spin
  description: Your one roll counts in full against every foe, you can drive them all back, and they cannot share what they spend. Needs [Swashbuckling](item:swashbuckling), Dexterity 13 and base attack +5.
  data: { feat: improved-swashbuckling }
- identifier: two-weapon-fighting
  name: Two Weapon Fighting
  icon: dervish-swords
  description: Two weapons cost 4 on each hand, or 2 when the second is light. Needs Dexterity 15.
  data: { feat: two-weapon-fighting }
- identifier: weapon-finesse
  name: Weapon Finesse
  icon: feather
  description: Use Dexterity instead of Strength to hit and to fence with a light weapon or a rapier. Needs base attack +1.
  data: { feat: weapon-finesse }
