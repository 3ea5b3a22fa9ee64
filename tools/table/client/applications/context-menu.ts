import { h } from "../core/dom.ts";
import { isV14 } from "../core/strict.ts";

type Condition = boolean | ((target: HTMLElement) => unknown);

/** V13 reads `name`, `condition` and `callback`. V14 reads `label`, `visible` and `onClick`. */
export interface ContextMenuEntry {
  name?: string;
  condition?: Condition;
  callback?: (target: HTMLElement) => unknown;
  label?: string;
  visible?: Condition;
  onClick?: (event: Event, target: HTMLElement) => unknown;
  icon?: string;
  classes?: string;
  group?: string;
}

export interface ContextMenuOptions {
  eventName?: string;
  fixed?: boolean;
  jQuery?: boolean;
  onOpen?: (target: HTMLElement) => unknown;
  onClose?: (target: HTMLElement) => unknown;
}

/** One of core's own entries, in the fields of the version that the table acts as. */
export function coreEntry(
  label: string,
  icon: string,
  visible: Condition,
  run: (target: HTMLElement) => unknown,
): ContextMenuEntry {
  return isV14()
    ? { label, icon: `fa-solid fa-${icon}`, visible, onClick: (_event, target) => run(target) }
    : { name: label, icon: `<i class="fa-solid fa-${icon}"></i>`, condition: visible, callback: run };
}

function labelOf({ name, label }: ContextMenuEntry): string {
  const text = isV14() ? label : name;
  if (text === undefined)
    throw new Error(`The menu entry "${name ?? label}" needs a ${isV14() ? "label on V14" : "name on V13"}.`);
  return game.i18n.localize(text);
}

function isVisible(entry: ContextMenuEntry, target: HTMLElement): boolean {
  const condition = (isV14() ? entry.visible : entry.condition) ?? true;
  return Boolean(typeof condition === "function" ? condition(target) : condition);
}

let openMenu: ContextMenu | undefined;

/** Closes the menu that is open, and says whether there was one. */
export function closeContextMenu(): boolean {
  const menu = openMenu;
  void menu?.close();
  return menu !== undefined;
}

/** Its entries take no keyboard focus: nothing public says that Foundry's do. */
export class ContextMenu {
  static readonly implementation = ContextMenu;
  menuItems: ContextMenuEntry[];
  element: HTMLElement | undefined;
  target: HTMLElement | undefined;
  readonly #options: ContextMenuOptions;

  constructor(
    container: HTMLElement,
    selector: string,
    menuItems: ContextMenuEntry[],
    options: ContextMenuOptions = {},
  ) {
    if (options.jQuery ?? !isV14()) throw new Error("A ContextMenu needs { jQuery: false }.");
    this.menuItems = menuItems;
    this.#options = options;
    container.addEventListener(options.eventName ?? "contextmenu", (event) => {
      const target = (event.target as Element).closest<HTMLElement>(selector);
      if (!target) return;
      event.preventDefault();
      event.stopImmediatePropagation();
      const isSecondClick = openMenu === this && this.target === target;
      closeContextMenu();
      if (isSecondClick) return;
      options.onOpen?.(target);
      void this.render(target, { event });
    });
  }

  async render(target: HTMLElement, { event }: { event?: Event } = {}): Promise<void> {
    closeContextMenu();
    const shown = this.menuItems.filter((entry) => isVisible(entry, target));
    if (shown.length === 0) return;
    const groups = [...Map.groupBy(shown, ({ group }) => group).values()];
    const items = groups.flat().map((entry) => this.#renderEntry(entry, target));
    const element = h("nav", { id: "context-menu" }, h("menu", { class: "context-items" }, ...items));
    [this.element, this.target, openMenu] = [element, target, this];
    target.classList.add("context");
    // A menu that is not fixed lives inside its target, and goes when the target is drawn again.
    (this.#options.fixed ? document.body : target).append(element);
    const { left, bottom } = target.getBoundingClientRect();
    const [x, y] = this.#options.fixed && event instanceof MouseEvent ? [event.clientX, event.clientY] : [left, bottom];
    element.style.left = `${Math.max(0, Math.min(x, innerWidth - element.offsetWidth))}px`;
    element.style.top = `${Math.max(0, Math.min(y, innerHeight - element.offsetHeight))}px`;
    document.addEventListener("click", closeContextMenu);
  }

  #renderEntry(entry: ContextMenuEntry, target: HTMLElement): HTMLElement {
    const onclick = (event: Event): void => {
      event.stopPropagation();
      if (isV14()) entry.onClick?.(event, target);
      else entry.callback?.(target);
      void this.close();
    };
    const item = h("li", { class: `context-item ${entry.classes ?? ""}`.trim(), onclick });
    const { icon = "" } = entry;
    // Only V14 takes a bare class name for an icon.
    if (isV14() && !icon.startsWith("<")) item.append(h("i", { class: icon }));
    else item.innerHTML = icon;
    item.append(h("span", {}, labelOf(entry)));
    return item;
  }

  async close(): Promise<void> {
    if (openMenu !== this || !this.target) return;
    openMenu = undefined;
    this.element?.remove();
    this.target.classList.remove("context");
    this.#options.onClose?.(this.target);
  }
}
