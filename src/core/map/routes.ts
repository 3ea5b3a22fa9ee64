/** Walks of one Move: the shortest, the straight line of a retreat, and the one that a dragged token took. */
import FlatQueue from "flatqueue";
import type { BattleMap } from "./battle-map.ts";
import { distance, type Grid, SPACE, type Step } from "./grid.ts";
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
const GOAL = 4;
/** The bits above those three each stand for a threat. */
const MOST_THREATS = 27;

/** What a search knows of each cell. It is reused, and only the cells that were touched are wiped. */
class Scratch {
  readonly marks: Int32Array;
  readonly ranks: Float64Array;
  readonly previous: Int32Array;
  readonly touched: number[] = [];
  readonly queue = new FlatQueue();

  constructor({ columns, rows }: Grid) {
    this.marks = new Int32Array(columns * rows);
    this.ranks = new Float64Array(columns * rows).fill(Infinity);
    this.previous = new Int32Array(columns * rows);
  }

  mark(cells: readonly number[], bits: number): void {
    for (const cell of cells) {
      this.marks[cell]! |= bits;
      this.touched.push(cell);
    }
  }

  wipe(): void {
    this.queue.clear();
    while (this.touched.length > 0) {
      const cell = this.touched.pop()!;
      this.marks[cell] = 0;
      this.ranks[cell] = Infinity;
    }
  }
}

const scratches = new WeakMap<Grid, Scratch>();

/** A clean scratch, with the crowd marked on it. */
function scratchFor(map: BattleMap, from: Place, { foes, friends, threats }: Crowd): Scratch {
  let scratch = scratches.get(map.grid);
  if (!scratch) scratches.set(map.grid, (scratch = new Scratch(map.grid)));
  const { footprint } = map.positionOf(from);
  scratch.wipe();
  for (const place of foes) scratch.mark(footprint.cellsReaching(place, OVERLAPPING), TAKEN | BLOCKED);
  for (const place of friends) scratch.mark(footprint.cellsReaching(place, OVERLAPPING), TAKEN);
  for (const [index, { place, reach }] of threats.entries())
    scratch.mark(footprint.cellsReaching(place, reach), 8 << (index % MOST_THREATS));
  return scratch;
}

function threatsLeft(from: number, to: number): number {
  let count = 0;
  for (let left = (from & ~to) >> 3; left !== 0; left &= left - 1) count++;
  return count;
}

/** Lower is better, 0 cannot be bettered, and Infinity will not do. */
type Score = (place: Place, cell: number) => number;

/** Dijkstra's search. */
function search(map: BattleMap, from: Place, squares: number, scratch: Scratch, scoreOf: Score): Route | undefined {
  const { footprint, cell: start } = map.positionOf(from);
  const { steps } = map.grid;
  const { marks, ranks, previous, touched, queue } = scratch;
  const limit = (Math.round(squares * SPACE) + 1) * PER_COST;
  let best = -1;
  let lowest = Infinity;
  ranks[start] = 0;
  touched.push(start);
  for (queue.push(start, 0); queue.length > 0;) {
    const rank = queue.peekValue()!;
    const cell = queue.pop()!;
    if (rank > ranks[cell]!) continue;
    const here = marks[cell]!;
    if (cell === start || (here & TAKEN) === 0) {
      const score = scoreOf(cell === start ? from : footprint.placeAt(cell), cell);
      if (score < lowest) {
        best = cell;
        lowest = score;
      }
      if (score === 0) break;
    }
    for (let index = 0; index < steps.length; index++) {
      const { offset, cost, isDiagonal } = steps[index]!;
      const least = rank + cost * PER_COST + (isDiagonal ? 1 : 0);
      if (least >= limit || (footprint.exitsFrom(cell) & (1 << index)) === 0) continue;
      const next = cell + offset;
      if (least >= ranks[next]! || marks[next]! & BLOCKED) continue;
      const ranked = least + threatsLeft(here, marks[next]!) * PER_FREE_ATTACK;
      if (ranked >= ranks[next]!) continue;
      ranks[next] = ranked;
      previous[next] = cell;
      touched.push(next);
      queue.push(next, ranked);
    }
  }
  if (best < 0) return undefined;
  const path: Place[] = [];
  for (let cell = best; cell !== start; cell = previous[cell]!) path.push(footprint.placeAt(cell));
  return { path: path.reverse(), squares: Math.floor(ranks[best]! / PER_COST) / SPACE };
}

/** The walk of at most `squares` to the free place with the best score, and of equal places the nearest. */
export function bestRoute(
  map: BattleMap,
  from: Place,
  squares: number,
  crowd: Crowd,
  scoreOf: Score,
): Route | undefined {
  return search(map, from, squares, scratchFor(map, from, crowd), scoreOf);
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
  const scratch = scratchFor(map, from, crowd);
  const { marks } = scratch;
  const { footprint, cell: start } = map.positionOf(from);
  let isAnyFree = false;
  for (const target of targets) {
    const cells = footprint.cellsReaching(target, reach);
    scratch.mark(cells, GOAL);
    isAnyFree ||= cells.some(
      (cell) => (marks[cell]! & TAKEN) === 0 && map.apart(from, footprint.placeAt(cell)) <= squares + 1,
    );
  }
  // In a crowd, most who ask are only waiting for a place.
  if (!isAnyFree) return undefined;
  return search(map, from, squares, scratch, (_, cell) => (cell !== start && marks[cell]! & GOAL ? 0 : Infinity));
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
