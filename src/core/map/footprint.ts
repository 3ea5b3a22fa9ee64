import type { BattleMap } from "./battle-map.ts";
import { Distances } from "./distances.ts";
import { distance, type Grid } from "./grid.ts";
import type { Place, Spot } from "./place.ts";
import type { Reach } from "./reach.ts";
import type { Walls } from "./walls.ts";

const KNOWN = 1 << 8;
/** How many cells' distances are kept, over all targets together. */
const MOST_DISTANCES = 4_000_000;

const keys = new WeakMap<readonly number[], string>();

/** The map as it is for tokens of one size and shape on one floor: where they can step, and what they reach from there. */
export class Footprint {
  readonly grid: Grid;
  readonly #map: BattleMap;
  readonly #walls: Walls;
  readonly #model: Place;
  /** From the token's first cell to its corner, and to each cell that it covers. */
  readonly #corner: Spot;
  readonly #cells: readonly Spot[];
  readonly #exits: Uint16Array;
  readonly #places: (Place | undefined)[];
  readonly #reaching = new WeakMap<Place, Map<Reach, readonly number[]>>();
  readonly #distances = new Map<string, Distances>();

  constructor(map: BattleMap, model: Place, corner: Spot, cells: readonly Spot[]) {
    this.grid = map.grid;
    this.#map = map;
    this.#walls = map.wallsOn(model.level, "solid");
    this.#model = model;
    this.#corner = corner;
    this.#cells = cells;
    this.#exits = new Uint16Array(map.grid.columns * map.grid.rows);
    this.#places = Array.from({ length: this.#exits.length });
  }

  placeAt(cell: number): Place {
    let place = this.#places[cell];
    if (!place) {
      const { x, y } = this.grid.centreOfCell(cell);
      const rounded = (length: number): number => Math.round(length * 1000) / 1000;
      place = { ...this.#model, x: rounded(x + this.#corner.x), y: rounded(y + this.#corner.y) };
      this.#places[cell] = place;
    }
    return place;
  }

  /** A bit for each of the grid's steps that can be taken from this cell. */
  exitsFrom(cell: number): number {
    return (this.#exits[cell] ||= this.#findExits(cell));
  }

  /** The cells from which such a token reaches a place. For short reaches only: it tries every cell in range. */
  cellsReaching(target: Place, reach: Reach): readonly number[] {
    let byReach = this.#reaching.get(target);
    if (!byReach) this.#reaching.set(target, (byReach = new Map<Reach, readonly number[]>()));
    let cells = byReach.get(reach);
    if (!cells) {
      const own = this.#cells.length > 1 ? 1 : 0.5;
      const radius =
        reach.squares +
        Math.max(target.width, target.height) / 2 +
        Math.max(this.#model.width, this.#model.height) * own;
      cells = this.grid
        .cellsAround(this.grid.centreOf(target), radius)
        .filter((cell) => this.#map.reaches(this.placeAt(cell), target, reach));
      byReach.set(reach, cells);
    }
    return cells;
  }

  /** How far each cell is from reaching a place, round the walls and whoever stands in the way or not. */
  distancesTo(target: Place, reach: Reach): Distances {
    const goals = this.cellsReaching(target, reach);
    let key = keys.get(goals);
    if (key === undefined) keys.set(goals, (key = goals.join()));
    let distances = this.#distances.get(key);
    if (!distances) {
      if (this.#distances.size * this.#exits.length > MOST_DISTANCES) this.#distances.clear();
      this.#distances.set(key, (distances = new Distances(this, goals)));
    }
    return distances;
  }

  #coveredFrom(cell: number): Spot[] {
    const first = this.grid.centreOfCell(cell);
    return this.#cells.length > 1 ? this.#cells.map(({ x, y }) => ({ x: first.x + x, y: first.y + y })) : [first];
  }

  #isOnMap(covered: readonly Spot[]): boolean {
    const { x, y, width, height } = this.#map.plan.bounds;
    return covered.every((spot) => spot.x > x && spot.x < x + width && spot.y > y && spot.y < y + height);
  }

  /** No wall runs between the cells of a large token, but for a one-way wall that it may be crossing. */
  #fits(covered: readonly Spot[]): boolean {
    const walls = this.#walls;
    const isJoined = (a: Spot, b: Spot): boolean => distance(a, b) > 1.1 || walls.isClear(a, b) || walls.isClear(b, a);
    return covered.every((a) => covered.every((b) => a === b || isJoined(a, b)));
  }

  /** With no grid, how far a token with its centre here hangs over the map's edge. */
  #overhang([centre]: readonly Spot[]): number {
    const { grid, bounds } = this.#map.plan;
    if (grid !== "none") return 0;
    const { x, y } = centre!;
    const inside = Math.min(x - bounds.x, bounds.x + bounds.width - x, y - bounds.y, bounds.y + bounds.height - y);
    return Math.max(0, Math.min(this.#model.width, this.#model.height) / 2 - inside);
  }

  /** A token that was left in the padding may walk there, but none walks into it. */
  #findExits(cell: number): number {
    const from = this.#coveredFrom(cell);
    const isOnMap = this.#isOnMap(from);
    const overhang = this.#overhang(from);
    let exits = KNOWN;
    this.grid.steps.forEach((step, index) => {
      if (!this.grid.allows(cell, step)) return;
      const to = this.#coveredFrom(cell + step.offset);
      if (isOnMap && (!this.#isOnMap(to) || this.#overhang(to) > overhang)) return;
      if (from.every((spot, which) => this.#walls.isClear(spot, to[which]!)) && this.#fits(to)) exits |= 1 << index;
    });
    return exits;
  }
}
