import { type Data, getProperty } from "../../shared/objects.ts";
import { allowDrop, followPointer, getDragEventData, h, redraw } from "../core/dom.ts";
import { Hooks } from "../core/hooks.ts";
import { onlyOn, strict } from "../core/strict.ts";
import type { Actor } from "../documents/actor.ts";
import type { Scene } from "../documents/scene.ts";
import { fromUuid } from "../documents/uuid.ts";
import { CanvasAnimation } from "./animation.ts";
import { Highlights } from "./highlights.ts";
import type { Graphics } from "./pixi.ts";
import { hexLines } from "./spaces.ts";
import { TokenHUD } from "./token-hud.ts";
import { TokenLayer } from "./token-layer.ts";
import { drawWalls } from "./walls.ts";

export interface Point {
  x: number;
  y: number;
}

interface InterfaceGroup {
  grid: Highlights;
  addChild(child: Graphics): Graphics;
  createScrollingText(at: Point, text: string, style?: { fill?: string }): Promise<void>;
}

const ZOOM = { least: 0.5, most: 4 };

/** A scene drawn with plain elements, at first scaled so that all of its picture is in view. */
export class Canvas {
  ready = false;
  scene: Scene | null = null;
  /** Absent when the user has turned the canvas off. */
  tokens: TokenLayer | undefined;
  interface: InterfaceGroup | undefined;
  _scale = 1;
  _stage = h("div", { class: "stage" });
  _element = h("div", { id: "board" }, this._stage);
  _walls = h("div");
  _hud = new TokenHUD();
  _zoom = 1;
  /** How far the picture's middle is from the board's, in screen pixels. */
  _pan: Point = { x: 0, y: 0 };

  /** The table shows a scene's first level only. */
  get level(): { id: string } | null {
    onlyOn(14, "canvas.level");
    const id = getProperty(this.scene?._source, "levels.0._id");
    return typeof id === "string" ? { id } : null;
  }

  /** The pivot is the point of the scene that is in the middle of the view. */
  get stage(): { pivot: Point; scale: Point } {
    const { sceneX, sceneY, sceneWidth, sceneHeight } = this.scene!.dimensions;
    const [{ x, y }, scale] = [this._pan, this._scale];
    const pivot = { x: sceneX + sceneWidth / 2 - x / scale, y: sceneY + sceneHeight / 2 - y / scale };
    return strict("canvas.stage", { pivot, scale: { x: scale, y: scale } });
  }

  clientCoordinatesFromCanvas({ x, y }: Point): Point {
    const { left, top } = this._stage.getBoundingClientRect();
    return { x: left + x * this._scale, y: top + y * this._scale };
  }

  pan({ x, y }: Point): void {
    const { pivot } = this.stage;
    const pan = { x: this._pan.x + (pivot.x - x) * this._scale, y: this._pan.y + (pivot.y - y) * this._scale };
    this._setView(pan, this._zoom);
  }

  animatePan({ x, y, duration = 250 }: Point & { duration?: number }): Promise<boolean> {
    const at = { ...this.stage.pivot };
    const moves = Object.entries({ x, y }).map(([attribute, to]) => ({ parent: at, attribute, to }));
    return CanvasAnimation.animate(moves, { duration, ontick: () => this.pan(at) });
  }

  _initialize(): void {
    if (game.settings.get("core", "noCanvas")) return;
    this.tokens = strict("canvas.tokens", new TokenLayer(this._stage, this._hud));
    this.interface = strict<InterfaceGroup>("canvas.interface", {
      grid: strict("canvas.interface.grid", new Highlights()),
      addChild: (child) => (this._stage.append(child._element), child),
      createScrollingText: (at, text, style) => this._showScrollingText(at, text, style?.fill),
    });
    new ResizeObserver(() => this._fit()).observe(this._element);
    this._element.addEventListener("contextmenu", (event) => event.preventDefault());
    this._element.addEventListener("pointerdown", (event) => {
      const { x, y } = this._pan;
      if (event.button === 2) followPointer(event, (dx, dy) => this._setView({ x: x + dx, y: y + dy }, this._zoom));
    });
    this._element.addEventListener(
      "wheel",
      ({ deltaY }) => {
        const zoom = Math.max(ZOOM.least, Math.min(ZOOM.most, this._zoom * 2 ** (-deltaY / 600)));
        this._setView({ x: (this._pan.x * zoom) / this._zoom, y: (this._pan.y * zoom) / this._zoom }, zoom);
      },
      { passive: true },
    );
    this._element.addEventListener("dragover", allowDrop);
    this._element.addEventListener("drop", (event) => void this._drop(event));
    this._element.addEventListener("click", ({ target }) => {
      if ((target as Element).closest(".token")) return;
      this.tokens?.releaseAll();
      this._hud.show();
    });
  }

  async draw(scene: Scene | null): Promise<void> {
    if (!this.tokens) return;
    for (const token of this.tokens.placeables) token._destroy();
    if (scene !== this.scene) [this._pan, this._zoom] = [{ x: 0, y: 0 }, 1];
    this.scene = scene;
    this.ready = scene !== null;
    this._stage.replaceChildren();
    if (scene) {
      const { sceneX, sceneY, sceneWidth, sceneHeight, size } = scene.dimensions;
      const style = `left:${sceneX}px;top:${sceneY}px;width:${sceneWidth}px;height:${sceneHeight}px;${hexLines(scene)}`;
      const picture = scene._picture && h("img", { src: scene._picture, alt: "", draggable: "false" });
      this._stage.style.setProperty("--square", `${size}px`);
      this._stage.append(h("div", { class: `floor${scene.grid.type === 1 ? " squared" : ""}`, style }, picture));
      this.interface!.grid._reset();
      this._stage.append(this.interface!.grid._element, this._walls);
      this._drawWalls();
      this._fit();
      for (const token of scene.tokens) this.tokens._add(token);
    }
    if (game.ready) await Promise.all([ui.nav.render(), ui.combat.render()]);
    if (scene) Hooks.callAll("canvasReady", this);
  }

  _drawWalls(): void {
    if (this.scene && game.user.isGM) redraw(this._walls, ...drawWalls(this.scene));
  }

  _setView(pan: Point, zoom: number): void {
    [this._pan, this._zoom] = [pan, zoom];
    this._fit();
  }

  _fit(): void {
    if (!this.scene) return;
    const { sceneX, sceneY, sceneWidth, sceneHeight } = this.scene.dimensions;
    const { clientWidth, clientHeight } = this._element;
    const scale = (this._scale = this._zoom * Math.min(clientWidth / sceneWidth, clientHeight / sceneHeight) || 1);
    const [x, y] = [
      clientWidth / 2 + this._pan.x - (sceneX + sceneWidth / 2) * scale,
      clientHeight / 2 + this._pan.y - (sceneY + sceneHeight / 2) * scale,
    ];
    this._stage.style.transform = `translate(${x}px, ${y}px) scale(${scale})`;
    this._stage.style.setProperty("--scale", String(scale));
    this._stage.style.setProperty("--pixel", `${1 / scale}px`);
  }

  async _showScrollingText({ x, y }: Point, text: string, colour = ""): Promise<void> {
    const words = h("span", { class: "scrolling-text", style: `left:${x}px;top:${y}px`, "aria-hidden": "true" }, text);
    words.style.color = colour;
    this._stage.append(words);
    await words.animate({ translate: ["-50% -50%", "-50% -250%"], opacity: [1, 1, 0] }, 2000).finished;
    words.remove();
  }

  async _drop(event: DragEvent): Promise<void> {
    event.preventDefault();
    const { left, top } = this._stage.getBoundingClientRect();
    const at = { x: (event.clientX - left) / this._scale, y: (event.clientY - top) / this._scale };
    const data: Data = { ...getDragEventData(event), ...at };
    if (!Hooks.call("dropCanvasData", this, data, event) || data.type !== "Actor") return;
    if (!game.user.isGM) return void ui.notifications.warn("You do not have permission to create new Tokens.");
    const actor = (await fromUuid(String(data.uuid))) as Actor | null;
    const pack = game.packs.get(actor?.pack);
    if (actor) await this._place(pack ? await game.actors.importFromCompendium(pack, actor.id ?? "") : actor, at);
  }

  /** Puts a token on the square at that point, or else on a free one from the middle onward. */
  async _place(actor: Actor, at?: Point): Promise<void> {
    const { scene } = this;
    if (!scene) return void ui.notifications.warn("There is no scene to place a token on.");
    const { size, sceneX, sceneY, sceneWidth, sceneHeight } = scene.dimensions;
    const snap = (value: number, from: number, length: number): number =>
      Math.floor(Math.max(from, Math.min(from + length - 1, value)) / size) * size;
    const wanted = at ?? { x: sceneX + sceneWidth / 2, y: sceneY + sceneHeight / 2 };
    let [x, y] = [snap(wanted.x, sceneX, sceneWidth), snap(wanted.y, sceneY, sceneHeight)];
    while (!at && y + size < sceneY + sceneHeight && scene.tokens.some((token) => token.x === x && token.y === y)) {
      [x, y] = x + size < sceneX + sceneWidth ? [x + size, y] : [sceneX, y + size];
    }
    await scene.createEmbeddedDocuments("Token", [(await actor.getTokenDocument({ x, y })).toObject()]);
  }
}
