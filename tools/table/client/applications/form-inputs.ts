import type { Data } from "../../shared/objects.ts";
import { h } from "../core/dom.ts";
import { BooleanField, type DataField, HTMLField, NumberField, StringField } from "../data/fields.ts";

/** The options of the helpers `formInput` and `formGroup`. */
export interface InputConfig {
  name?: string;
  value?: string | number | boolean | null;
  id?: string;
  rootId?: string;
  label?: string;
  hint?: string;
  localize?: boolean;
  disabled?: boolean;
  placeholder?: string;
  classes?: string;
  choices?: unknown;
}

function translate(text: string, { localize }: InputConfig): string {
  return localize ? game.i18n.localize(text) : text;
}

function optionsFor(field: DataField, choices: unknown, config: InputConfig): HTMLElement[] {
  const known = (typeof choices === "function" ? (choices as () => unknown)() : choices) as Data | unknown[];
  const entries = Array.isArray(known) ? known.map((value) => [String(value), value] as const) : Object.entries(known);
  const options = entries.map(([value, entry]) => {
    const label = String(typeof entry === "object" ? (entry as Data).label : entry);
    return h("option", { value, selected: value === String(config.value) }, translate(label, config));
  });
  return field.options.blank || !field.required ? [h("option", { value: "" }), ...options] : options;
}

/** The control for a field of a data model, named by the field's path. */
export function formInput(field: DataField, config: InputConfig = {}): HTMLElement {
  const { name = field.fieldPath, value = "", id, disabled, placeholder, classes } = config;
  const shared = { name, id, disabled, placeholder, class: classes };
  const { choices = field.options.choices } = config;
  const isNumber = field instanceof NumberField;
  if (choices)
    return h("select", { ...shared, "data-dtype": isNumber && "Number" }, ...optionsFor(field, choices, config));
  if (field instanceof BooleanField) return h("input", { ...shared, type: "checkbox", checked: Boolean(value) });
  if (isNumber) {
    const { min, max, integer } = field.options;
    return h("input", { ...shared, type: "number", value, min, max, step: integer ? 1 : "any" });
  }
  if (field instanceof StringField && !(field instanceof HTMLField))
    return h("input", { ...shared, type: "text", value });
  throw new Error(`The practice table has no form input for ${field.fieldPath}.`);
}

/** The control with its label and hint. Only an `id` or a `rootId` ties the label to the control. */
export function formGroup(field: DataField, config: InputConfig = {}): HTMLElement {
  const { label = field.label || field.fieldPath, hint = field.hint, rootId, name = field.fieldPath } = config;
  const id = config.id ?? (rootId && `${rootId}-${name}`);
  return h(
    "div",
    { class: `form-group ${config.classes ?? ""}`.trim() },
    h("label", { for: id }, translate(label, config)),
    h("div", { class: "form-fields" }, formInput(field, { ...config, id, classes: undefined })),
    hint && h("p", { class: "hint" }, translate(hint, config)),
  );
}
