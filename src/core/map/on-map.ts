/** What any rule may ask of the map under a bout. Off the map, each does what a fight without tokens needs. */
import type { Bout, Fighter } from "../bout.ts";
import { BattleMap } from "./battle-map.ts";
import { factOf } from "./facts.ts";
import type { Place } from "./place.ts";
import { hasMapRules } from "./plan.ts";
import { type Reach, TOUCHING } from "./reach.ts";

/** The map, unless the fight has none or has turned its rules off. */
export function mapUnder(bout: Bout): BattleMap | undefined {
  return hasMapRules(bout) ? BattleMap.of(bout.map!.plan) : undefined;
}

/** False only for two tokens on a map that binds them. */
export function isInReach(bout: Bout, a: Fighter, b: Fighter, reach: Reach): boolean {
  return !a.place || !b.place || mapUnder(bout)?.reaches(a.place, b.place, reach) !== false;
}

/**
 * A fact about two fighters that is true off the map. `moment` tells one such question in a step from another. The
 * second is named by their position in the order, since a script gives fighters other ids.
 */
export function pairFact(bout: Bout, moment: string, a: Fighter, b: Fighter, ask: () => boolean): boolean {
  if (!bout.facts) return !bout.map || ask();
  return factOf(bout, `reach ${moment} ${bout.fighters.indexOf(b)}`, a, ask);
}

/** Distance alone ends no hold: one may have been taken from afar, by the GM's leave or before the map was used. */
export function hasWalkedApart(bout: Bout, a: Fighter, b: Fighter, reach = TOUCHING): boolean {
  return (a.walked?.round === bout.round || b.walked?.round === bout.round) && !isInReach(bout, a, b, reach);
}

/** Moves a token, at no cost in Move. */
export function moveAlong({ facts }: Bout, mover: Fighter, path: readonly Place[]): void {
  if (path.length === 0) return;
  mover.place = path.at(-1)!;
  if (facts) mover.trail = [...(mover.trail ?? []), ...path];
}
