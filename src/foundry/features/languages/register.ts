import { onHook } from "../../hooks.ts";
import { isOtherEdition } from "../../translated.ts";

/** Every language's compendia stay loaded, since links from other clients point into them. Only their rows go. */
export function register(): void {
  onHook("renderCompendiumDirectory", (_directory: unknown, html: HTMLElement) => {
    for (const row of html.querySelectorAll<HTMLElement>("[data-pack]"))
      if (isOtherEdition(row.dataset.pack!)) row.remove();
  });
}
