/** Keeps the course of a fight, as players see it, what it would be without the fighters who are hidden. */
import type { Bout } from "../core/bout.ts";
import { mapUnder, moveAlong } from "../core/map/on-map.ts";
import { isSamePlace } from "../core/map/place.ts";
import { OVERLAPPING } from "../core/map/reach.ts";
import { isStanding, type Rules } from "../core/ruleset.ts";
import { areTied } from "./reorder.ts";

/** Puts hidden fighters ahead of the friends whom they tie with, so that their phases pass for those friends'. */
export function putHiddenFirst({ fighters }: Bout): void {
  for (const [index, fighter] of [...fighters].entries()) {
    if (!fighter.hidden || fighter.score === null) continue;
    let place = index;
    while (place > 0 && !fighters[place - 1]!.hidden && areTied(fighters[place - 1]!, fighter)) place--;
    fighters.splice(place, 0, ...fighters.splice(index, 1));
  }
}

/** Others walk as if a hidden fighter were not there. If one of them has stopped on it, it takes the nearest free place. */
export function makeWay(rules: Rules, start: Bout, end: Bout): void {
  const map = start.fighters.some(({ hidden }) => hidden) && mapUnder(end);
  if (!map) return;
  const before = new Map(start.fighters.map((fighter) => [fighter.id, fighter]));
  const standing = end.fighters.filter((fighter) => fighter.place && isStanding(rules, fighter));
  const moved = standing.filter(({ id, place }) => !isSamePlace(place!, before.get(id)?.place));
  for (const fighter of standing.filter(({ id }) => before.get(id)?.hidden)) {
    const from = fighter.place!;
    // One who has just been shown may be under a token that was dragged there.
    const others = (fighter.hidden ? moved : standing).filter((other) => other !== fighter);
    if (!others.some(({ place }) => map.reaches(from, place!, OVERLAPPING))) continue;
    const route = rules.map!.walkTo(end, { ...fighter, walked: undefined }, (place) => (place === from ? Infinity : 0));
    if (route) moveAlong(end, fighter, route.path);
  }
}
