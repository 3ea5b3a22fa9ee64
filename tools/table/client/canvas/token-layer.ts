import { followPointer } from "../core/dom.ts";
import type { TokenDocument } from "../documents/token.ts";
import type { Point } from "./canvas.ts";
import { snapped, spacesIn } from "./spaces.ts";
import type { TokenHUD } from "./token-hud.ts";
import type { Token } from "./token.ts";
import { meetsWall } from "./walls.ts";

/** In screen pixels. Anything less is a click. */
const LEAST_DRAG = 5;

/** The furthest space along a straight move that the token's centre gets to without meeting a wall. */
function stopAtWalls({ center, document: { parent: scene } }: Token, offset: Point): Point {
  const steps = Math.ceil(spacesIn(scene!.grid, offset));
  for (let taken = steps; taken > 0; taken--) {
    const { x, y } = snapped(scene!.grid, { x: (offset.x * taken) / steps, y: (offset.y * taken) / steps });
    if (!meetsWall(scene!, center, { x: center.x + x, y: center.y + y })) return { x, y };
  }
  return { x: 0, y: 0 };
}

export class TokenLayer {
  _tokens = new Map<string, Token>();
  hover: Token | undefined;

  constructor(
    readonly _board: HTMLElement,
    readonly _hud: TokenHUD,
  ) {}

  get hud(): Pick<TokenHUD, "element"> & { bind(token: Token): Promise<void>; close(): Promise<void> } {
    const hud = this._hud;
    return { element: hud.element, bind: async (token) => hud.show(token), close: async () => hud.show() };
  }

  get placeables(): Token[] {
    return [...this._tokens.values()];
  }
  get controlled(): Token[] {
    return this.placeables.filter(({ controlled }) => controlled);
  }
  get(id: string | null): Token | undefined {
    return this._tokens.get(id ?? "");
  }
  releaseAll(): void {
    for (const token of this.controlled) token.release();
  }

  /** What the target key means: the token with the keyboard's focus, else the one under the pointer. */
  get _pointedAt(): Token | undefined {
    const focused = this.placeables.find(({ _element }) => _element === document.activeElement);
    return focused?._element.matches(":focus-visible") ? focused : (this.hover ?? focused);
  }

  _add(document: TokenDocument): void {
    const token = new CONFIG.Token.objectClass(document);
    const element = token._element;
    this._tokens.set(token.id, token);
    element.addEventListener("pointerenter", () => (this.hover = token));
    element.addEventListener("pointerleave", () => (this.hover = undefined));
    element.addEventListener("pointerdown", (event) => this._drag(token, event));
    element.addEventListener("dblclick", () => void token.actor?.sheet?.render({ force: true }));
    element.addEventListener("click", ({ shiftKey }) => {
      if (shiftKey && token.controlled) token.release();
      else token.control({ releaseOthers: !shiftKey });
      this._hud.show(token);
    });
    this._board.append(element);
    token.renderFlags.set({ refreshBars: true, redrawEffects: true });
    token._applyRenderFlags();
  }

  _forget(token: Token): void {
    this._tokens.delete(token.id);
    if (this.hover === token) this.hover = undefined;
    if (this._hud.token === token) this._hud.show();
  }

  _drag(token: Token, event: PointerEvent): void {
    if (event.button !== 0 || !token.isOwner) return;
    const { style } = token._element;
    const offsetOf = (dx: number, dy: number): Point =>
      Math.hypot(dx, dy) < LEAST_DRAG
        ? { x: 0, y: 0 }
        : snapped(canvas.scene!.grid, { x: dx / canvas._scale, y: dy / canvas._scale });
    const ruler = new CONFIG.Token.rulerClass(token);
    this._board.append(ruler._element);
    followPointer(
      event,
      (dx, dy) => {
        style.translate = `${dx / canvas._scale}px ${dy / canvas._scale}px`;
        ruler._draw(offsetOf(dx, dy));
      },
      (dx, dy) => {
        ruler._element.remove();
        style.translate = "";
        void this._move(token.controlled ? this.controlled : [token], offsetOf(dx, dy), "dragging");
      },
    );
  }

  _step(tokens: Token[], columns: number, rows: number): Promise<void> {
    const { grid } = canvas.scene!;
    return this._move(tokens, snapped(grid, { x: columns * grid.size, y: rows * grid.size }), "keyboard");
  }

  async _move(tokens: Token[], offset: Point, method: string): Promise<void> {
    const { scene } = canvas;
    if (!scene || (offset.x === 0 && offset.y === 0)) return;
    if (game.paused && !game.user.isGM) return void ui.notifications.warn("You cannot move while the game is paused.");
    const { width, height } = scene.dimensions;
    const updates = tokens.flatMap((token) => {
      const { x: across, y: down } = stopAtWalls(token, offset);
      if (across === 0 && down === 0) return [];
      return {
        _id: token.id,
        x: Math.max(0, Math.min(width - token.w, Math.round(token.document.x + across))),
        y: Math.max(0, Math.min(height - token.h, Math.round(token.document.y + down))),
        // A token that is moved by hand turns to face its way. At 0 degrees it faces down the map.
        rotation: Math.round((Math.atan2(-offset.x, offset.y) * 180) / Math.PI + 360) % 360,
      };
    });
    if (updates.length === 0) return;
    await scene.updateEmbeddedDocuments("Token", updates, { method });
  }
}
