import { cssColour } from "./highlights.ts";

const SVG = "http://www.w3.org/2000/svg";

class Point {
  constructor(
    public x: number,
    public y: number,
    readonly _changed: () => void,
  ) {}

  set(x: number, y = x): void {
    [this.x, this.y] = [x, y];
    this._changed();
  }
}

/** As in Foundry, a picture is scaled to its token, and its pivot is in the picture's own pixels. */
const PICTURE_SCALE = 0.25;

/** `Token#mesh`: a token's picture. */
export class Mesh {
  readonly pivot = new Point(0, 0, () => this._draw());
  readonly scale = new Point(PICTURE_SCALE, PICTURE_SCALE, () => this._draw());
  destroyed = false;
  _angle = 0;
  _tint = 0xff_ff_ff;

  constructor(readonly _element: HTMLElement) {}

  get angle(): number {
    return this._angle;
  }
  set angle(angle: number) {
    this._angle = angle;
    this._draw();
  }
  get tint(): number {
    return this._tint;
  }
  /** Only its brightness is drawn. */
  set tint(tint: number) {
    this._tint = tint;
    this._draw();
  }

  _draw(): void {
    const { pivot, scale, angle, tint } = this;
    Object.assign(this._element.style, {
      rotate: angle ? `${angle}deg` : "",
      transform: pivot.x || pivot.y ? `translate(${-pivot.x * scale.x}px, ${-pivot.y * scale.y}px)` : "",
      filter: tint === 0xff_ff_ff ? "" : `brightness(${(tint & 0xff) / 0xff})`,
    });
  }
}

/** `PIXI.Graphics`, for straight lines. */
export class Graphics {
  readonly _element = document.createElementNS(SVG, "svg");
  readonly position = new Point(0, 0, () => this.#place());
  readonly scale = new Point(1, 1, () => this.#place());
  eventMode = "passive";
  destroyed = false;
  #path: SVGPathElement | undefined;

  constructor() {
    this._element.classList.add("graphics");
    this._element.ariaHidden = "true";
  }

  set alpha(alpha: number) {
    this._element.style.opacity = String(alpha);
  }

  lineStyle(width: number, colour: number): this {
    this.#path = this._element.appendChild(document.createElementNS(SVG, "path"));
    Object.assign(this.#path.style, { stroke: cssColour(colour), strokeWidth: width });
    return this;
  }

  moveTo(x: number, y: number): this {
    return this.#extend(`M${x} ${y}`);
  }

  lineTo(x: number, y: number): this {
    return this.#extend(`L${x} ${y}`);
  }

  destroy(): void {
    this.destroyed = true;
    this._element.remove();
  }

  #extend(step: string): this {
    this.#path?.setAttribute("d", (this.#path.getAttribute("d") ?? "") + step);
    return this;
  }

  #place(): void {
    const { position, scale } = this;
    this._element.style.transform = `translate(${position.x}px, ${position.y}px) scale(${scale.x}, ${scale.y})`;
  }
}
