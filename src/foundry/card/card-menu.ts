import { onHook } from "../hooks.ts";
import { contextMenuEntry, type MenuEntry } from "../ui/context-menu.ts";

function undoButton(message: HTMLElement): HTMLElement | null {
  return message.querySelector(".tempo-undo");
}

/** What we add to a chat message's context menu. */
const CARD_MENU: MenuEntry[] = [
  {
    label: "card.undo",
    icon: "fa-rotate-left",
    visible: (message) => undoButton(message) !== null,
    use: (message) => undoButton(message)?.click(),
  },
];

export function registerCardMenu(): void {
  onHook("getChatMessageContextOptions", (_log: unknown, entries: object[]) =>
    entries.push(...CARD_MENU.map(contextMenuEntry)),
  );
}
