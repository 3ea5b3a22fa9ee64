export function focusFirstControl(window: HTMLElement): void {
  const content = window.querySelector(".window-content");
  (
    content?.querySelector<HTMLElement>("[autofocus]") ??
    content?.querySelector<HTMLElement>("input, select, button:enabled")
  )?.focus();
}

/** What can stand in for a control that has gone. */
const PANELS = "[tabindex], .application, .tempo-board, #sidebar";
const MOST_REMEMBERED = 12;

export function focusPanel(panel: HTMLElement): void {
  if (!panel.hasAttribute("tabindex")) panel.tabIndex = -1;
  panel.focus({ preventScroll: true });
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
export function keepFocus(): void {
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
    recent = [placesOf(target as HTMLElement), ...recent.filter(([one]) => one !== target)].slice(0, MOST_REMEMBERED);
    if ((target as Element).closest(".tempo, [data-tempo-opened]"))
      observer.observe(document.body, { childList: true, subtree: true, attributeFilter: ["disabled"] });
    else observer.disconnect();
  });
  // Whoever clicks on the map means the focus to leave.
  document.addEventListener("pointerdown", ({ target }) => {
    if (!(target as Element).closest(".tempo, .application")) observer.disconnect();
  });
}

/** Call it as a window opens. The result gives the focus back once it has closed, unless something else has taken it. */
export function rememberFocus(): () => void {
  const opener = document.activeElement as HTMLElement | null;
  return () => {
    if (document.activeElement === document.body) opener?.focus();
  };
}
