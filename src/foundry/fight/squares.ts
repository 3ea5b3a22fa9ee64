import type { Place, Spot } from "../../core/map/place.ts";

/** Where a token is, or would be at `position`. Null unless its scene has a square grid. Needs no canvas. */
export function placeOf(token: TokenDocument, position: Spot = token._source): Place | null {
  const grid = token.parent?._source.grid;
  if (grid?.type !== CONST.GRID_TYPES.SQUARE) return null;
  const size = grid.size;
  const span = (squares: number): number => Math.max(1, Math.round(squares));
  return {
    x: Math.round(position.x / size),
    y: Math.round(position.y / size),
    width: span(token.width),
    height: span(token.height),
  };
}

export function positionOf(token: TokenDocument, place: Place): Spot {
  const { size } = token.parent!._source.grid;
  return { x: place.x * size, y: place.y * size };
}

/** A token's centre, where its scene has no squares to count. */
export function spotOf({ _source: { x, y, width, height }, parent }: TokenDocument): Spot | undefined {
  const grid = parent?._source.grid;
  if (!grid || grid.type === CONST.GRID_TYPES.SQUARE) return undefined;
  return { x: x + (width * grid.size) / 2, y: y + (height * grid.size) / 2 };
}
