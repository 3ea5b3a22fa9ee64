import { cleanHTML, h } from "../core/dom.ts";

const DELAY_MS = 500;
const GAP = 6;

/** `data-tooltip` is a language key or HTML, as in Foundry. `data-tooltip-text` is plain text. */
export function activateTooltips(): void {
  const tip = h("div", { id: "tooltip", role: "tooltip", hidden: true });
  document.querySelector("main")?.append(tip);
  let timer: ReturnType<typeof setTimeout> | undefined;

  const show = (owner: HTMLElement): void => {
    const { tooltipText, tooltip } = owner.dataset;
    if (tooltip) tip.innerHTML = cleanHTML(game.i18n.localize(tooltip));
    else tip.textContent = tooltipText ?? owner.ariaLabel;
    tip.hidden = !owner.isConnected || !tip.textContent;
    const { left, width, top, bottom } = owner.getBoundingClientRect();
    const below = bottom + GAP + tip.offsetHeight < innerHeight;
    tip.style.left = `${Math.max(0, Math.min(innerWidth - tip.offsetWidth, left + (width - tip.offsetWidth) / 2))}px`;
    tip.style.top = `${below ? bottom + GAP : top - GAP - tip.offsetHeight}px`;
  };
  for (const type of ["pointerover", "pointerdown", "keydown"]) {
    addEventListener(type, ({ target }) => {
      clearTimeout(timer);
      tip.hidden = true;
      const owner =
        type === "pointerover" && (target as Element).closest<HTMLElement>("[data-tooltip], [data-tooltip-text]");
      if (owner) timer = setTimeout(() => show(owner), DELAY_MS);
    });
  }
}
