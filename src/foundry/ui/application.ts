import { attempted } from "../words.ts";
import { type Control, dataOf, guardActions, ignoreRepeats } from "./controls.ts";
import type { FieldEditor } from "./fields.ts";
import { focusFirstControl, rememberFocus } from "./focus.ts";
import { whileLive } from "./live.ts";
import { announceChanges, keepPartState } from "./part-state.ts";
import { loadPartials } from "./render.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

export type WindowOptions = foundry.applications.api.ApplicationV2.DefaultOptions;
export type Parts = Record<string, foundry.applications.api.HandlebarsApplicationMixin.HandlebarsTemplatePart>;
export type { Control };
type FormConfig = foundry.applications.api.ApplicationV2.FormConfiguration;

/** The mixin's class, with the few members that we extend. Its full type is too much for the compiler. */
declare class HandlebarsApplication extends ApplicationV2<object> {
  protected _preSyncPartState(partId: string, fresh: HTMLElement, prior: HTMLElement, state: object): void;
  protected _syncPartState(partId: string, fresh: HTMLElement, prior: HTMLElement, state: object): void;
}

/** What `withParts` adds. */
export declare class PartsApplication extends HandlebarsApplication {
  protected readonly live: boolean;
  protected readonly fields?: FieldEditor;
  get isOpen(): boolean;
  protected _onChangeControl(control: Control): unknown;
}

/**
 * Core's Handlebars mixin, and more: a Refusal from an action, a change or the form's handler is shown as a notice, a
 * double click acts once, and a redraw keeps what is being typed.
 */
export function withParts(application: unknown): unknown {
  const Base = HandlebarsApplicationMixin(
    application as typeof ApplicationV2,
  ) as unknown as typeof HandlebarsApplication;
  return class TempoParts extends Base {
    static override DEFAULT_OPTIONS: WindowOptions = {
      actions: { addRow: TempoParts.#addRow, removeRow: TempoParts.#removeRow },
    };

    /** Whether it is redrawn whenever a fight changes. */
    readonly live: boolean = false;
    /** Saves the fields of the `tempo-fields` partial, in a window that has any. */
    readonly fields?: FieldEditor;
    /** Redraws wait for this, so that the click or key that is under way still finds its control. */
    #hold?: Promise<unknown>;
    #changeRefused = false;
    /** Each part's markup as it was last drawn. */
    readonly #drawn = new Map<string, string>();
    #submitting = false;

    /** Core's `rendered` is false during each redraw as well. */
    get isOpen(): boolean {
      return this.state > ApplicationV2.RENDER_STATES.NONE;
    }

    /** Called when a control changes, after which the window is redrawn. */
    _onChangeControl(_control: Control): unknown {
      return undefined;
    }

    protected override _initializeApplicationOptions(
      options: never,
    ): foundry.applications.api.ApplicationV2.Configuration {
      return guardActions(super._initializeApplicationOptions(options));
    }

    protected override async _preFirstRender(context: never, options: never): Promise<void> {
      await super._preFirstRender(context, options);
      await loadPartials();
    }

    protected override async _preRender(context: never, options: never): Promise<void> {
      await super._preRender(context, options);
      await this.#hold;
    }

    protected override async _onFirstRender(context: never, options: never): Promise<void> {
      await super._onFirstRender(context, options);
      // A click between its controls leaves the focus in the window.
      this.element.tabIndex = -1;
      ignoreRepeats(this.element);
      this.element.addEventListener("pointerdown", (event) => this.#onPress(event));
      if (this.live) whileLive(() => this.isOpen && (void this.render({ ifChanged: true } as never), true));
    }

    /** A live redraw leaves an unchanged part alone, or every blow in the fight would close an open list. */
    protected override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: never): void {
      const { ifChanged } = options as { ifChanged?: boolean };
      const changed = Object.entries(parts).filter(
        ([id, part]) => !ifChanged || this.#drawn.get(id) !== part.outerHTML,
      );
      for (const [id, part] of changed) this.#drawn.set(id, part.outerHTML);
      super._replaceHTML(Object.fromEntries(changed), content, options);
    }

    protected override _preSyncPartState(id: string, fresh: HTMLElement, prior: HTMLElement, state: PartState): void {
      super._preSyncPartState(id, fresh, prior, state);
      state.restore = keepPartState(prior);
    }

    protected override _syncPartState(id: string, fresh: HTMLElement, prior: HTMLElement, state: PartState): void {
      super._syncPartState(id, fresh, prior, state);
      state.restore?.(fresh);
      announceChanges(this.element, prior, fresh);
    }

    protected override _onChangeForm(config: FormConfig, event: Event): void {
      const control = event.target as Control;
      // Chromium reports a change in a half-typed field when a redraw removes it.
      if (!control.isConnected || control.closest("[data-replaced]")) return;
      // A sheet's form takes its named fields. Every other control saves itself.
      if (config.submitOnChange && control.closest("[name]")) return super._onChangeForm(config, event);
      this.#drawn.delete(dataOf(control, "application-part") ?? "");
      this.#hold = Promise.all([this.#hold, new Promise((resolve) => setTimeout(resolve))]);
      void attempted(async () => {
        try {
          await (control.dataset.path ? this.fields?.change(control) : this._onChangeControl(control));
        } catch (error) {
          this.#changeRefused = true;
          void this.#hold?.then(() => (this.#changeRefused = false));
          throw error;
        } finally {
          void this.render();
        }
      });
    }

    /** A refused form stays open, as it was filled in. So does one whose last change was refused by the same key or click. */
    protected override async _onSubmitForm(config: FormConfig, event: Event): Promise<void> {
      const handler: FormConfig["handler"] = async (...args) => {
        if (this.#submitting || this.#changeRefused) return;
        this.#submitting = Boolean(config.closeOnSubmit);
        await attempted(async () => {
          await config.handler?.apply(this, args);
          if (config.closeOnSubmit) await this.close({ animate: false });
        }).finally(() => (this.#submitting = false));
      };
      await super._onSubmitForm({ ...config, handler, closeOnSubmit: false }, event);
    }

    #onPress({ target, button }: PointerEvent): void {
      // A select's open list reports no release.
      if (button !== 0 || (target as Element).closest("select")) return;
      const done = new AbortController();
      this.#hold = new Promise((resolve) => {
        const release = (): void => (done.abort(), void setTimeout(resolve));
        for (const type of ["pointerup", "pointercancel"])
          this.element.ownerDocument.addEventListener(type, release, { capture: true, signal: done.signal });
      });
    }

    static async #addRow(this: TempoParts, _event: Event, target: HTMLElement): Promise<void> {
      await this.fields?.addRow(target);
      await this.render();
    }

    static async #removeRow(this: TempoParts, _event: Event, target: HTMLElement): Promise<void> {
      await this.fields?.removeRow(target);
      await this.render();
    }
  };
}

/** The base of our forms and tools. The window takes the focus, and gives it back. */
export class TempoApplication extends (withParts(ApplicationV2) as typeof PartsApplication) {
  static override DEFAULT_OPTIONS: WindowOptions = {
    tag: "form",
    classes: ["tempo", "tempo-window"],
    position: { width: 380, height: "auto" },
  };

  /** Parts that a redraw leaves alone, such as a box being typed in, unless it names them. */
  protected readonly staticParts: readonly string[] = [];
  #returnFocus?: () => void;

  /** Shows the window, in place of any other with the same id. */
  async open(): Promise<this> {
    await foundry.applications.instances.get(this.id)?.close({ animate: false });
    return this.render({ force: true });
  }

  /** Redraws the static parts too. */
  renderAll(): Promise<this> {
    return this.render({ parts: Object.keys((this.constructor as unknown as { PARTS: Parts }).PARTS) });
  }

  protected override _configureRenderOptions(options: { parts?: string[]; isFirstRender?: boolean }): void {
    const named = options.parts;
    super._configureRenderOptions(options);
    if (!named && !options.isFirstRender) options.parts = options.parts!.filter((id) => !this.staticParts.includes(id));
  }

  protected override async _preFirstRender(context: never, options: never): Promise<void> {
    this.#returnFocus = rememberFocus();
    await super._preFirstRender(context, options);
  }

  protected override async _onFirstRender(context: never, options: never): Promise<void> {
    await super._onFirstRender(context, options);
    focusFirstControl(this.element);
  }

  /** A window that has grown is moved up, to stay on the screen. */
  protected override async _onRender(context: never, options: never): Promise<void> {
    await super._onRender(context, options);
    const { isFirstRender, ifChanged } = options as { isFirstRender?: boolean; ifChanged?: boolean };
    if (isFirstRender || ifChanged) return;
    const below = this.element.getBoundingClientRect().bottom - innerHeight;
    if (below > 0) this.setPosition({ top: Math.max(0, this.position.top - below) });
  }

  /** For `_prepareContext`, when what the window shows no longer exists. */
  protected _closeEmpty(): object {
    void this.close({ animate: false });
    return {};
  }

  protected override _onClose(options: never): void {
    super._onClose(options);
    this.#returnFocus?.();
  }
}

interface PartState {
  restore?: (fresh: HTMLElement) => void;
}
