import { readValue, TEXT } from "../../core/fields.ts";
import { hashOf } from "../../referee/hash.ts";
import { RULESETS } from "../../rulesets/index.ts";
import { change } from "../documents/writes.ts";
import { type Control, valueOf, whileSaving } from "../ui/controls.ts";
import { attempt, t } from "../words.ts";

/** Only the picture and the description are named fields. Everything else saves itself, one value at a time. */
export const SHEET_OPTIONS = { window: { resizable: true }, form: { submitOnChange: true } };

export async function notesView(document: Actor | Item, source: string): Promise<object> {
  const options = { secrets: document.isOwner, relativeTo: document };
  const html = await foundry.applications.ux.TextEditor.implementation.enrichHTML(source, options);
  return { source, html, key: `notes-${hashOf(source).slice(0, 12)}`, uuid: document.uuid };
}

export function rulesetChoices(current: string): object[] {
  return RULESETS.map(({ id }) => ({ id, label: t(`${id}.name`), selected: id === current }));
}

/** Saves a control that has no `name`. False for a named one, which is left to the sheet's form. */
export function saveUnnamed({ target }: Event, save: (control: Control) => unknown): boolean {
  const control = target as Control;
  if (control.closest("[name]")) return false;
  attempt(() => (control.type === "text" ? save(control) : whileSaving(control, () => save(control))));
  return true;
}

export function rename(document: Actor | Item, control: HTMLElement): Promise<void> | undefined {
  const input = control as HTMLInputElement;
  const name = (readValue(TEXT, valueOf(control), t("sheet.name")) as string) || document.name;
  input.value = input.defaultValue = name;
  return change(document, { name });
}

export async function openSheet(
  document: { readonly sheet: unknown } | null | undefined,
  options: object = {},
): Promise<void> {
  const sheet = document?.sheet as { render(options: object): Promise<unknown> } | null | undefined;
  await sheet?.render({ force: true, ...options });
}
