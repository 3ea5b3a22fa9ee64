/**
 * Core takes Tab (next token) and Space (pause) from every control but a field or a form's button. Tab is kept for our
 * controls always. Space is kept only by one that was reached by keyboard, so it never presses what was last clicked.
 */
export function keepKeys(): void {
  let byKeyboard = false;
  document.addEventListener("focusin", ({ target }) => (byKeyboard = (target as Element).matches(":focus-visible")));
  document.addEventListener("keydown", (event) => {
    const ours = event.key === "Tab" || (event.key === " " && byKeyboard);
    if (ours && (event.target as Element).closest(".tempo, .tempo-directory-tools")) event.stopPropagation();
  });
}
