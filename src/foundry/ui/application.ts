import { attempted } from "../words.ts";
import { guardActions, ignoreRepeats } from "./controls.ts";
import type { FieldEditor } from "./fields.ts";
import { focusFirstControl, rememberFocus } from "./focus.ts";
import { whileLive } from "./live.ts";
import { keepPartState } from "./part-state.ts";
import { loadPartials } from "./render.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

export type WindowOptions = foundry.applications.api.ApplicationV2.DefaultOptions;
export type Parts = Record<string, foundry.applications.api.HandlebarsApplicationMixin.HandlebarsTemplatePart>;
/** A form control that has just changed. */
export type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;
type FormConfig = foundry.applications.api.ApplicationV2.FormConfiguration;

/** The mixin's class, with the few members that we extend. Its full type is too much for the compiler. */
declare class HandlebarsApplication extends ApplicationV2<object> {
  protected _preSyncPartState(partId: string, fresh: HTMLElement, prior: HTMLElement, state: object): void;
  protected _syncPartState(partId: string, fresh: HTMLElement, prior: HTMLElement, state: object): void;
}
const Base = HandlebarsApplicationMixin(ApplicationV2) as unknown as typeof HandlebarsApplication;

/**
 * The base of our forms and tools. To core's behaviour it adds: a Refusal from an action, a change or the form's handler
 * is shown as a notice, a double click acts once, the window takes the focus and gives it back, and a redraw keeps what
 * is being typed.
 */
export class TempoApplication extends Base {
  static override DEFAULT_OPTIONS: WindowOptions = {
    tag: "form",
    classes: ["tempo", "tempo-window"],
    position: { width: 380, height: "auto" },
    actions: { addRow: TempoApplication.#addRow, removeRow: TempoApplication.#removeRow },
  };

  /** Whether it is redrawn whenever a fight changes. */
  protected readonly live: boolean = false;
  /** Saves the fields of the `tempo-fields` partial, in a window that has any. */
  protected readonly fields?: FieldEditor;
  #returnFocus?: () => void;
  #pressed?: Promise<unknown>;
  #submitting = false;

  /** Core's `rendered` is false during each redraw as well. */
  get isOpen(): boolean {
    return this.state > ApplicationV2.RENDER_STATES.NONE;
  }

  /** Shows the window, in place of any other with the same id. */
  async open(): Promise<this> {
    await foundry.applications.instances.get(this.id)?.close({ animate: false });
    return this.render({ force: true });
  }

  /** Called when a control changes, after which the window is redrawn. */
  protected _onChangeControl(_control: Control): unknown {
    return undefined;
  }

  protected override _initializeApplicationOptions(
    options: never,
  ): foundry.applications.api.ApplicationV2.Configuration {
    return guardActions(super._initializeApplicationOptions(options));
  }

  protected override async _preFirstRender(context: never, options: never): Promise<void> {
    await super._preFirstRender(context, options);
    this.#returnFocus = rememberFocus();
    await loadPartials();
  }

  protected override async _preRender(context: never, options: never): Promise<void> {
    await super._preRender(context, options);
    // Replacing a button between its press and its release would swallow the click.
    await this.#pressed;
  }

  protected override async _onFirstRender(context: never, options: never): Promise<void> {
    await super._onFirstRender(context, options);
    ignoreRepeats(this.element);
    this.element.addEventListener("pointerdown", (event) => this.#onPress(event));
    focusFirstControl(this.element);
    if (this.live) whileLive(() => this.isOpen && (void this.render(), true));
  }

  protected override _onClose(options: never): void {
    super._onClose(options);
    this.#returnFocus?.();
  }

  protected override _preSyncPartState(id: string, fresh: HTMLElement, prior: HTMLElement, state: PartState): void {
    super._preSyncPartState(id, fresh, prior, state);
    state.restore = keepPartState(prior);
  }

  protected override _syncPartState(id: string, fresh: HTMLElement, prior: HTMLElement, state: PartState): void {
    super._syncPartState(id, fresh, prior, state);
    state.restore?.(fresh);
  }

  protected override _onChangeForm(config: FormConfig, event: Event): void {
    const control = event.target as Control;
    // Chromium reports a change in a half-typed field when a redraw removes it.
    if (control.closest("[data-replaced]")) return;
    super._onChangeForm(config, event);
    void attempted(() => (control.dataset.path ? this.fields?.change(control) : this._onChangeControl(control))).then(
      () => this.render(),
    );
  }

  /** A refused form stays open, as it was filled in. */
  protected override async _onSubmitForm(config: FormConfig, event: Event): Promise<void> {
    const handler: FormConfig["handler"] = async (...args) => {
      if (this.#submitting) return;
      this.#submitting = Boolean(config.closeOnSubmit);
      await attempted(async () => {
        await config.handler?.apply(this, args);
        if (config.closeOnSubmit) await this.close({ animate: false });
      }).finally(() => (this.#submitting = false));
    };
    await super._onSubmitForm({ ...config, handler, closeOnSubmit: false }, event);
  }

  #onPress({ target, button }: PointerEvent): void {
    // An open list reports no release.
    if (button !== 0 || (target as Element).closest("select")) return;
    const done = new AbortController();
    this.#pressed = new Promise((resolve) => {
      const release = (): void => (done.abort(), void setTimeout(resolve));
      for (const type of ["pointerup", "pointercancel"])
        this.element.ownerDocument.addEventListener(type, release, { capture: true, signal: done.signal });
    });
  }

  static async #addRow(this: TempoApplication, _event: Event, target: HTMLElement): Promise<void> {
    await this.fields?.addRow(target);
    await this.render();
  }

  static async #removeRow(this: TempoApplication, _event: Event, target: HTMLElement): Promise<void> {
    await this.fields?.removeRow(target);
    await this.render();
  }
}

interface PartState {
  restore?: (fresh: HTMLElement) => void;
}
