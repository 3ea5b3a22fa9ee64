/** On a map, the tokens say how far apart two fighters are, and winning a contest of movement walks the token. */
import { moveWith } from "../../core/effects.ts";
import { factOf } from "../../core/map/facts.ts";
import { MapRules } from "../../core/map/map-rules.ts";
import { mapUnder, moveAlong, pairFact } from "../../core/map/on-map.ts";
import { USUAL_MOVE } from "../../core/map/settings.ts";
import type { Place } from "../../core/map/place.ts";
import { blade, shot, TOUCHING } from "../../core/map/reach.ts";
import type { Table } from "../../core/table.ts";
import { nameOf, say, type Text } from "../../core/text.ts";
import { bandBetween, gapBetween, isFoe, isSeenFoe, isUp, NEAR_SQUARES } from "./board.ts";
import type { Action, Plan, Vigor, VigorBout, VigorFighter } from "./types.ts";

/** Only a contest changes a band. A refusal for the sake of a hidden foe would show where they are. */
function dragRefusal(bout: VigorBout, mover: VigorFighter, from: Place, to: Place): Text | undefined {
  const map = mapUnder(bout)!;
  const changesBand = ({ place, hidden }: VigorFighter): boolean =>
    place !== null && !hidden && bandBetween(map, from, place) !== bandBetween(map, to, place);
  const foe = isUp(mover) ? bout.fighters.find((other) => isFoe(mover, other) && changesBand(other)) : undefined;
  return foe && say("map.warning.band", { name: nameOf(mover), foe: nameOf(foe) });
}

export const MAP = new MapRules<Vigor>({
  isUp,
  // A shooter does not leave the melee to look for a line.
  moveOf: (fighter, choice) => (choice && fighter.state.band === "engaged" ? 0 : moveWith(fighter, USUAL_MOVE)),
  reachOf: ({ profile }, choice) =>
    (choice ? (choice.option as Action).type === "shot" : profile.shoots) ? shot() : TOUCHING,
  contests: ({ option }) => (option as Action).type !== "shot",
  dragRefusal,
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

/** Whether a walk of so many squares could bring one fighter to another. Only then can they pursue them, or bar their way. */
export function canCatch(bout: VigorBout, fighter: VigorFighter, other: VigorFighter, squares: number): boolean {
  return pairFact(bout, `within ${squares}`, fighter, other, () =>
    MAP.canGetAt(bout, fighter, other, squares, TOUCHING),
  );
}

/** Off the map there is one melee, so nobody leaves it by closing on someone else. */
export function leavesMelee(bout: VigorBout, fighter: VigorFighter, foe: VigorFighter): boolean {
  return !pairFact(bout, "one melee", fighter, foe, () => !isOnMap(bout, fighter, foe));
}

/** Walks one band nearer. False if the Move does not go that far, or there is no free place. */
export function closeOneBand(bout: VigorBout, table: Table, { fighter, foe, gap }: Plan): boolean {
  return MAP.closeOn(bout, table, fighter, foe, gap === 1 ? TOUCHING : blade(NEAR_SQUARES));
}

/** Walks as far from every foe as the band allows. False if there is no room. */
export function withdrawTo(bout: VigorBout, fighter: VigorFighter, band: number): boolean {
  const route = factOf(bout, "withdrawal", fighter, () => {
    const map = mapUnder(bout)!;
    const foes = bout.fighters.flatMap((foe) => (isSeenFoe(fighter, foe) && foe.place) || []);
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
