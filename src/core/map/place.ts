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

function gapsBetween(a: Place, b: Place): [number, number] {
  return [
    Math.max(0, a.x - (b.x + b.width) + 1, b.x - (a.x + a.width) + 1),
    Math.max(0, a.y - (b.y + b.height) + 1, b.y - (a.y + a.height) + 1),
  ];
}

/** Steps north, south, east and west: 1 for neighbours, 2 across a corner. */
export function stepsBetween(a: Place, b: Place): number {
  const [across, down] = gapsBetween(a, b);
  return across + down;
}

/** Squares apart, where a diagonal counts as one. */
export function squaresBetween(a: Place, b: Place): number {
  return Math.max(...gapsBetween(a, b));
}

/** Every place on the straight lines through the waypoints, both ends included. */
export function walk(waypoints: readonly Place[]): Place[] {
  return waypoints.flatMap((to, index) => {
    const from = waypoints[index - 1];
    if (!from) return [to];
    const length = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
    return Array.from({ length }, (_, step) => ({
      ...to,
      x: Math.round(from.x + ((to.x - from.x) * (step + 1)) / length),
      y: Math.round(from.y + ((to.y - from.y) * (step + 1)) / length),
    }));
  });
}
