import { attempt } from "../words.ts";
import { forgetDrawings, redrawLive } from "./live.ts";

/** The value of `data-NAME` on an element or its nearest ancestor that has one. */
export function dataOf(element: HTMLElement, name: string): string | undefined {
  return element.closest<HTMLElement>(`[data-${name}]`)?.getAttribute(`data-${name}`) ?? undefined;
}

export function valueOf(control: HTMLElement): string | boolean {
  const { type, checked, value } = control as HTMLInputElement;
  return type === "checkbox" ? checked : value;
}

/** For what is drawn in place: a redraw leaves the control alone until its change is saved, and puts it back if that is refused. */
export async function whileSaving(control: HTMLElement, save: () => unknown): Promise<void> {
  control.toggleAttribute("data-saving", true);
  try {
    await save();
  } finally {
    control.toggleAttribute("data-saving", false);
    forgetDrawings();
    redrawLive();
  }
}

/** The control with this `name` under `root`. */
export function fieldIn(root: HTMLElement, name: string): HTMLInputElement {
  return root.querySelector<HTMLInputElement>(`[name="${name}"]`)!;
}

/** Makes each of an application's `actions` show a Refusal as a notice. Core does not look at what they return. */
export function guardActions<Options extends { actions: object }>(options: Options): Options {
  const guarded = Object.entries(options.actions).map(([name, action]: [string, unknown]): [string, unknown] => {
    if (typeof action !== "function") return [name, action];
    return [
      name,
      function (this: unknown, event: Event, target: HTMLElement): void {
        // Core opens in a new tab every link whose click reaches the document.
        if (target.matches("a[href]")) {
          event.preventDefault();
          event.stopPropagation();
        }
        attempt(() => action.call(this, event, target));
      },
    ];
  });
  return Object.assign(options, { actions: Object.fromEntries(guarded) });
}

/**
 * Drops the second click of a double click, and the repeats of a held Enter: they would land on whatever the first one
 * brought up. A button with `data-repeats` takes them all.
 */
export function ignoreRepeats(root: HTMLElement): void {
  const drop = (event: Event): void => {
    if (!(event.target as Element).closest("button:not([data-repeats]), a[data-action], input[type=text]")) return;
    event.preventDefault();
    event.stopPropagation();
  };
  root.addEventListener("click", (event) => event.detail > 1 && drop(event), { capture: true });
  root.addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && drop(event), { capture: true });
}

/** The handler of a `data-action`, as an application's `actions` holds it. */
export type Action = (event: MouseEvent, target: HTMLElement) => Promise<void> | void;

/** A chat card is no application, and the chat log's `actions` miss a popped-out message, so each card listens itself. */
export function addCardListener(card: HTMLElement, actions: Readonly<Record<string, Action>>): void {
  ignoreRepeats(card);
  card.addEventListener("click", (event) => {
    const target = (event.target as Element).closest<HTMLElement>("[data-action]");
    const action = target && actions[target.dataset.action!];
    if (!action) return;
    event.stopPropagation();
    attempt(() => action(event, target));
  });
}

export type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;
