import FlatQueue from "flatqueue";
import type { BattleMap } from "./battle-map.ts";
import type { Footprint } from "./footprint.ts";
import { type Grid, SPACE } from "./grid.ts";
import type { Place } from "./place.ts";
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

// A walk's rank is its length, then the free attacks that it offers, then its diagonals, which only keeps it straight.
const PER_FREE_ATTACK = 2 ** 10;
const PER_COST = 2 ** 20;

const TAKEN = 1;
const BLOCKED = 2;
/** The bits above those two each stand for a threat. */
const MOST_THREATS = 27;

function threatsLeft(from: number, to: number): number {
  let count = 0;
  for (let left = (from & ~to) >> 2; left !== 0; left &= left - 1) count++;
  return count;
}

function isSameCrowd(a: Crowd, b: Crowd): boolean {
  const areSame = (ones: readonly Place[], others: readonly Place[]): boolean =>
    ones.length === others.length && ones.every((place, index) => place === others[index]);
  return (
    areSame(a.foes, b.foes) &&
    areSame(a.friends, b.friends) &&
    a.threats.length === b.threats.length &&
    a.threats.every(({ place, reach }, index) => place === b.threats[index]!.place && reach === b.threats[index]!.reach)
  );
}

const searches = new WeakMap<Grid, Search>();

/**
 * Dijkstra's search outward from one walker, only as far as it is asked. A grid has one, which goes on from where it
 * stopped while the question stays the same: an NPC picks a foe, looks for a way to them and walks, all from one place.
 */
export class Search {
  readonly #marks: Int32Array;
  readonly #ranks: Float64Array;
  readonly #previous: Int32Array;
  /** Only these are wiped for the next search. */
  readonly #touched: number[] = [];
  readonly #queue = new FlatQueue();
  /** The cells found so far on which the walker may stop, nearest first. */
  #stops: number[] = [];
  #map!: BattleMap;
  #from?: Place;
  #squares = 0;
  #crowd!: Crowd;
  #footprint!: Footprint;
  #start = 0;

  private constructor({ columns, rows }: Grid) {
    this.#marks = new Int32Array(columns * rows);
    this.#ranks = new Float64Array(columns * rows).fill(Infinity);
    this.#previous = new Int32Array(columns * rows);
  }

  /** It holds until the next call. */
  static of(map: BattleMap, from: Place, squares: number, crowd: Crowd): Search {
    let search = searches.get(map.grid);
    if (!search) searches.set(map.grid, (search = new Search(map.grid)));
    if (from !== search.#from || squares !== search.#squares || !isSameCrowd(crowd, search.#crowd))
      search.#restart(map, from, squares, crowd);
    return search;
  }

  get footprint(): Footprint {
    return this.#footprint;
  }

  isFree(cell: number): boolean {
    return (this.#marks[cell]! & TAKEN) === 0;
  }

  /** The nth nearest cell on which the walker may stop, from 0 for their own. Undefined past the last. */
  stop(nth: number): number | undefined {
    while (nth >= this.#stops.length && this.#queue.length > 0) this.#advance();
    return nth < this.#stops.length ? this.#stops[nth] : undefined;
  }

  /** The way to a cell that `stop` has given. */
  routeTo(end: number): Route {
    const path: Place[] = [];
    for (let cell = end; cell !== this.#start; cell = this.#previous[cell]!) path.push(this.#footprint.placeAt(cell));
    const squares = Math.floor(this.#ranks[end]! / PER_COST) / SPACE;
    return { path: this.#map.pathFrom(this.#from!, path.reverse()), squares };
  }

  #restart(map: BattleMap, from: Place, squares: number, crowd: Crowd): void {
    const { footprint, cell: start } = map.positionOf(from);
    const touched = this.#touched;
    while (touched.length > 0) {
      const cell = touched.pop()!;
      this.#marks[cell] = 0;
      this.#ranks[cell] = Infinity;
    }
    this.#map = map;
    this.#from = from;
    this.#squares = squares;
    this.#crowd = crowd;
    this.#footprint = footprint;
    this.#start = start;
    this.#stops = [];
    for (const place of crowd.foes) this.#mark(place, OVERLAPPING, TAKEN | BLOCKED);
    for (const place of crowd.friends) this.#mark(place, OVERLAPPING, TAKEN);
    crowd.threats.forEach(({ place, reach }, index) => this.#mark(place, reach, 4 << (index % MOST_THREATS)));
    this.#ranks[start] = 0;
    touched.push(start);
    this.#queue.clear();
    this.#queue.push(start, 0);
  }

  #mark(place: Place, reach: Reach, bits: number): void {
    for (const cell of this.#footprint.cellsReaching(place, reach)) {
      this.#marks[cell]! |= bits;
      this.#touched.push(cell);
    }
  }

  #advance(): void {
    const marks = this.#marks;
    const ranks = this.#ranks;
    const queue = this.#queue;
    const rank = queue.peekValue()!;
    const cell = queue.pop()!;
    if (rank > ranks[cell]!) return;
    const here = marks[cell]!;
    if (cell === this.#start || (here & TAKEN) === 0) this.#stops.push(cell);
    const { steps, cheapestStep } = this.#footprint.grid;
    const limit = (Math.round(this.#squares * SPACE) + 1) * PER_COST;
    if (rank + cheapestStep * PER_COST >= limit) return;
    const exits = this.#footprint.exitsFrom(cell);
    for (let index = 0; index < steps.length; index++) {
      if ((exits & (1 << index)) === 0) continue;
      const { offset, cost, isDiagonal } = steps[index]!;
      const least = rank + cost * PER_COST + (isDiagonal ? 1 : 0);
      const next = cell + offset;
      if (least >= limit || least >= ranks[next]! || marks[next]! & BLOCKED) continue;
      const ranked = least + threatsLeft(here, marks[next]!) * PER_FREE_ATTACK;
      if (ranked >= ranks[next]!) continue;
      ranks[next] = ranked;
      this.#previous[next] = cell;
      this.#touched.push(next);
      queue.push(next, ranked);
    }
  }
}
