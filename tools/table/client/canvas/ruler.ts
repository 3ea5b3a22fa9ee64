import { h } from "../core/dom.ts";
import type { Point } from "./canvas.ts";
import { cssColour } from "./highlights.ts";
import { spacesIn } from "./spaces.ts";
import type { Token } from "./token.ts";
import { line } from "./walls.ts";

interface Waypoint {
  stage: string;
  previous: Waypoint | null;
  measurement: { distance: number };
}

/** The line that follows a dragged token. It has one segment, and no history. */
export class TokenRuler {
  readonly _element = h("div");

  constructor(readonly token: Token) {}

  _getSegmentStyle(_waypoint: Waypoint): { color: number } {
    return { color: 0xffffff };
  }

  _getGridHighlightStyle(_waypoint: Waypoint): { color: number } {
    return { color: 0xffffff };
  }

  _draw(offset: Point): void {
    const { grid } = canvas.scene!;
    const distance = Math.round(spacesIn(grid, offset) * grid.distance * 100) / 100;
    const start = { stage: "planned", previous: null, measurement: { distance: 0 } };
    const { color } = this._getSegmentStyle({ stage: "planned", previous: start, measurement: { distance } });
    const from = this.token.center;
    const to = { x: from.x + offset.x, y: from.y + offset.y };
    this._element.replaceChildren(
      line(from, to, { class: "ruler", style: `background:${cssColour(color)}` }),
      h("span", { class: "ruler-label", style: `left:${to.x}px;top:${to.y}px` }, `${distance} ${grid.units}`),
    );
  }
}
