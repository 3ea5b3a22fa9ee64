import type { BattleMap } from "../../core/map/battle-map.ts";
import { mapUnder } from "../../core/map/on-map.ts";
import { USUAL_MOVE } from "../../core/map/settings.ts";
import type { Place } from "../../core/map/place.ts";
import { blade, TOUCHING } from "../../core/map/reach.ts";
import { standingChecks } from "../../core/ruleset.ts";
import { type Band, FIELDS } from "./fields.ts";
import type { VigorFighter, VigorBout } from "./types.ts";

export const BANDS: readonly Band[] = FIELDS.state.band.choices;
export const FAR = BANDS.length - 1;

/** One Move from touching. */
export const NEAR_SQUARES = USUAL_MOVE + 1;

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

/** Tokens are engaged when they touch, and near when a straight walk of one Move would make them. */
export function bandBetween(map: BattleMap, a: Place, b: Place): number {
  if (!map.reaches(a, b, blade(NEAR_SQUARES))) return FAR;
  return map.reaches(a, b, TOUCHING) ? 0 : 1;
}

/** A hidden foe counts for no visible fighter's distance, which would show where it is. */
export function isSeenFoe(fighter: VigorFighter, foe: VigorFighter): boolean {
  return isFoe(fighter, foe) && (!foe.hidden || fighter.hidden === true);
}

/** On a map, a fighter's band is that of the nearest foe. */
export function readBands(bout: VigorBout): void {
  const map = mapUnder(bout);
  if (!map) return;
  for (const fighter of bout.fighters) {
    if (!fighter.place) continue;
    let least = Infinity;
    for (const foe of bout.fighters) {
      if (foe.place && isSeenFoe(fighter, foe)) least = Math.min(least, bandBetween(map, fighter.place, foe.place));
      if (least === 0) break;
    }
    fighter.state.band = BANDS[least] ?? fighter.state.band;
  }
}

/** Puts everyone at the scene's distance whenever the GM changes it, unless tokens say otherwise. */
export function settle(bout: VigorBout): void {
  const { fighters, scene, shared } = bout;
  if (shared.opening !== scene.opening) {
    shared.opening = scene.opening;
    for (const { state } of fighters) state.band = scene.opening;
  }
  readBands(bout);
}

export function placeLatecomer({ scene }: VigorBout, { state }: VigorFighter): void {
  if (state.band === "engaged") state.band = scene.opening;
}
