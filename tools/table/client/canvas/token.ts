import type { Actor } from "../documents/actor.ts";
import type { TokenDocument } from "../documents/token.ts";
import { CONST } from "../core/constants.ts";
import { button, h } from "../core/dom.ts";
import { Hooks } from "../core/hooks.ts";
import { guarded, strict } from "../core/strict.ts";
import { Mesh } from "./pixi.ts";

interface RenderFlags {
  refreshBars?: boolean;
  redrawEffects?: boolean;
}

const SIDES: Record<number, string> = { [-2]: "secret", [-1]: "hostile", 0: "neutral", 1: "friendly" };

/** A token as it is drawn. As in Foundry, changes are noted and then drawn with the next frame. */
export class Token {
  readonly _element = button({ class: "token" });
  readonly #art = h("img", { alt: "", draggable: "false" });
  readonly mesh = strict("Token#mesh", new Mesh(this.#art));
  readonly #name = h("span", { class: "token-name" });
  readonly #bar = h("span", { class: "token-bar", hidden: true });
  readonly #effects = h("span", { class: "token-effects" });
  #pending: RenderFlags | undefined;
  controlled = false;
  destroyed = false;

  readonly renderFlags = strict("Token#renderFlags", {
    set: ({ refreshBars, redrawEffects }: RenderFlags): void => {
      if (!this.#pending) requestAnimationFrame(() => this._applyRenderFlags());
      this.#pending = {
        refreshBars: refreshBars || this.#pending?.refreshBars,
        redrawEffects: redrawEffects || this.#pending?.redrawEffects,
      };
    },
  });

  constructor(readonly document: TokenDocument) {
    this._element.dataset.tokenId = this.id;
    this._element.append(this.#art, this.#effects, this.#bar, this.#name);
  }

  get id(): string {
    return this.document.id ?? "";
  }
  get name(): string {
    return this.document.name;
  }
  get actor(): Actor | null {
    return this.document.actor;
  }
  get isOwner(): boolean {
    return this.document.isOwner;
  }
  get isVisible(): boolean {
    return !this.document.hidden || game.user.isGM;
  }
  get visible(): boolean {
    return this.isVisible;
  }
  get isTargeted(): boolean {
    return game.user.targets.has(this);
  }
  get w(): number {
    return this.#span(this.document.width, "sizeX");
  }
  get h(): number {
    return this.#span(this.document.height, "sizeY");
  }
  get center(): { x: number; y: number } {
    return { x: this.document.x + this.w / 2, y: this.document.y + this.h / 2 };
  }

  /** Hexes interlock from point to point, so that way each one after the first adds only three quarters. */
  #span(spaces: number, side: "sizeX" | "sizeY"): number {
    const { size = 0, [side]: first = 0 } = this.document.parent?.grid ?? {};
    return first === size ? spaces * size : (0.75 * spaces + 0.25) * first;
  }

  refresh(): this {
    this.renderFlags.set({});
    return this;
  }

  _applyRenderFlags(): void {
    const { refreshBars, redrawEffects } = this.#pending ?? {};
    this.#pending = undefined;
    if (this.destroyed) return;
    if (!this.isVisible) this.#releaseAndUntarget();
    this.#refresh();
    if (refreshBars) guarded(() => this.drawBars());
    if (redrawEffects) void this.drawEffects();
  }

  #refresh(): void {
    const { x, y, texture, hidden, disposition, name } = this.document;
    const element = this._element;
    Object.assign(element.style, { left: `${x}px`, top: `${y}px`, width: `${this.w}px`, height: `${this.h}px` });
    Object.assign(element, {
      hidden: !this.isVisible,
      ariaLabel: name || "Token",
      ariaPressed: String(this.controlled),
    });
    element.style.zIndex = String(this.document.sort || "");
    element.dataset.side = SIDES[disposition];
    element.classList.toggle("unseen", hidden);
    element.classList.toggle("targeted", this.isTargeted);
    const src = texture.src ?? CONST.DEFAULT_TOKEN;
    if (this.#art.getAttribute("src") !== src) this.#art.src = src;
    this.mesh.angle = this.document.lockRotation ? 0 : this.document.rotation;
    this.mesh.tint = 0xff_ff_ff;
    this.#name.textContent = name;
    canvas.tokens?._hud.refresh(this);
    Hooks.callAll("refreshToken", this);
  }

  drawBars(): void {
    const bar = this.document._drawnBar;
    const { NONE, HOVER, ALWAYS } = CONST.TOKEN_DISPLAY_MODES;
    const mode = this.document.displayBars;
    this.#bar.hidden = !bar || !(mode === ALWAYS || mode === HOVER || (mode !== NONE && this.isOwner));
    if (!bar || this.#bar.hidden) return;
    this.#bar.dataset.value = String(bar.value);
    this.#bar.style.setProperty("--full", String(Math.max(0, Math.min(1, bar.value / bar.max || 0))));
  }

  async drawEffects(): Promise<void> {
    const icons = (this.actor?.temporaryEffects ?? []).map((effect) => {
      const overlay = effect.getFlag("core", "overlay") ? "overlay" : null;
      return h("img", {
        src: effect.img,
        alt: effect.name,
        class: overlay,
        "data-status": [...effect.statuses].join(" "),
      });
    });
    this.#effects.replaceChildren(...icons);
  }

  control({ releaseOthers = true } = {}): boolean {
    if (!this.isOwner) return false;
    for (const other of releaseOthers ? (canvas.tokens?.controlled ?? []) : []) if (other !== this) other.release();
    this.#setControlled(true);
    return true;
  }

  release(): boolean {
    this.#setControlled(false);
    return true;
  }

  #setControlled(controlled: boolean): void {
    if (controlled === this.controlled) return;
    this.controlled = controlled;
    this.#refresh();
    Hooks.callAll("controlToken", this, controlled);
  }

  setTarget(targeted = true, { releaseOthers = true } = {}): void {
    const { targets } = game.user;
    for (const other of releaseOthers ? targets : [])
      if (other !== this) other.setTarget(false, { releaseOthers: false });
    if (targeted === this.isTargeted) return;
    targets[targeted ? "add" : "delete"](this);
    this.#refresh();
    Hooks.callAll("targetToken", game.user, this, targeted);
  }

  #releaseAndUntarget(): void {
    this.release();
    this.setTarget(false, { releaseOthers: false });
  }

  _destroy(): void {
    this.#releaseAndUntarget();
    this.destroyed = this.mesh.destroyed = true;
    this._element.remove();
    canvas.tokens?._forget(this);
  }
}
