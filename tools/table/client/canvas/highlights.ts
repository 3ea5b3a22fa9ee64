import { h } from "../core/dom.ts";

export class Circle {
  constructor(
    readonly x: number,
    readonly y: number,
    readonly radius: number,
  ) {}
}

interface Highlight {
  x: number;
  y: number;
  color: number;
  alpha: number;
  shape?: Circle;
}

/** Of a square, a hex in a row and a hex in a column. */
const OUTLINES = [
  "",
  "polygon(50% 0, 100% 25%, 100% 75%, 50% 100%, 0 75%, 0 25%)",
  "polygon(0 50%, 25% 0, 75% 0, 100% 50%, 75% 100%, 25% 100%)",
];

export function cssColour(colour: number): string {
  return `#${colour.toString(16).padStart(6, "0")}`;
}

/** `canvas.interface.grid`: named layers of lit spaces. A gridless scene lights only a given shape. */
export class Highlights {
  readonly _element = h("div");
  readonly _layers = new Map<string, HTMLElement>();

  addHighlightLayer(name: string): void {
    if (!this._layers.has(name)) this._layers.set(name, this._element.appendChild(h("div")));
  }

  clearHighlightLayer(name: string): void {
    this._layers.get(name)?.replaceChildren();
  }

  highlightPosition(name: string, { x, y, color, alpha, shape }: Highlight): void {
    const { type, sizeX, sizeY } = canvas.scene!.grid;
    if (type === 0 && !shape) return;
    const box = shape
      ? [shape.x - shape.radius, shape.y - shape.radius, 2 * shape.radius, 2 * shape.radius]
      : [x, y, sizeX, sizeY];
    const [left, top, width, height] = box.map((pixels) => `${pixels}px`);
    const lit = h("div", { class: "highlight" });
    const look = { background: cssColour(color), opacity: alpha, clipPath: shape ? "circle()" : OUTLINES[type >> 1] };
    Object.assign(lit.style, { left, top, width, height, ...look });
    this._layers.get(name)?.append(lit);
  }

  /** A scene that is drawn anew has no layers. */
  _reset(): void {
    this._layers.clear();
    this._element.replaceChildren();
  }
}
