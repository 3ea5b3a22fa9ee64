import { standingChecks } from "../../core/ruleset.ts";
import { type Band, FIELDS } from "./fields.ts";
import type { VigorFighter, VigorBout } from "./types.ts";

export const BANDS: readonly Band[] = FIELDS.state.band.choices;
export const FAR = BANDS.length - 1;

export function isDown({ pools, state }: VigorFighter): boolean {
  return pools.dying > 0 || state.fled;
}

export const VIGOR = { isDown };

export const { isUp, isFoe } = standingChecks(isDown);

export function bandOf({ state: { band } }: VigorFighter): number {
  return band === "engaged" ? 0 : band === "near" ? 1 : FAR;
}

/** Two fighters are as many bands apart as the farther of them is from the melee. */
export function gapBetween(a: VigorFighter, b: VigorFighter): number {
  return Math.max(bandOf(a), bandOf(b));
}

/** Bands to the nearest foe: 0 in melee, and Infinity with no foe at all. */
export function gapToNearestFoe(bout: VigorBout, fighter: VigorFighter): number {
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
  for (const { state } of fighters) state.band = scene.opening;
}

export function placeLatecomer({ scene }: VigorBout, { state }: VigorFighter): void {
  if (state.band === "engaged") state.band = scene.opening;
}
