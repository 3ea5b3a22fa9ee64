import { type NumberField, readValue, TEXT } from "../../core/fields.ts";
import { valueOf } from "../ui/controls.ts";
import { readTyped } from "../ui/fields.ts";
import { t } from "../words.ts";
import { descriptionOf, loadDescriptions } from "./descriptions.ts";

/** For the `tempo-notes` partial. `field` is an HTML field of the document's system data. */
export async function notesView(document: Actor | Item, field: string): Promise<object> {
  const source = (document.system as unknown as Record<string, string>)[field]!;
  const options = { secrets: document.isOwner, relativeTo: document };
  await loadDescriptions([document]);
  const shown = field === "description" ? descriptionOf(document) : source;
  const html = await foundry.applications.ux.TextEditor.implementation.enrichHTML(shown, options);
  return { name: `system.${field}`, source, html, uuid: document.uuid };
}

/** An emptied box keeps the old name. */
export function readName(document: Actor | Item, control: HTMLElement): string {
  const input = control as HTMLInputElement;
  const name = (readValue(TEXT, valueOf(control), t("sheet.name")) as string) || document.name;
  return (input.value = input.defaultValue = name);
}

/** Reads a box as Foundry's token bars do: "+5" and "-3" change the amount, within its range, and "=-3" sets it. */
export function readAmount(control: HTMLElement, field: NumberField, now: number, label: string): number {
  const input = control as HTMLInputElement;
  const typed = input.value.replace(/\s/g, "").replace(/^[−–]/, "-");
  const sum = Math.round((now + Number(typed)) * 100) / 100;
  const isChange = /^[+-]\d*\.?\d+$/.test(typed) && input.value !== input.defaultValue;
  input.value = isChange ? String(Math.max(field.min, Math.min(field.max, sum))) : typed.replace(/^=/, "");
  return readTyped(control, field, label) as number;
}
