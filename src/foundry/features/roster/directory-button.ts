import { onHook } from "../../hooks.ts";
import { attempt, t } from "../../words.ts";

function made<K extends keyof HTMLElementTagNameMap>(tag: K, className: string): HTMLElementTagNameMap[K] {
  return Object.assign(document.createElement(tag), { className });
}

/** A button for the GM, in a row of our own under core's buttons in the Actors tab. `label` is a language key. */
export function addDirectoryButton(id: string, icon: string, label: string, use: () => unknown): void {
  onHook("renderActorDirectory", (_directory: unknown, html: HTMLElement) => {
    const actions = html.querySelector(".header-actions");
    // Core often redraws the list alone, and leaves the header as it was.
    if (!game.user.isGM || !actions || html.querySelector(`[data-tempo-tool="${id}"]`)) return;
    const row =
      html.querySelector(".tempo-directory-tools") ??
      actions.insertAdjacentElement("afterend", made("div", "tempo-directory-tools action-buttons flexrow"))!;
    const button = Object.assign(made("button", ""), { type: "button" });
    button.dataset.tempoTool = id;
    button.append(Object.assign(made("i", `fa-solid ${icon}`), { inert: true }), t(label));
    button.addEventListener("click", () => attempt(use));
    row.append(button);
  });
}
