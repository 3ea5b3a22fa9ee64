import { followPointer } from "../core/dom.ts";
import type { TokenDocument } from "../documents/token.ts";
import type { TokenHUD } from "./token-hud.ts";
import type { Token } from "./token.ts";
import { meetsWall } from "./walls.ts";

/** The furthest square along a straight move that the token's centre gets to without meeting a wall. */
function stopAtWalls({ center, document: { parent: scene } }: Token, columns: number, rows: number): [number, number] {
  const { size } = scene!.grid;
  const steps = Math.max(Math.abs(columns), Math.abs(rows));
  for (let taken = steps; taken > 0; taken--) {
    const [x, y] = [Math.round((columns * taken) / steps), Math.round((rows * taken) / steps)];
    if (!meetsWall(scene!, center, { x: center.x + x * size, y: center.y + y * size })) return [x, y];
  }
  return [0, 0];
}

export class TokenLayer {
  _tokens = new Map<string, Token>();
  hover: Token | undefined;

  constructor(
    readonly _board: HTMLElement,
    readonly _hud: TokenHUD,
  ) {}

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
    const squares = (pixels: number): number => Math.round(pixels / canvas._scale / (canvas.scene?.grid.size ?? 1));
    const ruler = new CONFIG.Token.rulerClass(token);
    this._board.append(ruler._element);
    followPointer(
      event,
      (dx, dy) => {
        style.translate = `${dx / canvas._scale}px ${dy / canvas._scale}px`;
        ruler._draw({ x: squares(dx), y: squares(dy) });
      },
      (dx, dy) => {
        ruler._element.remove();
        style.translate = "";
        void this._move(token.controlled ? this.controlled : [token], squares(dx), squares(dy), "dragging");
      },
    );
  }

  async _move(tokens: Token[], columns: number, rows: number, method: string): Promise<void> {
    const { scene } = canvas;
    if (!scene || (columns === 0 && rows === 0)) return;
    if (game.paused && !game.user.isGM) return void ui.notifications.warn("You cannot move while the game is paused.");
    const { size, width, height } = scene.dimensions;
    const updates = tokens.flatMap((token) => {
      const [across, down] = stopAtWalls(token, columns, rows);
      if (across === 0 && down === 0) return [];
      return {
        _id: token.id,
        x: Math.max(0, Math.min(width - token.w, token.document.x + across * size)),
        y: Math.max(0, Math.min(height - token.h, token.document.y + down * size)),
        // A token that is moved by hand turns to face its way. At 0 degrees it faces down the map.
        rotation: Math.round((Math.atan2(-columns, rows) * 180) / Math.PI + 360) % 360,
      };
    });
    if (updates.length === 0) return;
    await scene.updateEmbeddedDocuments("Token", updates, { method });
  }
}
