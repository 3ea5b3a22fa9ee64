import type { Spot } from "./place.ts";
import type { Wall } from "./plan.ts";

export type WallKind = "solid" | "opaque";

/** The side of the squares that walls are filed under, in grid spaces. */
const BUCKET = 2;
const EPSILON = 1e-6;
const NONE: readonly Wall[] = [];

/** On screen, where y runs down: 1 for a spot to the right of the line from `a` to `b`, -1 to its left, and 0 on it. */
function sideOf(a: Spot, b: Spot, spot: Spot): number {
  const area = (b.x - a.x) * (spot.y - a.y) - (b.y - a.y) * (spot.x - a.x);
  return area > EPSILON ? 1 : area < -EPSILON ? -1 : 0;
}

function isBetween(a: Spot, b: Spot, spot: Spot): boolean {
  return (a.x - spot.x) * (b.x - spot.x) + (a.y - spot.y) * (b.y - spot.y) <= EPSILON;
}

/** Touching a wall's end counts, or a line would slip through every corner. Someone who stands on a wall can leave it. */
function stops(wall: Wall, from: Spot, to: Spot, bothWays: boolean): boolean {
  const start = sideOf(wall.from, wall.to, from);
  if (wall.side && !bothWays && start !== (wall.side === "left" ? -1 : 1)) return false;
  const end = sideOf(wall.from, wall.to, to);
  if (start !== 0) return start !== end && sideOf(from, to, wall.from) * sideOf(from, to, wall.to) <= 0;
  if (end !== 0 || isBetween(wall.from, wall.to, from)) return false;
  return isBetween(from, to, wall.from) || isBetween(from, to, wall.to);
}

/** A line through the joint of two walls crosses only once. */
function isJoinedOn(from: Spot, to: Spot, a: Wall, b: Wall): boolean {
  const isEndOfB = ({ x, y }: Spot): boolean => [b.from, b.to].some((end) => end.x === x && end.y === y);
  return [a.from, a.to].some((end) => isEndOfB(end) && sideOf(from, to, end) === 0);
}

/** Walls filed by where they stand, so that a short line is tested against only a few. */
export class Walls {
  readonly #buckets: (Wall[] | undefined)[];
  readonly #columns: number;
  readonly #rows: number;
  readonly #kind: WallKind;

  constructor(walls: readonly Wall[], extent: Spot, kind: WallKind) {
    this.#kind = kind;
    this.#columns = Math.floor(extent.x / BUCKET) + 1;
    this.#rows = Math.floor(extent.y / BUCKET) + 1;
    this.#buckets = Array.from({ length: this.#columns * this.#rows });
    for (const wall of walls) {
      const { from, to } = wall;
      const [left, right] = [this.#column(Math.min(from.x, to.x)), this.#column(Math.max(from.x, to.x))];
      for (let row = this.#row(Math.min(from.y, to.y)); row <= this.#row(Math.max(from.y, to.y)); row++) {
        for (let column = left; column <= right; column++)
          (this.#buckets[column + row * this.#columns] ??= []).push(wall);
      }
    }
  }

  /** With `bothWays`, a one-way wall stops the line from either side. */
  isClear(from: Spot, to: Spot, bothWays = false): boolean {
    let crossed: Wall | undefined;
    const left = this.#column(Math.min(from.x, to.x));
    const right = this.#column(Math.max(from.x, to.x));
    const bottom = this.#row(Math.max(from.y, to.y));
    for (let row = this.#row(Math.min(from.y, to.y)); row <= bottom; row++) {
      for (let column = left; column <= right; column++) {
        for (const wall of this.#buckets[column + row * this.#columns] ?? NONE) {
          if (wall === crossed || !stops(wall, from, to, bothWays)) continue;
          if (!wall.limited || this.#kind === "solid" || (crossed && !isJoinedOn(from, to, crossed, wall)))
            return false;
          crossed ??= wall;
        }
      }
    }
    return true;
  }

  #column(x: number): number {
    return Math.max(0, Math.min(this.#columns - 1, Math.floor(x / BUCKET)));
  }

  #row(y: number): number {
    return Math.max(0, Math.min(this.#rows - 1, Math.floor(y / BUCKET)));
  }
}
