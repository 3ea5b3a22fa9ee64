import { standingChecks } from "../../core/ruleset.ts";
import { CERTAIN_DEATH } from "./fields.ts";
import type { PhraseFighter } from "./types.ts";

const ACTIONS_A_SECOND = 5;
export const REELING = 3;

export function isDead({ pools, limits }: PhraseFighter): boolean {
  return pools.dead > 0 || pools.hp <= -CERTAIN_DEATH * limits.hp;
}

/** A faint outlasts the fight, but not hit points above 0, however they came back. */
function hasFainted({ pools }: PhraseFighter): boolean {
  return pools.hp <= 0 && pools.unconscious > 0;
}

export function wake({ state, pools }: PhraseFighter): void {
  pools.unconscious = 0;
  if (state.out === "unconscious") state.out = null;
}

export function isDown(fighter: PhraseFighter): boolean {
  return fighter.state.out !== null || hasFainted(fighter) || isDead(fighter);
}

export const { isUp, isFoe } = standingChecks(isDown);

export function isProne({ state, pools }: PhraseFighter): boolean {
  return state.prone || pools.legs > 0;
}

export function isReeling({ pools }: PhraseFighter): boolean {
  return pools.hp <= REELING;
}

export function moveOf(fighter: PhraseFighter): number {
  const { speed, stats } = fighter.profile;
  const paces = Math.max(0, Math.floor(speed) - stats.values.load);
  return isReeling(fighter) ? Math.floor(paces / 2) : paces;
}

export function actionsLeft({ state }: PhraseFighter): number {
  return Math.max(0, ACTIONS_A_SECOND - state.actions);
}
