import { D20, D6 } from "../../core/dice.ts";
import { spendEffects } from "../../core/fighter-effects.ts";
import type { Rating } from "../../core/rating.ts";
import type { Table } from "../../core/table.ts";
import { say, type Text } from "../../core/text.ts";
import type { Die, VigorFighter } from "./types.ts";

export const FACES = [1, 2, 3, 4, 5, 6];
const CUTS = [1, 2, 3, 4, 5];
/** By the first die, the cuts for the second: all faces that would not be kept give the same result. */
const SECOND_CUTS = {
  light: FACES.map((first) => CUTS.filter((cut) => cut < first)),
  heavy: FACES.map((first) => CUTS.filter((cut) => cut >= first)),
};

/** What a die comes to, given two d6. A plain die uses only the first. */
export function resultOf(die: Die, first: number, second: number): number {
  if (die === "one") return 1;
  if (die === "normal") return first;
  return die === "light" ? Math.min(first, second) : Math.max(first, second);
}

type Purpose = "damage" | "block" | "drink" | "level";

export function rollDie(table: Table, fighter: VigorFighter, purpose: Purpose, die: Die, rating?: Rating): number {
  if (die === "one") return 1;
  const first = table.roll(fighter, purpose, D6);
  const second = die === "normal" ? first : table.roll(fighter, purpose, D6, SECOND_CUTS[die][first - 1]);
  const total = resultOf(die, first, second);
  table.tell?.({
    type: "roll",
    fighter: fighter.id,
    label: say(`vigor.kept.${die}`, { roll: say(`vigor.roll.${purpose}`), first, second }),
    dice: D6,
    total,
    test: "plus",
    rating,
  });
  return total;
}

/** A shot: a d20 at or under the rating. */
export function rollShot(table: Table, fighter: VigorFighter, label: Text, rating: Rating): boolean {
  const total = table.roll(fighter, "check", D20, [rating.total]);
  const success = total <= rating.total;
  table.tell?.({
    type: "roll",
    fighter: fighter.id,
    label,
    dice: D20,
    total,
    test: "under",
    rating,
    success,
    verdict: say(success ? "vigor.verdict.onTarget" : "vigor.verdict.wide"),
  });
  return success;
}

/** One side of a contest of speed. `only` is the score to beat, when no other will be compared with this one. */
export function rollSpeed(table: Table, fighter: VigorFighter, speed: Rating, only?: number): number {
  const rating = spendEffects(fighter, speed);
  const cuts = only === undefined ? undefined : [only - rating.total - 1, only - rating.total];
  const total = table.roll(fighter, "speed", D20, cuts);
  table.tell?.({
    type: "roll",
    fighter: fighter.id,
    label: say("vigor.figure.speed"),
    dice: D20,
    total,
    test: "plus",
    rating,
  });
  return total + rating.total;
}
