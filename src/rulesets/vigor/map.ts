/** On a map, the tokens say how far apart two fighters are, and winning a contest of movement walks the token. */
import { moveWith } from "../../core/effects.ts";
import { factOf } from "../../core/map/facts.ts";
import { MapRules } from "../../core/map/map-rules.ts";
import { mapUnder, moveAlong } from "../../core/map/on-map.ts";
import { USUAL_MOVE } from "../../core/map/settings.ts";
import { blade, shot, TOUCHING } from "../../core/map/reach.ts";
import type { Table } from "../../core/table.ts";
import { bandBetween, gapBetween, isFoe, isUp, NEAR_SQUARES } from "./board.ts";
import type { Action, Plan, Vigor, VigorBout, VigorFighter } from "./types.ts";

export const MAP = new MapRules<Vigor>({
  isUp,
  moveOf: (fighter) => moveWith(fighter, USUAL_MOVE),
  reachOf: ({ profile }, choice) =>
    (choice ? (choice.option as Action).type === "shot" : profile.shoots) ? shot() : TOUCHING,
  contests: ({ option }) => (option as Action).type !== "shot",
});

export function isOnMap(bout: VigorBout, a: VigorFighter, b: VigorFighter): boolean {
  return a.place !== null && b.place !== null && mapUnder(bout) !== undefined;
}

/** Bands between two fighters now. `moment` tells one such question in a round from another. */
export function gapNow(bout: VigorBout, moment: string, fighter: VigorFighter, foe: VigorFighter): number {
  if (!(bout.map ?? bout.facts)) return gapBetween(fighter, foe);
  return factOf(bout, moment, fighter, () => gapOnMap(bout, fighter, foe));
}

/** The same, measured afresh and not kept as a fact. */
export function gapOnMap(bout: VigorBout, fighter: VigorFighter, foe: VigorFighter): number {
  return isOnMap(bout, fighter, foe)
    ? bandBetween(mapUnder(bout)!, fighter.place!, foe.place!)
    : gapBetween(fighter, foe);
}

/** Walks one band nearer. False if the Move does not go that far, or there is no free place. */
export function closeOneBand(bout: VigorBout, table: Table, { fighter, foe, gap }: Plan): boolean {
  return MAP.closeOn(bout, table, fighter, foe, gap === 1 ? TOUCHING : blade(NEAR_SQUARES));
}

/** Walks as far from every foe as the band allows. False if there is no room. */
export function withdrawTo(bout: VigorBout, fighter: VigorFighter, band: number): boolean {
  const route = factOf(bout, "withdrawal", fighter, () => {
    const map = mapUnder(bout)!;
    const foes = bout.fighters.flatMap((foe) => (isFoe(fighter, foe) && foe.place) || []);
    const found = MAP.walkTo(bout, fighter, (place) => {
      if (Math.min(...foes.map((foe) => bandBetween(map, place, foe))) !== band) return Infinity;
      return Math.max(0, NEAR_SQUARES - Math.min(...foes.map((foe) => map.apart(place, foe))));
    });
    return found ?? null;
  });
  if (!route) return false;
  MAP.spendMove(bout, fighter, route.squares);
  moveAlong(bout, fighter, route.path);
  return true;
}
