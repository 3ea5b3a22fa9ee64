import { type Dice, spreadOf } from "../../core/dice.ts";
import { withEffects } from "../../core/effects.ts";
import type { RollEvent } from "../../core/events.ts";
import { spendEffects } from "../../core/fighter-effects.ts";
import { rate, type Rating } from "../../core/rating.ts";
import type { Table } from "../../core/table.ts";
import { say, type Text } from "../../core/text.ts";
import type { PhraseFighter } from "./types.ts";
import { term } from "./text.ts";

export const THREE_DICE: Dice = { count: 3, sides: 6 };
/** Nothing but a defence is tried at a lower skill. */
export const LEAST_SKILL = 4;

/** The highest roll that succeeds: 3 and 4 always do, and 17 and 18 never. */
export function highestSuccess(skill: number): number {
  return Math.min(16, Math.max(4, skill));
}

export function highestCritical(skill: number): number {
  return Math.min(6, Math.max(4, skill - 10));
}

/** The highest roll that is not a critical failure. */
export function highestNonFumble(skill: number): number {
  return skill >= 16 ? 17 : Math.min(16, skill + 9);
}

const AT_OR_UNDER = spreadOf(THREE_DICE).map((_, total, spread) =>
  spread.slice(0, total + 1).reduce((sum, chance) => sum + chance),
);

export function chanceUpTo(ceiling: number): number {
  return AT_OR_UNDER[ceiling]!;
}

/** Zero or more for a success, and below zero for a failure, however the skill compares. */
export function marginOf(skill: number, roll: number): number {
  return roll <= highestSuccess(skill) ? Math.max(0, skill - roll) : Math.min(-1, skill - roll);
}

/** What a feint or a beat costs its victim, from the two margins. */
export function penaltyOf(own: number, foe: number): number {
  return Math.max(0, own - Math.max(0, foe));
}

export function rollEvent(
  fighter: PhraseFighter,
  label: Text,
  rating: Rating,
  total: number,
  verdict?: string,
): RollEvent {
  const needs = highestSuccess(rating.total);
  const success = total <= needs;
  return {
    type: "roll",
    fighter: fighter.id,
    label,
    dice: THREE_DICE,
    total,
    test: "under",
    rating,
    ...(needs !== rating.total && { needs }),
    success,
    verdict: say(`phrase.verdict.${verdict ?? (success ? "success" : "failure")}`),
  };
}

/** Rolls, tells, and gives the margin. */
export function rollSkill(
  table: Table,
  fighter: PhraseFighter,
  purpose: string,
  label: Text,
  rating: Rating,
  cuts?: readonly number[],
): number {
  const roll = table.roll(fighter, purpose, THREE_DICE, cuts);
  table.tell?.(rollEvent(fighter, label, rating, roll));
  return marginOf(rating.total, roll);
}

/** It is a check, so effects on checks count. */
export function rollHealth(table: Table, fighter: PhraseFighter, purpose: string): boolean {
  const { health } = fighter.profile.stats.values;
  const label = say(`phrase.roll.${purpose}`);
  const rating = spendEffects(fighter, withEffects(rate(term("health"), health), fighter, "check"));
  return rollSkill(table, fighter, purpose, label, rating, [highestSuccess(rating.total)]) >= 0;
}
