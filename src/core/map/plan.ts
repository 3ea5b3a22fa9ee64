import type { Bout } from "../bout.ts";
import type { Place, Spot } from "./place.ts";

/** Hexes lie in rows when they have a point at the top, and in columns when they have a flat side there. */
export type GridType = "squares" | "hex-rows" | "hex-columns" | "none";

/** A wall or a shut door. */
export interface Wall {
  readonly from: Spot;
  readonly to: Spot;
  /** It stops feet and blades. */
  readonly solid: boolean;
  /** It stops shots. */
  readonly opaque: boolean;
  /** Like the outline of a rock or a tree, it stops a shot only as the second such wall on the line. */
  readonly limited?: boolean;
  /** A one-way wall stops only feet and shots that come from this side, as seen from `from` towards `to` on screen. */
  readonly side?: "left" | "right";
  /** The levels that it stands on. Absent for all of them. */
  readonly levels?: readonly string[];
}

/** A scene as plain data, so that a Worker can be sent it. Every length is in grid spaces. */
export interface MapPlan {
  readonly grid: GridType;
  /** What a diagonal step on squares counts for. Null forbids it. */
  readonly diagonal: number | null;
  /** Diagonals count for 1 and 2 by turns, beginning with this. `diagonal` is then their mean. */
  readonly firstDiagonal?: 1 | 2;
  /** The centre of any one hex. */
  readonly hexCentre?: Spot;
  /** The map itself. Around it is the padding, as wide on the far sides as on the near ones. */
  readonly bounds: Place;
  readonly walls: readonly Wall[];
}

/** The map under a fight. */
export interface FightMap {
  /** The same object until the scene changes, so that what is worked out from it can be kept. */
  readonly plan: MapPlan;
  /** Tokens that are not in the fight. Nobody stops on them. */
  readonly bystanders: readonly Place[];
}

/** Grid spaces along either side, padding included. A larger scene is played without the map's rules. */
export const LONGEST_SIDE = 500;

/** Whether a fight has a map, and its option `reach`, which every ruleset with map rules declares, is on. */
export function hasMapRules({ map, scene }: Bout): boolean {
  return map !== undefined && scene.reach !== false;
}

export function extentOf({ x, y, width, height }: Place): Spot {
  return { x: width + 2 * x, y: height + 2 * y };
}
