const LONG_PRESS_MS = 450;

/** A finger cannot hover, so holding a button or a select's label shows its details, and chooses nothing. */
export function addLongPress(root: HTMLElement): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let held: Element | undefined;
  root.addEventListener("pointerdown", ({ target, pointerType }) => {
    const pressed = target as Element;
    // The link to the rule shows only while its button is held.
    if (pressed.closest("a")) return;
    held?.removeAttribute("data-held");
    held = undefined;
    const owner = pointerType !== "mouse" && pressed.closest(".tempo-choice, .tempo-sub-options label");
    if (owner) timer = setTimeout(() => (held = owner).setAttribute("data-held", ""), LONG_PRESS_MS);
  });
  for (const type of ["pointerup", "pointercancel"]) root.addEventListener(type, () => clearTimeout(timer));
  const drop = (event: MouseEvent): void => {
    const pressed = event.target as Element;
    const byKey = event.type === "click" && event.detail === 0;
    if (byKey || !held?.contains(pressed) || pressed.closest("a")) return;
    event.preventDefault();
    event.stopPropagation();
  };
  for (const type of ["click", "contextmenu"] as const) root.addEventListener(type, drop, { capture: true });
}
