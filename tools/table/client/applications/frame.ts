import { followPointer, h, iconButton } from "../core/dom.ts";
import type { ApplicationV2 } from "./application.ts";
import type { Position } from "./options.ts";

export interface WindowParts {
  header?: HTMLElement;
  title?: HTMLElement;
  close?: HTMLElement;
  content?: HTMLElement;
}

/** Fills a window with its title bar, its content area and the handles that move and resize it. */
export function buildFrame(app: ApplicationV2, element: HTMLElement): WindowParts {
  const { icon, contentTag, contentClasses, resizable } = app.options.window;
  const title = h("h1", { class: "window-title", id: `${app.id}-title` });
  const close = iconButton("xmark", "Close Window", { class: "header-control icon", "data-action": "close" });
  const extras = app
    ._getHeaderControls()
    .filter(({ visible = true }) => (typeof visible === "function" ? visible.call(app) : visible))
    .map(({ action, icon, label }) => {
      const control = iconButton("", game.i18n.localize(label), {
        class: "header-control icon",
        "data-action": action,
      });
      control.firstElementChild?.setAttribute("class", icon);
      return control;
    });
  const emblem = icon && h("i", { class: `window-icon ${icon}`, "aria-hidden": "true" });
  const header = h("div", { class: "window-header" }, emblem, title, ...extras, close);
  const content = h(contentTag as "section", { class: ["window-content", ...contentClasses].join(" ") });
  const handle = resizable && h("div", { class: "window-resize-handle" });
  element.append(header, content, ...(handle ? [handle] : []));
  // A form cannot take the role of a dialog, and is a landmark of its own once it has a name.
  if (!element.matches("form, dialog")) element.role = "dialog";
  element.setAttribute("aria-labelledby", title.id);

  element.addEventListener("pointerdown", (event) => {
    app.bringToFront();
    const target = event.target as HTMLElement;
    const { left, top, width, height } = element.getBoundingClientRect();
    if (target === handle)
      followPointer(event, (dx, dy) => app.setPosition({ width: width + dx, height: height + dy }));
    else if (header.contains(target) && !target.closest("button")) {
      followPointer(event, (dx, dy) => app.setPosition({ left: left + dx, top: top + dy }));
    }
  });
  return { header, title, close, content };
}

/** Sizes a window and keeps it on screen. One that has no place yet is centred. */
export function place(element: HTMLElement, position: Position): void {
  for (const side of ["width", "height"] as const) {
    element.style[side] = typeof position[side] === "number" ? `${position[side]}px` : "";
  }
  const within = (room: number, wanted = room / 2): number => Math.max(0, Math.min(room, wanted));
  position.left = within(innerWidth - element.offsetWidth, position.left);
  position.top = within(innerHeight - element.offsetHeight, position.top);
  element.style.left = `${position.left}px`;
  element.style.top = `${position.top}px`;
}
