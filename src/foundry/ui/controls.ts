import { attempt } from "../words.ts";

export type Handler = (control: HTMLElement, event: Event) => unknown;

/** The value of `data-NAME` on an element or its nearest ancestor that has one. */
export function dataOf(element: HTMLElement, name: string): string | undefined {
  return element.closest<HTMLElement>(`[data-${name}]`)?.getAttribute(`data-${name}`) ?? undefined;
}

export function valueOf(control: HTMLElement): string | boolean {
  const { type, checked, value } = control as HTMLInputElement;
  return type === "checkbox" ? checked : value;
}

const ATTRIBUTES = { click: "data-click", change: "data-change" } as const;

/** Routes `data-click` and `data-change` under a root, however often its insides are redrawn. */
export function listen(
  root: HTMLElement,
  type: keyof typeof ATTRIBUTES,
  handlers: Readonly<Record<string, Handler>>,
): void {
  const attribute = ATTRIBUTES[type];
  root.addEventListener(type, (event) => {
    const control = (event.target as HTMLElement).closest<HTMLElement>(`[${attribute}]`);
    const handler = control && handlers[control.getAttribute(attribute)!];
    if (!handler) return;
    event.stopPropagation();
    if (type === "click") event.preventDefault();
    // The second click of a double click would land on whatever the first one brought up.
    if ((event as MouseEvent).detail > 1 && !control.hasAttribute("data-repeats")) return;
    attempt(() => handler(control, event));
  });
  // So would a held key.
  if (type === "click")
    root.addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault());
}
