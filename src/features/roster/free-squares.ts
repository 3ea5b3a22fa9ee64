import type { Place } from "../../core/map/place.ts";

export interface Square {
  readonly x: number;
  readonly y: number;
}

/** Newcomers arrive this many squares to the side of the fight, so that they start out of reach. */
const APPROACH = 3;

function gap({ x, y }: Square, { x: left, y: top, width, height }: Place): number {
  return Math.max(0, left - x, x - (left + width - 1), top - y, y - (top + height - 1));
}

/** Empty squares in a cluster beside the fighters, or in the middle if there are none. Fewer if the map is full. */
export function freeSquares(map: Place, taken: readonly Place[], fighters: readonly Place[], count: number): Square[] {
  const within = (value: number, from: number, length: number): number =>
    Math.max(from, Math.min(from + length - 1, Math.floor(value)));
  const [x, y] =
    fighters.length > 0
      ? [
          Math.max(...fighters.map((one) => one.x + one.width - 1)) + APPROACH,
          fighters.reduce((sum, one) => sum + one.y, 0) / fighters.length,
        ]
      : [map.x + map.width / 2, map.y + map.height / 2];
  const centre = { x: within(x, map.x, map.width), y: within(y, map.y, map.height), width: 1, height: 1 };
  const clear: Square[] = [];
  const crowded: Square[] = [];
  for (let ring = 0; ring < Math.max(map.width, map.height) && clear.length < count; ring++) {
    for (let dx = -ring; dx <= ring; dx++) {
      for (let dy = -ring; dy <= ring; dy += Math.abs(dx) === ring ? 1 : 2 * ring) {
        const square = { x: centre.x + dx, y: centre.y + dy };
        if (gap(square, map) > 0 || taken.some((place) => gap(square, place) === 0)) continue;
        (fighters.some((place) => gap(square, place) <= 1) ? crowded : clear).push(square);
      }
    }
  }
  return [...clear, ...crowded].slice(0, count);
}
