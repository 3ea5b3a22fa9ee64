import { D20 } from "../../core/dice.ts";
import { note, type RollEvent } from "../../core/events.ts";
import type { Rating } from "../../core/rating.ts";
import type { Table } from "../../core/table.ts";
import { nameOf, say, type Text } from "../../core/text.ts";
import { highestSuccessOf } from "./d20.ts";
import { fateQuestion, SPEND_FATE } from "./questions.ts";
import type { TempoFighter } from "./types.ts";

export type Purpose = "attack" | "defense" | "counter" | "counterDefense" | "escape" | "keep";

export interface Attempt {
  readonly purpose: Purpose;
  readonly label: Text;
  readonly rating: Rating;
  /** Who must see the roll to answer it. */
  readonly against?: TempoFighter;
  /** The roll to beat, when nothing else about this one's height matters. */
  readonly over?: number;
  /** A failure lets a hit land. */
  readonly saves?: boolean;
}

export function succeeds(roll: number, rating: Rating): boolean {
  return roll <= highestSuccessOf(rating.total);
}

export function rollEvent(
  fighter: TempoFighter,
  { purpose, label, rating, against }: Attempt,
  total: number,
): RollEvent {
  const success = succeeds(total, rating);
  const needs = highestSuccessOf(rating.total);
  const strikes = purpose === "attack" || purpose === "counter";
  const verdict = say(`tempo.verdict.${strikes ? "attack" : "other"}.${success ? "success" : "failure"}`);
  return {
    type: "roll",
    fighter: fighter.id,
    label,
    dice: D20,
    total,
    test: "under",
    rating,
    ...(needs !== rating.total && { needs }),
    success,
    verdict,
    against: against?.id,
  };
}

function rollOnce(table: Table, fighter: TempoFighter, attempt: Attempt): number {
  const { purpose, rating, over } = attempt;
  const roll = table.roll(
    fighter,
    purpose,
    D20,
    over === undefined ? undefined : [over - 1, over, highestSuccessOf(rating.total)],
  );
  table.tell?.(rollEvent(fighter, attempt, roll));
  return roll;
}

/** Rolls a d20, and offers a Fate Point for one re-roll if it fails. */
export function attempt(table: Table, fighter: TempoFighter, tried: Attempt): number {
  const roll = rollOnce(table, fighter, tried);
  if (succeeds(roll, tried.rating) || !spendsFate(table, fighter, tried.saves ?? false)) return roll;
  return rollOnce(table, fighter, tried);
}

/** Offers a Fate Point for a roll that has failed, and spends it if that is wanted. */
export function spendsFate(table: Table, fighter: TempoFighter, saves: boolean): boolean {
  if (fighter.pools.fate <= 0 || table.choose(fateQuestion(fighter, saves)).option !== SPEND_FATE) return false;
  fighter.pools.fate -= 1;
  table.tell?.(note(say("tempo.told.fate", { name: nameOf(fighter) })));
  return true;
}
