- identifier: knives
  name: Knife proficiency
  icon: daggers
  cost: 2
  description: You can feint with a dagger or a knife.
- identifier: clubs
  name: Club proficiency
  icon: wood-club
  cost: 2
  description: You can feint with a cudgel or knuckles.
- identifier: maces
  name: Mace proficiency
  icon: mace-head
  cost: 2
  description: You can feint with a mace or a hammer.
- identifier: axes
  name: Axe proficiency
  icon: battle-axe
  cost: 2
  description: You can feint with an axe.
- identifier: swords
  name: Sword proficiency
  icon: crossed-swords
  cost: 2
  description: You can feint with a sword or a greatsword.
- identifier: spears
  name: Spear proficiency
  icon: spear-hook
  cost: 2
  description: You can feint with a spear.
- identifier: polearms
  name: Polearm proficiency
  icon: halberd
  cost: 2
  description: You can feint with a poleaxe or a glaive.
