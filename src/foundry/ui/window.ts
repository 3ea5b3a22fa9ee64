import { listen } from "./controls.ts";
import { draw, whileLive } from "./live.ts";
import { render } from "./render.ts";

const { ApplicationV2 } = foundry.applications.api;

export interface WindowPlan {
  /** A second window with the same id replaces the first. */
  readonly id: string;
  /** A language key, without the system's prefix. */
  readonly title: string;
  readonly template: string;
  readonly width?: number;
  readonly height?: number;
  /** It opens at the top left, clear of the prompts. */
  readonly corner?: boolean;
  /** It is redrawn whenever a fight changes. */
  readonly live?: boolean;
  /** Undefined closes the window. */
  context(): Promise<object | undefined> | object | undefined;
  /** Called once, with the element that everything is drawn in. */
  bind?(root: HTMLElement, window: TempoWindow): void;
  closed?(): void;
}

/** Every window that is not a document's sheet. */
export class TempoWindow extends ApplicationV2 {
  readonly #plan: WindowPlan;
  #opener?: HTMLElement;

  constructor(plan: WindowPlan) {
    super({
      id: `tempo-${plan.id}`,
      classes: ["tempo", "tempo-window"],
      window: { title: `TEMPO.${plan.title}`, resizable: plan.height !== undefined },
      position: { width: plan.width ?? 380, height: plan.height ?? "auto", ...(plan.corner && { left: 110, top: 60 }) },
    });
    this.#plan = plan;
  }

  /** Core's `rendered` is false during each redraw as well. */
  get isOpen(): boolean {
    return this.state > ApplicationV2.RENDER_STATES.NONE;
  }

  protected override async _renderHTML(): Promise<string | undefined> {
    const context = await this.#plan.context();
    return context && render(this.#plan.template, context);
  }

  protected override _replaceHTML(
    html: string | undefined,
    content: HTMLElement,
    { isFirstRender }: { isFirstRender?: boolean },
  ): void {
    if (html === undefined) return void this.close();
    draw(content, html);
    if (!isFirstRender) return;
    this.#plan.bind?.(content, this);
    if (this.#plan.live) whileLive(() => this.isOpen && (void this.render(), true));
  }

  protected override _onClose(): void {
    this.#plan.closed?.();
    if (this.#opener?.isConnected) this.#opener.focus();
  }

  async open(): Promise<this> {
    await foundry.applications.instances.get(this.id)?.close({ animate: false });
    this.#opener = document.activeElement as HTMLElement;
    await this.render({ force: true });
    if (!this.rendered) return this;
    const content = this.element.querySelector(".window-content");
    (
      content?.querySelector<HTMLElement>("[autofocus]") ??
      content?.querySelector<HTMLElement>("input, select, button:enabled")
    )?.focus();
    return this;
  }
}

export function openWindow(plan: WindowPlan): Promise<TempoWindow> {
  return new TempoWindow(plan).open();
}

/**
 * A window that ends with a click on a `data-click="reply"` button, or Enter in a field. `read` makes the result; if it
 * throws a Refusal the user is told, and the window stays. Closing it gives undefined.
 */
export function ask<T>(
  plan: Omit<WindowPlan, "closed">,
  read: (button: HTMLElement, root: HTMLElement) => T,
): Promise<T | undefined> {
  return new Promise((resolve, reject) => {
    const bind = (root: HTMLElement, window: TempoWindow): void => {
      plan.bind?.(root, window);
      const reply = async (button: HTMLElement): Promise<void> => {
        resolve(read(button, root));
        await window.close({ animate: false });
      };
      listen(root, "click", { reply, cancel: () => window.close() });
      root.addEventListener("keydown", (event) => {
        if (event.key !== "Enter" || !(event.target as HTMLElement).matches("input")) return;
        // The focus goes back to the button that opened this, and the same key would press it.
        event.preventDefault();
        root.querySelector<HTMLElement>('[data-click="reply"]')?.click();
      });
    };
    openWindow({ ...plan, bind, closed: () => resolve(undefined) }).catch(reject);
  });
}

export function fieldIn(root: HTMLElement, name: string): HTMLInputElement {
  return root.querySelector<HTMLInputElement>(`[name="${name}"]`)!;
}

/** `title` is a language key; the others are the words themselves. */
export async function confirm(title: string, text: string, yes: string): Promise<boolean> {
  return (
    (await ask({ id: "confirm", title, template: "confirm", context: () => ({ text, yes }) }, () => true)) ?? false
  );
}
