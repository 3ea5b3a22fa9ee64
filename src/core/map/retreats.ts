/** The paths of a fighter who gives ground, and of one who goes after them. */
import type { Bout, Fighter, RulesetTypes } from "../bout.ts";
import { mapUnder } from "./on-map.ts";
import type { Place } from "./place.ts";
import type { Reach } from "./reach.ts";
import { headingsAway, straightLine } from "./routes.ts";
import type { WalkPlanner } from "./walk-planner.ts";

export interface Retreat {
  readonly heading: number;
  readonly path: readonly Place[];
}

/**
 * The clear straight line that leads most nearly away from a place: null if there is no room, and undefined off the
 * map. One who vaults may go any way, and over anyone.
 */
export function retreatFrom<S extends RulesetTypes>(
  planner: WalkPlanner<S>,
  bout: Bout<S>,
  mover: Fighter<S>,
  threat: Place | null,
  squares: number,
  vaults = false,
): Retreat | null | undefined {
  const map = mapUnder(bout);
  if (!map || !mover.place || !threat || mover.place.level !== threat.level) return undefined;
  const crowd = planner.crowdAround(bout, mover, squares);
  for (const { heading, isBack } of headingsAway(map, mover.place, threat)) {
    const path = (isBack || vaults) && straightLine(map, mover.place, heading, squares, crowd, vaults);
    if (path) return { heading, path };
  }
  return null;
}

/** Along the retreat's heading if that ends in reach, else by any way that does, else as far along it as is clear. */
export function pursuitOf<S extends RulesetTypes>(
  planner: WalkPlanner<S>,
  bout: Bout<S>,
  mover: Fighter<S>,
  { place: goal }: Fighter<S>,
  { heading, squares, reach }: { readonly heading: number; readonly squares: number; readonly reach: Reach },
): readonly Place[] {
  const map = mapUnder(bout);
  if (!map || !mover.place || !goal) return [];
  const crowd = planner.crowdAround(bout, mover, squares);
  let line: readonly Place[] | undefined;
  for (let length = squares; length > 0 && !line; length--)
    line = straightLine(map, mover.place, heading, length, crowd);
  if (line && map.reaches(line.at(-1)!, goal, reach)) return line;
  return planner.routeTo(bout, mover, [goal], reach, squares)?.path ?? line ?? [];
}
