- identifier: sir-fenry
  name: Sir Fenry
  icon: swordman
  description: >-
    A knight who favours the long sword, and so counts as level 5 with it and level 2 with the other blades. His name and
    level come from the author's example, and the rest is ours.
  rank: star
  skills: [etiquette, riding]
  data: { level: 4, iq: 16, me: 12, ps: 18, pp: 16, pe: 14, hitPointRolls: 15, personalSdc: 20, favoured: long-sword }
  main: long-sword
  off: main-gauche
  knows: [fencing, fencing-blade, fencing-off-hand, large-sword]
- identifier: sir-grey
  name: Sir Grey
  icon: fencer
  description: >-
    A correct fencer until he is down to 6 hit points, when his nerve may go. His name and ME come from the author's
    example, and the rest is ours.
  rank: boss
  skills: [wit, gambling]
  data: { level: 4, iq: 16, me: 14, ps: 18, pp: 17, pe: 14, hitPointRolls: 16, personalSdc: 25, replacesBasic: true }
  main: rapier
  off: bodkin
  knows: [fencing, fencing-blade, fencing-off-hand, large-sword]
- identifier: lady-maren
  name: Lady Maren
  icon: tiara
  description: The court does not let ladies fight, so she does it masked, with a foil and a cloak.
  rank: star
  skills: [dancing, observation]
  data: { level: 6, iq: 19, me: 16, ps: 9, pp: 18, pe: 11, hitPointRolls: 20, personalSdc: 10, favoured: foil }
  main: foil
  off: cloak
  carries: [bodkin]
  knows: [fencing, fencing-blade, fencing-off-hand]
- identifier: master-orsolo
  name: Master Orsolo
  icon: sabers-choc
  description: A commoner who paid dearly for his art and now teaches it. He has a drawer full of broken blades.
  rank: boss
  skills: [observation, scholarship]
  data:
    {
      level: 12,
      iq: 18,
      me: 20,
      ps: 11,
      pp: 17,
      pe: 12,
      hitPointRolls: 40,
      personalSdc: 15,
      standing: common,
      favoured: rapier,
    }
  main: rapier
  off: triple-dagger
  carries: [rapier]
  knows: [fencing, fencing-blade, fencing-off-hand, large-sword]
- identifier: captain-brandt
  name: Captain Brandt
  icon: guards
  description: An officer of the guard, who settles things by duelling in whatever he has on.
  rank: boss
  skills: [command, riding]
  data:
    level: 5
    iq: 12
    me: 11
    ps: 19
    pp: 13
    pe: 15
    hitPointRolls: 18
    personalSdc: 25
    standing: middle
    style: duelling
    offHandUse: attacks
  main: long-sword
  off: poignard
  worn: soft-leather
  knows: [fencing, fencing-blade, fencing-off-hand, soldier, large-sword, boxing, guardsman]
- identifier: night-watchman
  name: Night watchman
  icon: old-lantern
  description: He knows a little fencing, and what a lantern does to the eyes after dark.
  rank: henchman
  skills: [observation]
  data: { level: 2, me: 9, ps: 14, pe: 12, hitPointRolls: 7, personalSdc: 12, standing: common, style: duelling }
  main: rapier
  off: lantern
  worn: padded
  knows: [fencing, fencing-blade, fencing-off-hand]
- identifier: axeman
  name: Axeman
  icon: battle-axe
  description: A soldier who has never fenced, and against whom fencing is no use.
  rank: henchman
  data: { level: 2, iq: 8, ps: 15, pp: 12, pe: 12, hitPointRolls: 6, personalSdc: 10, standing: common, style: melee }
  main: battle-axe
  worn: soft-leather
  knows: [soldier, axe]
- identifier: footpad
  name: Footpad
  icon: hooded-assassin
  description: Harmless alone. Two of them cost a fencer the free parry.
  rank: mook
  skills: [stealth]
  data: { me: 8, pe: 9, hitPointRolls: 3, personalSdc: 4, standing: common, style: melee }
  main: cudgel
