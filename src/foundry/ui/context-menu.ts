import { menuEntryFields } from "../version.ts";
import { attempt, t } from "../words.ts";

export interface MenuEntry {
  /** A language key, without the system's prefix. */
  readonly label: string;
  /** A Font Awesome name, such as `fa-trash`. */
  readonly icon: string;
  visible(target: HTMLElement): boolean;
  use(target: HTMLElement): unknown;
}

/** An entry for core's context menus. */
export function contextMenuEntry({ label, icon, visible, use }: MenuEntry): never {
  const fields = menuEntryFields(t(label), visible, (target) => attempt(() => use(target)));
  return { ...fields, icon: `<i class="fa-solid ${icon}" inert></i>` } as never;
}

/** Core's entries take no focus. This gives them the keys of an ordinary menu. */
function addKeys(menu: HTMLElement, button: HTMLElement): void {
  const items = [...menu.querySelectorAll<HTMLElement>(".context-item")];
  for (const item of items) Object.assign(item, { tabIndex: -1, role: "menuitem" }).parentElement!.role = "menu";
  items[0]?.focus({ preventScroll: true });
  menu.addEventListener("click", () => button.focus(), { capture: true });
  menu.addEventListener("keydown", (event) => {
    // Core closes the menu on Escape.
    if (event.key === "Escape") return button.focus();
    const item = event.target as HTMLElement;
    const step = { ArrowDown: 1, ArrowUp: -1, Tab: event.shiftKey ? -1 : 1 }[event.key];
    if (step) items.at((items.indexOf(item) + step) % items.length)!.focus();
    else if (event.key !== "Enter" && event.key !== " ") return;
    else if (!event.repeat) item.click();
    event.preventDefault();
    event.stopPropagation();
  });
}

/** The action of a button that opens the context menu of the row or card that it is in. */
export function openContextMenu(event: Event, button: HTMLElement): void {
  // Core closes its menu at any click that reaches the document.
  event.stopPropagation();
  const { left: clientX, bottom: clientY } = button.getBoundingClientRect();
  button.dispatchEvent(new PointerEvent("contextmenu", { bubbles: true, cancelable: true, clientX, clientY }));
  requestAnimationFrame(() => {
    const menu = button.ownerDocument.getElementById("context-menu");
    if (menu) addKeys(menu, button);
  });
}
