import type { Place } from "../../core/ground.ts";

interface Position {
  readonly x: number;
  readonly y: number;
}

/** Where a token is, or would be at `position`. Null unless its scene has a square grid. Needs no canvas. */
export function placeOf(token: TokenDocument, position: Position = token._source): Place | null {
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

export function positionOf(token: TokenDocument, place: Place): Position {
  const { size } = token.parent!._source.grid;
  return { x: place.x * size, y: place.y * size };
}
