import type { Settings } from "./fields.ts";
import type { Defence, D20Roll, Strike } from "./types.ts";

export const LEAST_BLINDING = 12;
const BLINDING_SAVE = 14;

export function isOnTarget({ natural, total }: D20Roll, { leastStrike }: Settings): boolean {
  return natural === 20 || (natural > 1 && total >= leastStrike);
}

export function isCritical(natural: number, { critical }: Strike): boolean {
  return natural >= critical;
}

/** The least natural roll that matches a foe's roll. A natural 20 always does, and nothing else matches one. */
export function leastToMatch({ natural, total }: D20Roll, bonus: number): number {
  return natural === 20 ? 20 : Math.min(20, Math.max(1, total - bonus));
}

/** The least natural roll with which this defence stops a strike; 21 for none. */
export function leastToStop(strike: D20Roll, { type, rating }: Defence, settings: Settings, modifier = 0): number {
  if (type === "take") return 21;
  if (type === "disarm") return strike.natural === 20 ? 20 : settings.disarmsFrom;
  // An entangle must beat the strike, not just match it.
  return leastToMatch(strike, rating!.total + modifier - Number(type === "entangle"));
}

/** The least natural roll that saves against being blinded. */
export function leastToSave(bonus: number): number {
  return BLINDING_SAVE - bonus;
}

/** The chance that a d20 shows this much or more. */
export function chanceOf(least: number): number {
  return Math.min(1, Math.max(0, (21 - least) / 20));
}

/** The least natural roll that is on target. */
export function leastOnTarget(bonus: number, { leastStrike }: Settings): number {
  return Math.min(20, Math.max(2, leastStrike - bonus));
}
