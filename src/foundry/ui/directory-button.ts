import { onHook } from "../hooks.ts";
import { attempt, t } from "../words.ts";

function made<K extends keyof HTMLElementTagNameMap>(tag: K, className: string): HTMLElementTagNameMap[K] {
  return Object.assign(document.createElement(tag), { className });
}

interface Placing {
  readonly tab?: "Actor" | "Item" | "Compendium";
  /** Players get the button too. */
  readonly everyone?: boolean;
}

/** A button for the GM, in a row of our own under core's buttons in a sidebar tab. `label` is a language key. */
export function addDirectoryButton(
  id: string,
  icon: string,
  label: string,
  use: () => unknown,
  { tab = "Actor", everyone = false }: Placing = {},
): void {
  onHook(`render${tab}Directory`, (_directory: unknown, html: HTMLElement) => {
    const actions = html.querySelector(".header-actions");
    // Core often redraws the list alone, and leaves the header as it was.
    if (!(everyone || game.user.isGM) || !actions || html.querySelector(`[data-tempo-tool="${id}"]`)) return;
    const row =
      html.querySelector(".tempo-directory-tools") ??
      actions.insertAdjacentElement("afterend", made("div", "tempo-directory-tools action-buttons flexrow"))!;
    const button = Object.assign(made("button", ""), { type: "button" });
    button.dataset.tempoTool = id;
    button.append(Object.assign(made("i", `fa-solid ${icon}`), { inert: true, ariaHidden: "true" }), t(label));
    button.addEventListener("click", () => attempt(use));
    row.append(button);
  });
}
