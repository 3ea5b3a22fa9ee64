/** Whom an NPC on the map goes for. */
import type { Bout, Fighter, RulesetTypes } from "../bout.ts";
import type { BattleMap } from "./battle-map.ts";
import { SPACE } from "./grid.ts";
import { mapUnder } from "./on-map.ts";
import type { Place } from "./place.ts";
import type { Reach } from "./reach.ts";
import { distancesTo, type WalkPlanner } from "./walk-planner.ts";

/** A visible fighter who made for a hidden one would show where they are, so those come last. */
function foesFor<S extends RulesetTypes>(
  bout: Bout<S>,
  fighter: Fighter<S>,
  isAllowed: (foe: Fighter<S>) => boolean,
): Fighter<S>[] {
  const seen: Fighter<S>[] = [];
  const unseen: Fighter<S>[] = [];
  for (const foe of bout.fighters)
    if (foe.team !== fighter.team && isAllowed(foe)) (foe.hidden && !fighter.hidden ? unseen : seen).push(foe);
  return seen.length > 0 ? seen : unseen;
}

/** Of the foes in reach from a place, `first` or else the nearest. One who is off the map is always in reach. */
function nearestInReach<F extends Fighter>(
  map: BattleMap,
  from: Place,
  reach: Reach,
  foes: readonly F[],
  first?: F,
): F | undefined {
  if (first && (!first.place || map.reaches(from, first.place, reach))) return first;
  let nearest: F | undefined;
  let least = Infinity;
  for (const foe of foes) {
    const away = foe.place ? map.grid.apart(from, foe.place, false) : Number.MAX_VALUE;
    if (away >= least || (foe.place && !map.reaches(from, foe.place, reach))) continue;
    nearest = foe;
    least = away;
  }
  return nearest;
}

/** The foe at the end of the shortest way round the walls. Undefined if there is no way to any. */
function nearestOnFoot<F extends Fighter>(
  map: BattleMap,
  from: Place,
  reach: Reach,
  foes: readonly F[],
): F | undefined {
  const { cell } = map.positionOf(from);
  const byAir = foes.map((foe) => ({ foe, apart: map.apart(from, foe.place!) })).sort((a, b) => a.apart - b.apart);
  let nearest: F | undefined;
  let least = Infinity;
  for (const { foe, apart } of byAir) {
    // No way is shorter than the straight line.
    if ((apart - (reach.isShot ? 1 : reach.squares)) * SPACE >= least) break;
    const cost = distancesTo(map, from, foe.place!, reach).from(cell, least);
    if (cost < least) [nearest, least] = [foe, cost];
  }
  return nearest;
}

/**
 * Of the foes that `isAllowed` accepts: one in reach, else the one beside the nearest free place, else the one at the
 * end of the shortest way. At each stage `known` comes first.
 */
export function chooseFoeOnMap<S extends RulesetTypes>(
  planner: WalkPlanner<S>,
  bout: Bout<S>,
  fighter: Fighter<S>,
  isAllowed: (foe: Fighter<S>) => boolean,
  known: string | null,
): Fighter<S> | undefined {
  const map = mapUnder(bout)!;
  const place = fighter.place!;
  const reach = planner.settings.reachOf(fighter);
  const foes = foesFor(bout, fighter, isAllowed);
  const first = known === null ? undefined : foes.find(({ id }) => id === known);
  const inReach = foes.length > 1 ? nearestInReach(map, place, reach, foes, first) : foes[0];
  if (inReach || foes.length === 0) return inReach;
  if (first && planner.routeTo(bout, fighter, [first.place!], reach)) return first;
  const goals = foes.map((foe) => foe.place!);
  const route = planner.routeTo(bout, fighter, goals, reach);
  if (route) return nearestInReach(map, route.path.at(-1)!, reach, foes, first);
  return (first && nearestOnFoot(map, place, reach, [first])) ?? nearestOnFoot(map, place, reach, foes) ?? foes[0];
}
