import morphdom from "morphdom";
import { templatePath } from "../system.ts";

const PARTIALS = ["entry", "prompts", "option", "sub-options", "fields", "field", "move", "row", "notes", "portrait"];

let loading: Promise<unknown> | undefined;

export function loadPartials(): Promise<unknown> {
  const paths = Object.fromEntries(PARTIALS.map((name) => [`tempo-${name}`, templatePath(`parts/${name}`)]));
  return (loading ??= foundry.applications.handlebars.loadTemplates(paths));
}

export async function render(template: string, context: object): Promise<string> {
  await loadPartials();
  return foundry.applications.handlebars.renderTemplate(templatePath(template), context as Record<string, unknown>);
}

function isBeingTyped(element: HTMLElement): boolean {
  const { value, defaultValue, type } = element as HTMLInputElement;
  return (
    element === element.ownerDocument.activeElement &&
    element.matches("input, textarea") &&
    type !== "checkbox" &&
    value !== defaultValue
  );
}

function isSameControl(from: HTMLElement, to: HTMLElement): boolean {
  return [...to.attributes].every(({ name, value }) => !name.startsWith("data-") || from.getAttribute(name) === value);
}

/** Changes only what differs, so focus, typed text, scroll and open folds stay as they are during a fight. */
export function morph(container: HTMLElement, html: string): void {
  morphdom(container, `<div>${html}</div>`, {
    childrenOnly: true,
    // An element with `data-own` looks after its own insides, and is replaced when that value changes.
    getNodeKey: (node) => (node as Partial<HTMLElement>).dataset?.own || (node as HTMLElement).id,
    onBeforeElUpdated(from, to) {
      // `data-kept` marks the place of an element that has not changed.
      if (to.hasAttribute("data-kept")) return false;
      if ((from.dataset.own !== undefined && to.dataset.own !== undefined) || isBeingTyped(from)) return false;
      if (from.hasAttribute("data-saving") && isSameControl(from, to)) return false;
      if (from.matches("details")) to.toggleAttribute("open", from.hasAttribute("open"));
      return true;
    },
  });
}
