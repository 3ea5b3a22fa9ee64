import Handlebars from "handlebars/dist/cjs/handlebars.js";
import { type Data, escapeHTML, isPlain } from "../../shared/objects.ts";
import type { DataField } from "../data/fields.ts";
import footer from "../templates/combat-footer.hbs?raw";
import header from "../templates/combat-header.hbs?raw";
import tracker from "../templates/combat-tracker.hbs?raw";
import tabs from "../templates/tab-navigation.hbs?raw";
import { formGroup, formInput } from "./form-inputs.ts";

export { Handlebars };
type Template = (context: unknown, options?: object) => string;

const CORE_TEMPLATES: Record<string, string> = {
  "templates/sidebar/tabs/combat/header.hbs": header,
  "templates/sidebar/tabs/combat/tracker.hbs": tracker,
  "templates/sidebar/tabs/combat/footer.hbs": footer,
  "templates/generic/tab-navigation.hbs": tabs,
};
const loaded = new Map<string, Promise<Template>>();

async function compile(path: string): Promise<Template> {
  if (CORE_TEMPLATES[path]) return Handlebars.compile(CORE_TEMPLATES[path]);
  const response = await fetch(path);
  if (!response.ok) throw new Error(`The template ${path} does not exist.`);
  return Handlebars.compile(await response.text());
}

/** Every loaded template is also a partial, under its id or else its path. */
export async function getTemplate(path: string, id = path): Promise<Template> {
  if (!loaded.has(id)) loaded.set(id, compile(path));
  const template = await (loaded.get(id) as Promise<Template>);
  Handlebars.registerPartial(id, template);
  return template;
}

export function loadTemplates(paths: string[] | Record<string, string>): Promise<Template[]> {
  return Promise.all(Object.entries(paths).map(([id, path]) => getTemplate(path, Array.isArray(paths) ? path : id)));
}

export async function renderTemplate(path: string, data: unknown = {}): Promise<string> {
  return (await getTemplate(path))(data, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
}

function selectOptions(choices: object, { hash }: { hash: Data }): Handlebars.SafeString {
  const { selected, blank, localize, valueAttr, labelAttr = "label" } = hash;
  const chosen = (selected instanceof Set ? [...(selected as Set<unknown>)] : [selected].flat()).map(String);
  const options = Object.entries(choices).map(([key, entry]: [string, unknown]) => {
    if (!isPlain(entry)) return { value: key, label: entry };
    const fallback = Array.isArray(choices) ? (entry.value ?? key) : key;
    return {
      ...entry,
      value: typeof valueAttr === "string" ? entry[valueAttr] : fallback,
      label: entry[String(labelAttr)],
    };
  }) as Data[];
  if (typeof blank === "string") options.unshift({ value: "", label: blank });
  const html = options.map(({ value, label, disabled, selected: preset }) => {
    const state = `${preset || chosen.includes(String(value)) ? " selected" : ""}${disabled ? " disabled" : ""}`;
    const text = localize ? game.i18n.localize(String(label)) : String(label);
    return `<option value="${escapeHTML(String(value))}"${state}>${escapeHTML(text)}</option>`;
  });
  return new Handlebars.SafeString(html.join(""));
}

// A helper hides a value of the same name, so Foundry's other helpers must be known by name at least.
const UNKNOWN = "colorPicker editor filePicker formField numberInput radioBoxes rangePicker select timeSince";
for (const name of UNKNOWN.split(" ")) {
  Handlebars.registerHelper(name, () => {
    throw new Error(`"${name}" is a helper in Foundry, and the practice table does not have it.`);
  });
}

Handlebars.registerHelper({
  selectOptions,
  formInput: (field: DataField, { hash }: { hash: Data }) =>
    new Handlebars.SafeString(formInput(field, hash).outerHTML),
  formGroup: (field: DataField, { hash }: { hash: Data }) =>
    new Handlebars.SafeString(formGroup(field, hash).outerHTML),
  localize: (key: unknown, { hash }: { hash: Data }) =>
    Object.keys(hash).length > 0 ? game.i18n.format(String(key), hash) : game.i18n.localize(String(key)),
  numberFormat: (value: unknown, { hash }: { hash: Data }) =>
    `${hash.sign && Number(value) >= 0 ? "+" : ""}${Number(value).toFixed(Number(hash.decimals ?? 0))}`,
  checked: (value: unknown) => (value ? "checked" : ""),
  disabled: (value: unknown) => (value ? "disabled" : ""),
  // Its result is not escaped, as in Foundry.
  concat: (...values: unknown[]) => new Handlebars.SafeString(values.slice(0, -1).join("")),
  ifThen: (test: unknown, yes: unknown, no: unknown) => (test ? yes : no),
  object: ({ hash }: { hash: Data }) => hash,
  eq: (a: unknown, b: unknown) => a === b,
  ne: (a: unknown, b: unknown) => a !== b,
  lt: (a: number, b: number) => a < b,
  gt: (a: number, b: number) => a > b,
  lte: (a: number, b: number) => a <= b,
  gte: (a: number, b: number) => a >= b,
  not: (value: unknown) => !value,
  and: (...values: unknown[]) => values.slice(0, -1).every(Boolean),
  or: (...values: unknown[]) => values.slice(0, -1).some(Boolean),
} as Handlebars.HelperDeclareSpec);
