import { h, iconButton } from "../core/dom.ts";
import type { Scene } from "../documents/scene.ts";
import type { Wall } from "../documents/simple.ts";
import type { Point } from "./canvas.ts";

const [CLOSED, OPEN] = [0, 1];
const [LEFT, RIGHT] = [1, 2];

/** A straight line on the map, as a turned box. */
export function line(from: Point, to: Point, attributes: Record<string, string>): HTMLElement {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const element = h("div", attributes);
  const [left, top, width] = [from.x, from.y, Math.hypot(dx, dy)].map((pixels) => `${pixels}px`);
  Object.assign(element.style, { left, top, width, rotate: `${Math.atan2(dy, dx)}rad` });
  return element;
}

function endsOf({ c: [x0, y0, x1, y1] }: Wall): [Point, Point] {
  return [
    { x: x0, y: y0 },
    { x: x1, y: y1 },
  ];
}

function isOpen({ door, ds }: Wall): boolean {
  return door !== 0 && ds === OPEN;
}

function doorButton(wall: Wall): HTMLElement {
  const [from, to] = endsOf(wall);
  const open = isOpen(wall);
  return iconButton(open ? "door-open" : "door-closed", open ? "Close door" : "Open door", {
    "data-key": wall.id,
    "data-door": "",
    style: `left:${(from.x + to.x) / 2}px;top:${(from.y + to.y) / 2}px`,
    onclick: () => wall.update({ ds: open ? CLOSED : OPEN }),
  });
}

/** What the GM sees of a scene's walls, with a button on each door. */
export function drawWalls({ walls }: Scene): HTMLElement[] {
  const kindOf = (wall: Wall): string => (wall.door ? (isOpen(wall) ? "open" : "door") : wall.sight ? "solid" : "low");
  return [
    ...walls.map((wall) => line(...endsOf(wall), { class: "wall", "data-kind": kindOf(wall) })),
    ...walls.filter(({ door }) => door !== 0).map(doorButton),
  ];
}

function sideOf(a: Point, b: Point, { x, y }: Point): number {
  return Math.sign((b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x));
}

/** Touching a wall's end counts. A one-way wall stops what comes from its left side if `dir` is 1, or its right if 2. */
export function meetsWall({ walls }: Scene, from: Point, to: Point): boolean {
  return walls.some((wall) => {
    const [a, b] = endsOf(wall);
    const crosses = sideOf(a, b, from) !== sideOf(a, b, to) && sideOf(from, to, a) !== sideOf(from, to, b);
    const side = sideOf(a, b, from);
    const faces = wall.dir === 0 || wall.dir === (side < 0 ? LEFT : RIGHT);
    return wall.move !== 0 && !isOpen(wall) && side !== 0 && faces && crosses;
  });
}
