import type { CourtStats } from "./fields.ts";

/** PE and a d6 for each level. A sheet with no rolls on it takes their average. */
export function maxHitPoints({ values }: CourtStats): number {
  return values.pe + (values.hitPointRolls || Math.ceil(values.level * 3.5));
}

export function armorOf({ armor }: CourtStats): { readonly rating: number; readonly points: number } {
  return armor.find(({ carry }) => carry === "worn")?.values ?? { rating: 0, points: 0 };
}

export const MIN_HIT_POINTS = -99;
