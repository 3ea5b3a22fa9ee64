/** Keeps the course of a fight, as players see it, what it would be without the fighters who are hidden. */
import type { Bout, Fighter } from "../core/bout.ts";
import { mapUnder, moveAlong } from "../core/map/on-map.ts";
import { isSamePlace } from "../core/map/place.ts";
import { OVERLAPPING } from "../core/map/reach.ts";
import { isOver, isStanding, type Rules } from "../core/ruleset.ts";
import type { Fight } from "./fight.ts";
import { areTied } from "./reorder.ts";

/**
 * Whether a hidden NPC's phase is left to its standing orders, because a wait for the GM would give it away. The wait
 * tells nothing if a visible NPC is next, or if a fight that goes on with no foe in sight has told it already.
 */
export function playsUnseen({ loadedRuleset: { rules }, snapshots }: Fight, bout: Bout, fighter: Fighter): boolean {
  const isNpc = ({ id }: Fighter): boolean => snapshots.get(id)!.owners.length === 0;
  if (!fighter.hidden || !isNpc(fighter) || snapshots.get(fighter.id)!.orders === null) return false;
  const seen = { ...bout, fighters: bout.fighters.filter((one) => !one.hidden || !isNpc(one)) };
  if (isOver(rules, seen) || seen.fighters.every(isNpc)) return false;
  const next = rules.next(seen);
  return !next || !isNpc(next) || snapshots.get(next.id)!.spars;
}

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
