/** Where a token stands: its top left corner and its size, in grid spaces. On squares they are whole numbers. */
export interface Place {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  readonly level?: string;
  readonly elevation?: number;
}

/** A point on a map, in any one unit. */
export interface Spot {
  readonly x: number;
  readonly y: number;
}

export function isSameFloor(a: Place, b: Place): boolean {
  return a.level === b.level && (a.elevation ?? 0) === (b.elevation ?? 0);
}

/** A token's position is stored in whole pixels, so it may come back a little off. */
export function isSamePlace(a: Place | null | undefined, b: Place | null | undefined): boolean {
  return a && b ? Math.abs(a.x - b.x) < 0.06 && Math.abs(a.y - b.y) < 0.06 && isSameFloor(a, b) : !a && !b;
}
