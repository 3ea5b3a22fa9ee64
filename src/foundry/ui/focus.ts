export function focusFirstControl(window: HTMLElement): void {
  const content = window.querySelector(".window-content");
  (
    content?.querySelector<HTMLElement>("[autofocus]") ??
    content?.querySelector<HTMLElement>("input, select, button:enabled")
  )?.focus();
}

/** Call it as a window opens. The result gives the focus back once it has closed, unless something else has taken it. */
export function rememberFocus(): () => void {
  const opener = document.activeElement as HTMLElement | null;
  return () => {
    if (document.activeElement === document.body) opener?.focus();
  };
}
