import DOMPurify from "dompurify";
import { type Data, isPlain } from "../../shared/objects.ts";

export type Child = Node | string | false | null | undefined;
type Attributes = Record<string, string | number | boolean | null | undefined | ((event: never) => unknown)>;

/** Builds an element. Strings become text, `onclick` and the like become listeners, and false is left out. */
export function h<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[K] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value as EventListener);
    else if (value || value === 0 || value === "") element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...children.filter((child): child is Node | string => Boolean(child)));
  return element;
}

export function icon(name: string): HTMLElement {
  return h("i", { class: `fa-solid fa-${name}`, "aria-hidden": "true" });
}

export function button(attributes: Attributes, ...children: Child[]): HTMLButtonElement {
  return h("button", { type: "button", ...attributes }, ...children);
}

export function iconButton(name: string, label: string, attributes: Attributes = {}): HTMLButtonElement {
  return button({ class: "icon", "aria-label": label, "data-tooltip-text": label, ...attributes }, icon(name));
}

export function select(attributes: Attributes, choices: Record<string, string>, chosen: string): HTMLSelectElement {
  const options = Object.entries(choices).map(([value, label]) =>
    h("option", { value, selected: value === chosen }, label),
  );
  return h("select", attributes, ...options);
}

export function labelled(label: string, control: HTMLElement): HTMLElement {
  return h("label", { class: "form-group" }, h("span", {}, label), control);
}

/** Redraws a container and keeps the keyboard on the control with the same `data-key`. */
export function redraw(container: HTMLElement, ...children: Child[]): void {
  const key = container.querySelector<HTMLElement>(":focus")?.dataset.key;
  container.replaceChildren(...h("div", {}, ...children).childNodes);
  if (key) container.querySelector<HTMLElement>(`[data-key="${CSS.escape(key)}"]`)?.focus();
}

/** Drops scripts, event attributes, styles and inline SVG. */
export function cleanHTML(html: string): string {
  if (!html.includes("<")) return html;
  return DOMPurify.sanitize(html, { USE_PROFILES: { html: true }, FORBID_TAGS: ["style"] });
}

export function setDragData(event: DragEvent, data: Data): void {
  event.dataTransfer?.setData("text/plain", JSON.stringify(data));
}

export function getDragEventData(event: DragEvent): Data {
  try {
    const data: unknown = JSON.parse(event.dataTransfer?.getData("text/plain") ?? "");
    return isPlain(data) ? data : {};
  } catch {
    return {};
  }
}

export function allowDrop(event: DragEvent): void {
  event.preventDefault();
}

/** Follows the pointer from a press until it is released. */
export function followPointer(
  start: PointerEvent,
  move: (dx: number, dy: number) => void,
  end?: (dx: number, dy: number) => void,
): void {
  const done = new AbortController();
  const offset = ({ clientX, clientY }: PointerEvent): [number, number] => [
    clientX - start.clientX,
    clientY - start.clientY,
  ];
  addEventListener("pointermove", (event) => move(...offset(event)), { signal: done.signal });
  const release = (event: PointerEvent): void => {
    done.abort();
    end?.(...offset(event));
  };
  addEventListener("pointerup", release, { signal: done.signal });
}
