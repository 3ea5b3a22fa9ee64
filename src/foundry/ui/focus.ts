import { onHook } from "../hooks.ts";

/** What can stand in for a control that has gone. */
const PANELS = "[tabindex], .application, .tempo-board, #sidebar";
/** Our own panels, and the windows of Foundry's that were opened from them. */
const OURS = ".tempo, [data-tempo-opened]";
const MOST_REMEMBERED = 12;
/** In milliseconds. A window that shows later than this after a click was not opened by it. */
const TIME_TO_OPEN = 5000;

function focusPanel(panel: HTMLElement): void {
  if (!panel.hasAttribute("tabindex")) panel.tabIndex = -1;
  panel.focus({ preventScroll: true });
}

/** Leaves the focus alone if it is in the window already. */
export function focusWindow(window: HTMLElement): void {
  window.toggleAttribute("data-tempo-opened", true);
  if (!window.contains(window.ownerDocument.activeElement)) focusPanel(window);
}

export function focusFirstControl(window: HTMLElement): void {
  const visible = (selector: string): HTMLElement | undefined =>
    [...window.querySelectorAll<HTMLElement>(`.window-content ${selector}`)].find((one) => one.checkVisibility());
  const first = visible("[autofocus]") ?? visible(":is(input, select, textarea, button):enabled");
  // On a touch screen a field with the focus brings up the keyboard, over the buttons.
  if (matchMedia("(pointer: coarse)").matches && first?.matches("input, textarea")) focusPanel(window);
  else first?.focus();
  focusWindow(window);
}

/** A window takes the focus when a click in ours opens it, and one of ours when a click in any panel does. */
function focusOpenedWindows(): void {
  let click: { readonly isOurs: boolean; readonly at: number } | undefined;
  const noteClick = ({ target }: Event): void => {
    const isOurs = (target as Element).closest(OURS) !== null;
    const inPanel = isOurs || (target as Element).closest(".application, #sidebar, #context-menu");
    click = inPanel ? { isOurs, at: Date.now() } : undefined;
  };
  document.addEventListener("click", noteClick, { capture: true });
  // Whoever has gone on to type keeps the focus.
  document.addEventListener("input", () => (click = undefined), { capture: true });
  onHook(
    "renderApplicationV2",
    (_app: unknown, element: HTMLElement, _context: unknown, options?: { force?: boolean }) => {
      if (!options?.force || !click || Date.now() - click.at > TIME_TO_OPEN || !element.matches(".application")) return;
      if (click.isOurs || element.matches(".tempo")) focusWindow(element);
    },
  );
}

/** A control, and then the panels around it, from the inside out. */
function placesOf(control: HTMLElement): HTMLElement[] {
  const panel = control.parentElement?.closest<HTMLElement>(PANELS);
  return panel ? [control, ...placesOf(panel)] : [control];
}

/**
 * When a control of ours is removed or disabled with the focus on it, the focus goes to the panel around it, or back
 * to where it was before. It never goes to a new button, which the next key would press.
 */
function catchLostFocus(): void {
  let recent: HTMLElement[][] = [];
  const isUsable = (place: HTMLElement): boolean => place.checkVisibility() && !place.matches(":disabled");
  const observer = new MutationObserver(() => {
    const last = recent[0]?.[0];
    const isLost = last && (!last.isConnected || last.matches(":disabled"));
    if (!isLost || (document.activeElement !== document.body && document.activeElement !== last)) return;
    const place = recent.flat().find(isUsable) ?? document.getElementById("sidebar");
    observer.disconnect();
    if (place?.matches(PANELS)) focusPanel(place);
    else place?.focus({ preventScroll: true });
  });
  document.addEventListener("focusin", ({ target }) => {
    const places = placesOf(target as HTMLElement);
    // One entry for each window, so that a long stay in one does not push out the window that opened it.
    recent = [places, ...recent.filter((old) => old.at(-1) !== places.at(-1))].slice(0, MOST_REMEMBERED);
    if ((target as Element).closest(OURS))
      observer.observe(document.body, { childList: true, subtree: true, attributeFilter: ["disabled"] });
    else observer.disconnect();
  });
  // Whoever clicks on the map means the focus to leave.
  document.addEventListener("pointerdown", ({ target }) => {
    if (!(target as Element).closest(".tempo, .application")) observer.disconnect();
  });
}

export function keepFocus(): void {
  focusOpenedWindows();
  catchLostFocus();
}

/** Call it as a window opens. The result gives the focus back once it has closed, unless something else has taken it. */
export function rememberFocus(): () => void {
  const opener = document.activeElement as HTMLElement | null;
  return () => {
    if (document.activeElement === document.body) opener?.focus();
  };
}
