/** Walks of one Move: the shortest, the straight line of a retreat, and the one that a dragged token took. */
import type { BattleMap } from "./battle-map.ts";
import { distance, SPACE, type Step } from "./grid.ts";
import type { Place, Spot } from "./place.ts";
import { OVERLAPPING, type Reach } from "./reach.ts";
import { type Crowd, type Route, Search } from "./search.ts";

export const STAY: Route = { path: [], squares: 0 };

/** Lower is better, 0 cannot be bettered, and Infinity will not do. */
type Score = (place: Place, cell: number) => number;

/** The walk of at most `squares` to the free place with the best score, and of equal places the nearest. */
export function bestRoute(
  map: BattleMap,
  from: Place,
  squares: number,
  crowd: Crowd,
  scoreOf: Score,
): Route | undefined {
  const search = Search.of(map, from, squares, crowd);
  let best = -1;
  let lowest = Infinity;
  for (let nth = 0, cell; lowest !== 0 && (cell = search.stop(nth)) !== undefined; nth++) {
    const score = scoreOf(nth === 0 ? from : search.footprint.placeAt(cell), cell);
    if (score < lowest) {
      best = cell;
      lowest = score;
    }
  }
  return best < 0 ? undefined : search.routeTo(best);
}

/** The shortest walk of at most `squares` to a free place from which a blade reaches any of the targets. */
export function routeIntoReach(
  map: BattleMap,
  from: Place,
  squares: number,
  crowd: Crowd,
  targets: readonly Place[],
  reach: Reach,
): Route | undefined {
  const search = Search.of(map, from, squares, crowd);
  const { footprint } = search;
  const goals: number[] = [];
  for (const target of targets) {
    for (const cell of footprint.cellsReaching(target, reach))
      if (search.isFree(cell) && map.apart(from, footprint.placeAt(cell)) <= squares + 1) goals.push(cell);
  }
  // In a crowd, most who ask are only waiting for a place.
  if (goals.length === 0) return undefined;
  for (let nth = 1, cell; (cell = search.stop(nth)) !== undefined; nth++)
    if (goals.includes(cell)) return search.routeTo(cell);
  return undefined;
}

/** How nearly a step points along the line from one spot to another. */
function gainOf({ direction }: Step, from: Spot, to: Spot): number {
  return direction.x * (to.x - from.x) + direction.y * (to.y - from.y);
}

/** The grid's steps by number, from the one that leads most nearly away from a place, and then by turns to either side. */
export function headingsAway(map: BattleMap, from: Place, threat: Place): { heading: number; isBack: boolean }[] {
  const { grid } = map;
  const gains = grid.steps.map((step) => gainOf(step, grid.centreOf(threat), grid.centreOf(from)));
  const count = gains.length;
  const away = gains.indexOf(Math.max(...gains));
  return gains.map((_, index) => {
    const turn = Math.ceil(index / 2) * (index % 2 === 1 ? 1 : -1);
    // With only four headings, one turn is already sideways.
    return { heading: (away + turn + count) % count, isBack: Math.abs(turn) < count / 4 };
  });
}

/** So many spaces in one heading, if no wall, edge or token is in the way. A vault clears tokens, but lands on none. */
export function straightLine(
  map: BattleMap,
  from: Place,
  heading: number,
  squares: number,
  { foes, friends }: Crowd,
  vaults = false,
): Place[] | undefined {
  const { footprint, cell: start } = map.positionOf(from);
  const { offset, cost } = map.grid.steps[heading]!;
  const length = map.plan.grid === "none" ? Math.round((squares * SPACE) / cost) : squares;
  const path: Place[] = [];
  for (let cell = start; path.length < length; cell += offset) {
    if ((footprint.exitsFrom(cell) & (1 << heading)) === 0) return undefined;
    path.push(footprint.placeAt(cell + offset));
  }
  const isTaken = (place: Place): boolean =>
    [foes, friends].some((others) => others.some((other) => map.reaches(place, other, OVERLAPPING)));
  return (vaults ? path.slice(-1) : path).some(isTaken) ? undefined : map.pathFrom(from, path);
}

/** The walk along straight lines through some waypoints, whatever is in the way. The first is the start. */
export function routeThrough(map: BattleMap, waypoints: readonly Place[]): Route {
  const { grid } = map;
  const path: Place[] = [];
  let cost = 0;
  for (const [index, to] of waypoints.slice(1).entries()) {
    const from = waypoints[index]!;
    const { footprint, cell: end } = map.positionOf(to);
    let { cell } = map.positionOf(from);
    const [a, b] = [grid.centreOfCell(cell), grid.centreOfCell(end)];
    const astray = (next: number): number => {
      const { x, y } = grid.centreOfCell(next);
      return Math.abs((b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x));
    };
    for (let most = grid.columns + grid.rows; cell !== end && most > 0; most--) {
      const here = grid.centreOfCell(cell);
      // A shortest line uses only the two steps on either side of its direction.
      const [first, second] = grid.steps.toSorted((one, other) => gainOf(other, here, b) - gainOf(one, here, b));
      const isStraight = gainOf(first!, here, b) > distance(here, b) - 1e-6;
      const step = isStraight || astray(cell + first!.offset) <= astray(cell + second!.offset) ? first! : second!;
      cell += step.offset;
      cost += step.cost;
      path.push(cell === end ? to : footprint.placeAt(cell));
    }
  }
  const isGridless = map.plan.grid === "none";
  const length = waypoints.slice(1).reduce((sum, to, index) => sum + distance(waypoints[index]!, to), 0);
  return { path, squares: isGridless ? Math.round(length * SPACE) / SPACE : cost / SPACE };
}
