import { D20, meanOf } from "../../../core/dice.ts";
import { hitChance, LEAST_DAMAGE } from "../strikes.ts";
import type { Profile, Strike } from "../types.ts";

const PAIRS_OF_ROLLS = D20.sides ** 2;

/** A close estimate, which leaves out criticals, and applies the least damage only to the mean. */
export function likelyDamage(strikes: readonly Strike[], target: Profile, prone?: boolean): number {
  return strikes.reduce((sum, strike) => {
    const mean = meanOf(strike.dice) + strike.damage.total;
    return sum + hitChance(strike, target, prone) * Math.max(LEAST_DAMAGE, mean);
  }, 0);
}

/** The chance that one d20 plus `lead` is higher than another. */
export function chanceToBeat(lead: number): number {
  if (lead > 0) return 1 - chanceToBeat(1 - lead);
  const faces = Math.max(0, D20.sides - 1 + lead);
  return (faces * (faces + 1)) / (2 * PAIRS_OF_ROLLS);
}
