const CONTROLS = "input, select, textarea, button, summary, a, [tabindex]";
const TEXT_FIELDS = "input[type=text], input[type=search], textarea";

/** The elements that match `selector`, each under a key that finds it again after a redraw. */
function keyed<E extends HTMLElement>(part: HTMLElement, selector: string): Map<string, E> {
  const counts = new Map<string, number>();
  const entries = [...part.querySelectorAll<E>(selector)].map((element): [string, E] => {
    const { action, path, option } = element.dataset;
    const item = element.closest<HTMLElement>("[data-item-id]")?.dataset.itemId;
    const kind = [element.tagName, element.getAttribute("name"), action, path, option, item].join();
    counts.set(kind, (counts.get(kind) ?? 0) + 1);
    return [`${kind} ${counts.get(kind)}`, element];
  });
  return new Map(entries);
}

function keepText(old: HTMLInputElement, fresh: HTMLInputElement, focused: boolean): void {
  // Text that was typed and left stays too, until the window has a new value for that field.
  if (old.value !== old.defaultValue && (focused || old.defaultValue === fresh.defaultValue)) fresh.value = old.value;
  if (!focused) return;
  fresh.setSelectionRange(old.selectionStart, old.selectionEnd);
  if (fresh.value === fresh.defaultValue) return;
  // A browser reports a change only for text that was typed into this very element.
  const done = new AbortController();
  const report = (): unknown => fresh.dispatchEvent(new Event("change", { bubbles: true }));
  fresh.addEventListener("change", () => done.abort());
  fresh.addEventListener("blur", report, { signal: done.signal });
  fresh.addEventListener("keydown", ({ key }) => key === "Enter" && report(), { signal: done.signal });
}

/**
 * Core's redraw keeps only the scrolling, and the focus of a named control. The result of this also carries over typed
 * text, open folds and the focus of any control, from a part that is about to be replaced.
 */
export function keepPartState(prior: HTMLElement): (fresh: HTMLElement) => void {
  const focused = prior.ownerDocument.activeElement;
  prior.toggleAttribute("data-replaced", true);
  return (part) => {
    const folds = keyed<HTMLDetailsElement>(part, "details");
    for (const [key, old] of keyed<HTMLDetailsElement>(prior, "details"))
      folds.get(key)?.toggleAttribute("open", old.open);
    const controls = keyed<HTMLInputElement>(part, CONTROLS);
    for (const [key, old] of keyed<HTMLInputElement>(prior, CONTROLS)) {
      const fresh = controls.get(key);
      if (old === focused) fresh?.focus({ preventScroll: true });
      if (fresh && old.matches(TEXT_FIELDS) && !fresh.readOnly) keepText(old, fresh, old === focused);
    }
  };
}

function statusOf(part: HTMLElement): string {
  return [...part.querySelectorAll("[aria-live], [role=status]")].map(({ textContent }) => textContent).join(" ");
}

/** A screen reader ignores a live region that was replaced, so its new text goes to one that stays in the window. */
export function announceChanges(window: HTMLElement, prior: HTMLElement, fresh: HTMLElement): void {
  const status = statusOf(fresh);
  if (status === statusOf(prior)) return;
  const region =
    window.querySelector(":scope > .tempo-unseen") ??
    window.appendChild(Object.assign(document.createElement("div"), { className: "tempo-unseen", ariaLive: "polite" }));
  requestAnimationFrame(() => (region.textContent = status));
}
