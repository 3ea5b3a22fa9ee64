import type { Data } from "../../shared/objects.ts";
import { cleanHTML, h } from "../core/dom.ts";
import { DrawnApplication } from "./drawn.ts";
import { FormDataExtended } from "./form-data.ts";

interface DialogButton {
  action: string;
  label: string;
  icon?: string;
  class?: string;
  type?: "submit" | "button";
  default?: boolean;
  disabled?: boolean;
  callback?: (event: Event, button: HTMLButtonElement, dialog: DialogV2) => unknown;
}

interface DialogConfig extends Data {
  content?: string | HTMLElement;
  buttons?: DialogButton[];
  ok?: Partial<DialogButton>;
  yes?: Partial<DialogButton>;
  no?: Partial<DialogButton>;
  submit?: (result: unknown, dialog: DialogV2) => unknown;
  render?: (event: Event, dialog: DialogV2) => unknown;
  close?: (event: Event, dialog: DialogV2) => unknown;
}

export class DialogV2 extends DrawnApplication {
  static override DEFAULT_OPTIONS: Data = {
    id: "dialog-{id}",
    classes: ["dialog"],
    tag: "dialog",
    form: { closeOnSubmit: true },
  };

  /** Resolves with the result of the button's callback or else its action, and with null if it is dismissed. */
  static wait({ rejectClose, close, render, ...config }: DialogConfig = {}): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const submit = async (result: unknown, dialog: DialogV2): Promise<void> => {
        await config.submit?.(result, dialog);
        resolve(result);
      };
      const dialog = new this({ ...config, submit });
      dialog.addEventListener("render", (event) => void render?.(event, dialog));
      dialog.addEventListener("close", (event) => {
        const result = close?.(event, dialog);
        if (rejectClose) reject(new Error("Dialog was dismissed without pressing a button."));
        else resolve(result ?? null);
      });
      dialog.render({ force: true }).catch(reject);
    });
  }

  static confirm({ yes, no, buttons = [], ...config }: DialogConfig = {}): Promise<unknown> {
    const answers = [
      { action: "yes", label: "Yes", icon: "fa-solid fa-check", callback: () => true, ...yes },
      { action: "no", label: "No", icon: "fa-solid fa-xmark", default: true, callback: () => false, ...no },
    ];
    return this.wait({ position: { width: 400 }, ...config, buttons: [...answers, ...buttons] });
  }

  static prompt({ ok, buttons = [], ...config }: DialogConfig = {}): Promise<unknown> {
    const answer = { action: "ok", label: "Confirm", icon: "fa-solid fa-check", default: true, ...ok };
    return this.wait({ position: { width: 400 }, ...config, buttons: [answer, ...buttons] });
  }

  /** Resolves with the form's values, by the names of its controls. Dotted names are not expanded. */
  static input({ ok, ...config }: DialogConfig = {}): Promise<unknown> {
    const callback: DialogButton["callback"] = (_event, { form }) => form && new FormDataExtended(form).object;
    return this.prompt({ ...config, ok: { callback, ...ok } });
  }

  protected draw(): HTMLElement[] {
    const { content = "", buttons = [] } = this.options as DialogConfig;
    if (buttons.length === 0) throw new Error("You must define at least one entry in config.buttons.");
    if (typeof content !== "string" && (content.tagName !== "DIV" || content.attributes.length > 0))
      throw new Error("An element given as a dialog's content must be a <div> with no attributes.");
    const body = h("div", { class: "dialog-content standard-form" });
    // An element is passed on as its markup, so listeners on it are lost, as in Foundry.
    body.innerHTML = typeof content === "string" ? cleanHTML(content) : content.innerHTML;
    const usual = buttons.find((button) => button.default) ?? buttons[0];
    const controls = buttons.map((button) =>
      h(
        "button",
        {
          type: button.type ?? "submit",
          class: button.class,
          "data-action": button.action,
          autofocus: button === usual,
          disabled: button.disabled,
        },
        button.icon && h("i", { class: button.icon, "aria-hidden": "true" }),
        h("span", {}, game.i18n.localize(button.label)),
      ),
    );
    const onsubmit = (event: SubmitEvent): Promise<void> => this._onSubmit(event.submitter as HTMLButtonElement, event);
    return [
      h(
        "form",
        { class: "dialog-form standard-form", onsubmit },
        body,
        h("div", { class: "form-footer" }, ...controls),
      ),
    ];
  }

  /** A button acts on its click, so the browser never checks `required`, `min` or `max`. */
  override _onClickAction(event: MouseEvent, target: HTMLElement): void {
    if (target.matches(".dialog-form > .form-footer > button")) void this._onSubmit(target as HTMLButtonElement, event);
  }

  async _onSubmit(pressed: HTMLButtonElement, event: Event): Promise<void> {
    event.preventDefault();
    const { buttons = [], submit } = this.options as DialogConfig;
    const button = buttons.find(({ action }) => action === pressed.dataset.action);
    await submit?.((await button?.callback?.(event, pressed, this)) ?? button?.action, this);
    if (this.options.form.closeOnSubmit) await this.close();
  }

  override _insertElement(element: HTMLElement): void {
    super._insertElement(element);
    (element as HTMLDialogElement)[this.options.modal ? "showModal" : "show"]();
    element.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      event.stopPropagation();
      void this.close();
    });
  }

  override async _preClose(): Promise<void> {
    // Hands the focus back to where it was.
    (this.element as HTMLDialogElement).close();
  }
}
