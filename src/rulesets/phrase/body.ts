import { isStanding } from "../../core/ruleset.ts";
import { CERTAIN_DEATH } from "./fields.ts";
import type { Fencing } from "./shape.ts";

const ACTIONS_A_SECOND = 5;
const REELING = 3;

export function isDead({ pools, limits }: Fencing): boolean {
  return pools.dead > 0 || pools.hp <= -CERTAIN_DEATH * limits.hp;
}

export function isDown(fighter: Fencing): boolean {
  return fighter.marks.out !== null || isDead(fighter);
}

export const DOWN = { isDown };

export function isUp(fighter: Fencing): boolean {
  return isStanding(DOWN, fighter);
}

export function isFoe(fighter: Fencing, other: Fencing): boolean {
  return other.team !== fighter.team && isUp(other);
}

export function isProne({ marks, pools }: Fencing): boolean {
  return marks.prone || pools.legs > 0;
}

export function isReeling({ pools }: Fencing): boolean {
  return pools.hp <= REELING;
}

export function moveOf(fighter: Fencing): number {
  const { speed, fencer } = fighter.profile;
  const paces = Math.max(0, Math.floor(speed) - fencer.values.load);
  return isReeling(fighter) ? Math.floor(paces / 2) : paces;
}

export function actionsLeft({ marks }: Fencing): number {
  return Math.max(0, ACTIONS_A_SECOND - marks.actions);
}
