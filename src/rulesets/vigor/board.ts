import { isStanding } from "../../core/ruleset.ts";
import { type Band, FIELDS } from "./fields.ts";
import type { Fencing, VigorBout } from "./shape.ts";

export const BANDS: readonly Band[] = FIELDS.marks.band.choices;
export const FAR = BANDS.length - 1;

export function isDown({ pools, marks }: Fencing): boolean {
  return pools.dying > 0 || marks.fled;
}

export const VIGOR = { isDown };

export function isUp(fighter: Fencing): boolean {
  return isStanding(VIGOR, fighter);
}

export function isFoe(fighter: Fencing, other: Fencing): boolean {
  return other.team !== fighter.team && isUp(other);
}

export function bandOf({ marks: { band } }: Fencing): number {
  return band === "engaged" ? 0 : band === "near" ? 1 : FAR;
}

/** Two fighters are as many bands apart as the farther of them is from the melee. */
export function gapBetween(a: Fencing, b: Fencing): number {
  return Math.max(bandOf(a), bandOf(b));
}

/** Bands to the nearest foe: 0 in melee, and Infinity with no foe at all. */
export function leadOf(bout: VigorBout, fighter: Fencing): number {
  let least = Infinity;
  for (const other of bout.fighters) {
    if (isFoe(fighter, other)) least = Math.min(least, gapBetween(fighter, other));
    if (least === 0) break;
  }
  return least;
}

/** Puts everyone at the scene's distance whenever the GM changes it. */
export function settle({ fighters, scene, shared }: VigorBout): void {
  if (shared.opening === scene.opening) return;
  shared.opening = scene.opening;
  for (const { marks } of fighters) marks.band = scene.opening;
}

export function seatLatecomer({ scene }: VigorBout, { marks }: Fencing): void {
  if (marks.band === "engaged") marks.band = scene.opening;
}
