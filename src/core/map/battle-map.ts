import { Footprint } from "./footprint.ts";
import { distance, type Grid, gridOf } from "./grid.ts";
import type { Place, Spot } from "./place.ts";
import { extentOf, type MapPlan } from "./plan.ts";
import type { Reach } from "./reach.ts";
import { type WallKind, Walls } from "./walls.ts";

/** Where a token stands in the searches for tokens like it. */
export interface Position {
  readonly footprint: Footprint;
  readonly cell: number;
}

const maps = new WeakMap<MapPlan, BattleMap>();

/** Answers questions about one scene, and keeps what it has worked out. It knows nothing of fighters. */
export class BattleMap {
  readonly plan: MapPlan;
  readonly grid: Grid;
  readonly #solid = new Map<string | undefined, Walls>();
  readonly #opaque = new Map<string | undefined, Walls>();
  readonly #footprints = new Map<string, Footprint>();
  readonly #positions = new WeakMap<Place, Position>();
  readonly #bladeLines = new WeakMap<Place, WeakMap<Place, boolean>>();

  private constructor(plan: MapPlan) {
    this.plan = plan;
    this.grid = gridOf(plan);
  }

  static of(plan: MapPlan): BattleMap {
    let map = maps.get(plan);
    if (!map) maps.set(plan, (map = new BattleMap(plan)));
    return map;
  }

  wallsOn(level: string | undefined, kind: WallKind): Walls {
    const byLevel = kind === "solid" ? this.#solid : this.#opaque;
    let walls = byLevel.get(level);
    if (!walls) {
      const standing = this.plan.walls.filter(
        (wall) => wall[kind] && (!level || wall.levels?.includes(level) !== false),
      );
      byLevel.set(level, (walls = new Walls(standing, extentOf(this.plan.bounds), kind)));
    }
    return walls;
  }

  /** Spaces between two tokens, whatever stands between them: 1 when they touch. */
  apart(a: Place, b: Place): number {
    return this.grid.apart(a, b, true);
  }

  reaches(from: Place, to: Place, reach: Reach): boolean {
    const apart = this.grid.apart(from, to, reach.corners);
    if (apart > reach.squares || from.level !== to.level) return false;
    if (!reach.isShot && (from.elevation ?? 0) !== (to.elevation ?? 0)) return false;
    if (reach.squares === 0) return true;
    if (reach.isShot) return this.#hasLine(from, to, "opaque");
    let lines = this.#bladeLines.get(from);
    if (!lines) this.#bladeLines.set(from, (lines = new WeakMap()));
    let isClear = lines.get(to);
    if (isClear === undefined) lines.set(to, (isClear = this.#hasLine(from, to, "solid")));
    return isClear;
  }

  /** A one-way wall stops blades both ways, or a blow could not be parried or returned. */
  #hasLine(from: Place, to: Place, kind: WallKind): boolean {
    const walls = this.wallsOn(from.level, kind);
    for (const a of this.grid.covered(from))
      for (const b of this.grid.covered(to))
        if (walls.isClear(a, b, kind === "solid") || walls.isClear(b, a, true)) return true;
    return false;
  }

  positionOf(place: Place): Position {
    let position = this.#positions.get(place);
    if (position) return position;
    const covered = this.grid.covered(place);
    const first = covered[0]!;
    const relative = (spot: Spot): Spot => ({ x: spot.x - first.x, y: spot.y - first.y });
    const cells = covered.map(relative);
    const shape = cells.map(({ x, y }) => `${Math.round(x * 10)},${Math.round(y * 10)}`);
    const key = `${place.width} ${place.height} ${place.level} ${place.elevation ?? 0} ${shape.join(" ")}`;
    let footprint = this.#footprints.get(key);
    if (!footprint) {
      // A token of one cell is centred on it, wherever it was dropped.
      const centre = cells.length > 1 ? first : this.grid.centreOf(place);
      footprint = new Footprint(this, place, { x: place.x - centre.x, y: place.y - centre.y }, cells);
      this.#footprints.set(key, footprint);
    }
    this.#positions.set(place, (position = { footprint, cell: this.#cellUnder(first, place.level) }));
    return position;
  }

  /** With no grid, a path is planned from a cell near the token. It goes by that cell if it would otherwise cut a wall's end. */
  pathFrom(from: Place, path: Place[]): Place[] {
    if (this.plan.grid !== "none" || path.length === 0) return path;
    if (this.wallsOn(from.level, "solid").isClear(this.grid.centreOf(from), this.grid.centreOf(path[0]!))) return path;
    const { footprint, cell } = this.positionOf(from);
    return [footprint.placeAt(cell), ...path];
  }

  /** With no grid a token stands between cells, and the nearest may be behind a wall. */
  #cellUnder(spot: Spot, level: string | undefined): number {
    const { grid } = this;
    if (this.plan.grid !== "none") return grid.cellAt(spot);
    const walls = this.wallsOn(level, "solid");
    const away = (cell: number): number => distance(spot, grid.centreOfCell(cell));
    const near = grid.cellsAround(spot, 1).sort((a, b) => away(a) - away(b));
    return near.find((cell) => walls.isClear(spot, grid.centreOfCell(cell))) ?? grid.cellAt(spot);
  }
}
