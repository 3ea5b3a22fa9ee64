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

/** The style that outlines a scene's hexes on its floor. Other grids get none. */
export function hexLines(scene: Scene): string {
  const { type, size } = scene.grid;
  if (type < 2) return "";
  const { sceneX, sceneY } = scene.dimensions;
  const { x, y } = scene._centreOfHex({ i: 0, j: 0 });
  // One tile has a hex's centre at each corner, and a whole hex in its middle.
  const path = "M1 0V1L2 2V4L1 5V6M1 1L0 2V4L1 5";
  const [box, turn, width, height] =
    type < 4 ? ["2 6", "", size, 2 * size * HEX_PITCH] : ["6 2", "matrix(0 1 1 0 0 0)", 2 * size * HEX_PITCH, size];
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${box}" preserveAspectRatio="none"><path d="${path}" transform="${turn}" fill="none" stroke="#0006" stroke-width="0.04"/></svg>`;
  return `--lines:url("data:image/svg+xml,${encodeURIComponent(svg)}") ${x - sceneX}px ${y - sceneY}px / ${width}px ${height}px`;
}
