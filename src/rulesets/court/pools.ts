import { plus, rate, type Rating } from "../../core/rating.ts";
import { say } from "../../core/text.ts";
import type { Armor, CourtStats } from "./fields.ts";

/** PE and a d6 for each level. A sheet with no rolls on it takes their average. */
export function hitPointRating({ values }: CourtStats): Rating {
  const rolls = say(values.hitPointRolls ? "court.field.hitPointRolls" : "source.court.averageRolls");
  return plus(rate(say("court.field.pe"), values.pe), rolls, values.hitPointRolls || Math.ceil(values.level * 3.5));
}

export function maxHitPoints(stats: CourtStats): number {
  return hitPointRating(stats).total;
}

export function suitOf({ armor }: CourtStats): Armor | undefined {
  return armor.find(({ carry }) => carry === "worn");
}

export const MIN_HIT_POINTS = -99;
