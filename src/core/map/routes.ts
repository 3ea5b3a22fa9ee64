/** Walks of one Move: the shortest, the straight line of a retreat, and the one that a dragged token took. */
import FlatQueue from "flatqueue";
import type { BattleMap } from "./battle-map.ts";
import type { Footprint } from "./footprint.ts";
import { distance, SPACE, type Step } from "./grid.ts";
import type { Place, Spot } from "./place.ts";
import { OVERLAPPING, type Reach } from "./reach.ts";

/** The other tokens, as one walker must reckon with them. */
export interface Crowd {
  /** They can be neither passed nor stopped on. */
  readonly foes: readonly Place[];
  /** They can be passed, but not stopped on. */
  readonly friends: readonly Place[];
  /** Leaving the reach of one of these offers a free attack. */
  readonly threats: readonly { readonly place: Place; readonly reach: Reach }[];
}

export interface Route {
  /** Every place on the way, after the start. */
  readonly path: readonly Place[];
  readonly squares: number;
}

export const STAY: Route = { path: [], squares: 0 };

// A walk's rank is its length, then the free attacks that it offers, then its diagonals, which only keeps it straight.
const PER_FREE_ATTACK = 2 ** 10;
const PER_COST = 2 ** 20;

const TAKEN = 1;
const BLOCKED = 2;
/** The bits above those two each stand for a threat. */
const MOST_THREATS = 28;

/** By cell, what the crowd makes of it. */
function marksOf(footprint: Footprint, { foes, friends, threats }: Crowd): Map<number, number> {
  const marks = new Map<number, number>();
  const mark = (place: Place, reach: Reach, bits: number): void => {
    for (const cell of footprint.cellsReaching(place, reach)) marks.set(cell, (marks.get(cell) ?? 0) | bits);
  };
  for (const place of foes) mark(place, OVERLAPPING, TAKEN | BLOCKED);
  for (const place of friends) mark(place, OVERLAPPING, TAKEN);
  threats.forEach(({ place, reach }, index) => mark(place, reach, 4 << (index % MOST_THREATS)));
  return marks;
}

function threatsLeft(from: number, to: number): number {
  let count = 0;
  for (let left = (from & ~to) >> 2; left !== 0; left &= left - 1) count++;
  return count;
}

/**
 * The walk of at most `squares` to the free place with the lowest score, and of equal places the nearest. A score of 0
 * ends the search. Undefined if every score is Infinity.
 */
export function bestRoute(
  map: BattleMap,
  from: Place,
  squares: number,
  crowd: Crowd,
  scoreOf: (place: Place, cell: number) => number,
): Route | undefined {
  const { footprint, cell: start } = map.positionOf(from);
  const { steps } = map.grid;
  const marks = marksOf(footprint, crowd);
  const limit = (Math.round(squares * SPACE) + 1) * PER_COST;
  const ranks = new Map([[start, 0]]);
  const previous = new Map<number, number>();
  const queue = new FlatQueue();
  let best: number | undefined;
  let lowest = Infinity;
  for (queue.push(start, 0); queue.length > 0 && lowest > 0;) {
    const rank = queue.peekValue()!;
    const cell = queue.pop()!;
    if (rank > ranks.get(cell)!) continue;
    const here = marks.get(cell) ?? 0;
    if (cell === start || (here & TAKEN) === 0) {
      const score = scoreOf(cell === start ? from : footprint.placeAt(cell), cell);
      if (score < lowest) [best, lowest] = [cell, score];
    }
    for (let index = 0; index < steps.length; index++) {
      const { offset, cost, isDiagonal } = steps[index]!;
      const least = rank + cost * PER_COST + Number(isDiagonal);
      if (least >= limit || (footprint.exitsFrom(cell) & (1 << index)) === 0) continue;
      const known = ranks.get(cell + offset) ?? Infinity;
      if (least >= known) continue;
      const there = marks.get(cell + offset) ?? 0;
      const next = least + threatsLeft(here, there) * PER_FREE_ATTACK;
      if (there & BLOCKED || next >= known) continue;
      ranks.set(cell + offset, next);
      previous.set(cell + offset, cell);
      queue.push(cell + offset, next);
    }
  }
  if (best === undefined) return undefined;
  const path: Place[] = [];
  for (let cell = best; cell !== start; cell = previous.get(cell)!) path.unshift(footprint.placeAt(cell));
  return { path, squares: Math.floor(ranks.get(best)! / PER_COST) / SPACE };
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
  return (vaults ? path.slice(-1) : path).some(isTaken) ? undefined : path;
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
