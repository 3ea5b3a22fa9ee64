/**
 * The geometry of the three kinds of grid. Each is a rectangular lattice of numbered cells: squares as they are, hexes
 * as every other point of a lattice twice as dense, and a gridless scene as squares of half a space.
 */
import type { Place, Spot } from "./place.ts";
import { extentOf, type MapPlan } from "./plan.ts";

/** Costs are whole hundredths of a space, so that equal paths compare equal. */
export const SPACE = 100;

export interface Step {
  readonly columns: number;
  readonly rows: number;
  /** Added to a cell's number. */
  readonly offset: number;
  /** A unit vector. */
  readonly direction: Spot;
  readonly cost: number;
  readonly isDiagonal: boolean;
}

const HEX_PITCH = Math.sqrt(3) / 2;
/** Tokens on a gridless scene may overlap by this much and only touch. */
const SLACK = 0.05;

type Direction = readonly [columns: number, rows: number];

// Both go round the compass in order.
// prettier-ignore
const SQUARE_DIRECTIONS: Direction[] = [[1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1], [0, -1], [1, -1]];
// prettier-ignore
const HEX_DIRECTIONS: Direction[] = [[2, 0], [1, 1], [-1, 1], [-2, 0], [-1, -1], [1, -1]];

export abstract class Grid {
  readonly columns: number;
  readonly rows: number;
  readonly steps: readonly Step[];
  readonly cheapestStep: number;
  protected readonly pitch: Spot;
  protected readonly origin: Spot;
  readonly #covered = new WeakMap<Place, Spot[]>();

  constructor(plan: MapPlan, pitch: Spot, origin: Spot, directions: readonly Direction[], diagonal: number | null) {
    const extent = extentOf(plan.bounds);
    this.pitch = pitch;
    this.origin = origin;
    this.columns = Math.ceil((extent.x - origin.x) / pitch.x) + 1;
    this.rows = Math.ceil((extent.y - origin.y) / pitch.y) + 1;
    const isHex = directions.length === HEX_DIRECTIONS.length;
    this.steps = directions.flatMap(([columns, rows]): Step[] => {
      const isDiagonal = !isHex && columns !== 0 && rows !== 0;
      if (isDiagonal && diagonal === null) return [];
      const cost = isHex ? SPACE : Math.round(SPACE * pitch.x * (isDiagonal ? diagonal! : 1));
      const length = Math.hypot(columns * pitch.x, rows * pitch.y);
      const direction = { x: (columns * pitch.x) / length, y: (rows * pitch.y) / length };
      return [{ columns, rows, offset: columns + rows * this.columns, direction, cost, isDiagonal }];
    });
    this.cheapestStep = Math.min(...this.steps.map(({ cost }) => cost));
  }

  centreOfCell(cell: number): Spot {
    return {
      x: this.origin.x + (cell % this.columns) * this.pitch.x,
      y: this.origin.y + Math.floor(cell / this.columns) * this.pitch.y,
    };
  }

  /** Whether a step from this cell stays on the lattice. */
  allows(cell: number, step: Step): boolean {
    const column = (cell % this.columns) + step.columns;
    const row = Math.floor(cell / this.columns) + step.rows;
    return column >= 0 && column < this.columns && row >= 0 && row < this.rows;
  }

  cellAt({ x, y }: Spot): number {
    const column = Math.max(0, Math.min(this.columns - 1, Math.round((x - this.origin.x) / this.pitch.x)));
    const row = Math.max(0, Math.min(this.rows - 1, Math.round((y - this.origin.y) / this.pitch.y)));
    return column + row * this.columns;
  }

  /** The cells whose centres are within `radius` of a spot, both across and down. */
  cellsAround({ x, y }: Spot, radius: number): number[] {
    const column = (at: number): number => (at - this.origin.x) / this.pitch.x;
    const row = (at: number): number => (at - this.origin.y) / this.pitch.y;
    const [left, right] = [Math.max(0, Math.ceil(column(x - radius))), Math.min(this.columns - 1, column(x + radius))];
    const bottom = Math.min(this.rows - 1, row(y + radius));
    const cells: number[] = [];
    for (let down = Math.max(0, Math.ceil(row(y - radius))); down <= bottom; down++) {
      for (let across = left; across <= right; across++)
        if (this.isCell(across, down)) cells.push(across + down * this.columns);
    }
    return cells;
  }

  centreOf({ x, y, width, height }: Place): Spot {
    return { x: x + width / 2, y: y + height / 2 };
  }

  /** The centres of the cells that a token covers. Its first stands for the token in a search. */
  covered(place: Place): Spot[] {
    let spots = this.#covered.get(place);
    if (!spots) this.#covered.set(place, (spots = this.cellsUnder(place)));
    return spots;
  }

  /** Spaces between two tokens: 0 when they overlap, and 1 when they touch. Without `corners`, a corner counts as 2. */
  abstract apart(a: Place, b: Place, corners: boolean): number;

  protected abstract cellsUnder(place: Place): Spot[];

  protected isCell(_column: number, _row: number): boolean {
    return true;
  }
}

class Squares extends Grid {
  constructor(plan: MapPlan) {
    super(plan, { x: 1, y: 1 }, { x: 0.5, y: 0.5 }, SQUARE_DIRECTIONS, plan.diagonal);
  }

  protected cellsUnder({ x, y, width, height }: Place): Spot[] {
    return Array.from({ length: width * height }, (_, index) => ({
      x: x + (index % width) + 0.5,
      y: y + Math.floor(index / width) + 0.5,
    }));
  }

  apart(a: Place, b: Place, corners: boolean): number {
    const across = Math.max(0, a.x - (b.x + b.width) + 1, b.x - (a.x + a.width) + 1);
    const down = Math.max(0, a.y - (b.y + b.height) + 1, b.y - (a.y + a.height) + 1);
    return corners ? Math.max(across, down) : across + down;
  }
}

class Hexes extends Grid {
  readonly #inRows: boolean;

  constructor(plan: MapPlan) {
    const inRows = plan.grid === "hex-rows";
    const pitch = inRows ? { x: 0.5, y: HEX_PITCH } : { x: HEX_PITCH, y: 0.5 };
    const { x, y } = plan.hexCentre ?? { x: 0, y: 0 };
    // Going back two lattice points at a time stays on the centres of hexes.
    const origin = { x: (x % (2 * pitch.x)) - 2 * pitch.x, y: (y % (2 * pitch.y)) - 2 * pitch.y };
    super(plan, pitch, origin, inRows ? HEX_DIRECTIONS : HEX_DIRECTIONS.map(([a, b]): Direction => [b, a]), 1);
    this.#inRows = inRows;
  }

  override cellAt(spot: Spot): number {
    const near = this.cellsAround(this.centreOfCell(super.cellAt(spot)), 1);
    const distances = near.map((cell) => distance(spot, this.centreOfCell(cell)));
    return near[distances.indexOf(Math.min(...distances))]!;
  }

  /** Hexes interlock from point to point, so a token is not a whole number of spaces that way. */
  override centreOf({ x, y, width, height }: Place): Spot {
    const half = (hexes: number): number => (0.75 * hexes + 0.25) / HEX_PITCH / 2;
    return this.#inRows ? { x: x + width / 2, y: y + half(height) } : { x: x + half(width), y: y + height / 2 };
  }

  protected cellsUnder(place: Place): Spot[] {
    const centre = this.centreOf(place);
    const radius = Math.min(place.width, place.height) / 2 - 0.2;
    const inside = this.cellsAround(centre, radius).filter(
      (cell) => distance(centre, this.centreOfCell(cell)) <= radius,
    );
    return (inside.length > 0 ? inside : [this.cellAt(centre)]).map((cell) => this.centreOfCell(cell));
  }

  apart(a: Place, b: Place): number {
    let least = Infinity;
    for (const from of this.covered(a)) {
      for (const to of this.covered(b)) {
        const [across, down] = [Math.abs(from.x - to.x), Math.abs(from.y - to.y)];
        const lines = (this.#inRows ? down : across) / HEX_PITCH;
        least = Math.min(least, Math.round(lines + Math.max(0, (this.#inRows ? across : down) - lines / 2)));
      }
    }
    return least;
  }

  protected override isCell(column: number, row: number): boolean {
    return (column + row) % 2 === 0;
  }
}

/** Tokens are discs, measured from edge to edge, and only their centres meet walls. */
class Gridless extends Grid {
  constructor(plan: MapPlan) {
    super(plan, { x: 0.5, y: 0.5 }, { x: 0, y: 0 }, SQUARE_DIRECTIONS, Math.SQRT2);
  }

  protected cellsUnder(place: Place): Spot[] {
    return [this.centreOf(place)];
  }

  apart(a: Place, b: Place): number {
    const radii = (Math.min(a.width, a.height) + Math.min(b.width, b.height)) / 2;
    return Math.max(0, Math.floor(distance(this.centreOf(a), this.centreOf(b)) - radii + SLACK) + 1);
  }
}

export function distance(a: Spot, b: Spot): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}

export function gridOf(plan: MapPlan): Grid {
  return plan.grid === "squares" ? new Squares(plan) : plan.grid === "none" ? new Gridless(plan) : new Hexes(plan);
}
