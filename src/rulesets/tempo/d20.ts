import { D20, type Dice, spreadOf } from "../../core/dice.ts";
import { withEffects } from "../../core/effects.ts";
import { plus, rate, type Rating } from "../../core/rating.ts";
import { say } from "../../core/text.ts";
import type { MenuSubject } from "./types.ts";

const HOODWINKED = -6;

/** The highest roll that succeeds: 1 always does, and 19 and 20 never do. */
export function highestSuccessOf(rating: number): number {
  return Math.min(18, Math.max(1, rating));
}

export function chanceOf(rating: number): number {
  return highestSuccessOf(rating) / D20.sides;
}

export function blindnessOf({ state }: MenuSubject): number {
  return state.hood ? HOODWINKED : 0;
}

export function blinded(fighter: MenuSubject, rating: Rating): Rating {
  return plus(rating, say("tempo.condition.hoodwinked.name"), blindnessOf(fighter));
}

export function baseRating(fighter: MenuSubject, statistic: "attack" | "defense" | "ranged"): Rating {
  const { statistics, fencer } = fighter.profile;
  const own = rate(say(`tempo.term.${statistic}`), statistics[statistic]);
  return blinded(fighter, withEffects(own, fencer, statistic === "defense" ? "defence" : "attack"));
}

export function damageOf(rolled: number, modifier: number, soak: number): number {
  return Math.max(0, rolled + modifier - soak);
}

export function meanDamage(dice: Dice, modifier: number, soak: number): number {
  return spreadOf(dice).reduce((sum, chance, rolled) => sum + chance * damageOf(rolled, modifier, soak), 0);
}
