/** Where a dragged token comes to rest on each kind of grid, and how far that is. */
import type { Scene } from "../documents/scene.ts";
import type { Point } from "./canvas.ts";

const HEX_PITCH = Math.sqrt(3) / 2;

/** The nearest offset, in pixels, that is a whole number of spaces. With no grid, any offset will do. */
export function snapped({ type, size }: Scene["grid"], { x, y }: Point): Point {
  if (type === 0) return { x, y };
  if (type === 1) return { x: Math.round(x / size) * size, y: Math.round(y / size) * size };
  const [along, across] = type < 4 ? [x, y] : [y, x];
  const lines = Math.round(across / size / HEX_PITCH);
  const [a, b] = [(Math.round(along / size - lines / 2) + lines / 2) * size, lines * size * HEX_PITCH];
  return type < 4 ? { x: a, y: b } : { x: b, y: a };
}

export function spacesIn({ type, size }: Scene["grid"], offset: Point): number {
  const [x, y] = [Math.abs(offset.x) / size, Math.abs(offset.y) / size];
  if (type < 2) return type === 0 ? Math.hypot(x, y) : Math.max(x, y);
  const [along, lines] = type < 4 ? [x, y / HEX_PITCH] : [y, x / HEX_PITCH];
  return Math.round(lines + Math.max(0, along - lines / 2));
}
