import { type Field, type Fields, isShown, readValue, readValues, type Values } from "../../core/fields.ts";
import { newQueue } from "../../core/queue.ts";
import type { Pick } from "../../core/sheet-rules.ts";
import { t, translate, words as inWords } from "../words.ts";
import { dataOf, valueOf } from "./controls.ts";

/** A set of fields on a form, and where its values live. */
export interface Block {
  /** The prefix of its language keys: a ruleset's id, or `sheet`. */
  readonly words: string;
  readonly fields: Fields;
  readonly values: Values;
  /** By field name, the list from which an identifier is picked. */
  readonly picks?: Readonly<Record<string, readonly Pick[]>>;
  /** The names of the fields that are not shown, in rows too. */
  readonly hidden?: readonly string[];
  /** What an empty text field stands for. */
  placeholder?(name: string, siblings: Values): string | undefined;
  /** What a new row has besides its defaults. */
  newRow?(fields: Fields): Values;
  /** Gets only the field that changed, so that a form never writes back anything stale. */
  save(changes: Values): unknown;
}

type ShownBlock = Omit<Block, "save">;

/** An identifier in words. One that nothing is known by is at least spelled as words. */
export function pickName(picks: readonly Pick[], id: string): string {
  const pick = picks.find((one) => one.id === id);
  return pick ? inWords(pick.label) : id.replaceAll("-", " ");
}

/** What is stored stays in the list, even if nothing is known by that name. */
function picksView(picks: readonly Pick[], chosen: readonly string[]): object[] {
  return [...new Set([...picks.map(({ id }) => id), ...chosen])].map((id) => ({
    id,
    label: pickName(picks, id),
    selected: chosen.includes(id),
  }));
}

function fieldView(block: ShownBlock, field: Field, name: string, path: string, value: unknown): object {
  const { words } = block;
  const picks = block.picks?.[name];
  const common = {
    path,
    label: t(`${words}.field.${name}`),
    hint: picks ? undefined : translate(`${words}.fieldHint.${name}`),
    type: field.type,
  };
  if (picks && field.type === "identifiers") return { ...common, picks: picksView(picks, value as string[]) };
  if (picks && field.type === "identifier") {
    const none = { id: "", label: t("sheet.noneNeeded") };
    return { ...common, choices: [none, ...picksView(picks, value ? [value as string] : [])] };
  }
  switch (field.type) {
    case "flag":
      return { ...common, isFlag: true, value };
    case "choice":
      return {
        ...common,
        choices: field.choices.map((id) => ({ id, label: t(`${words}.choice.${id}`), selected: id === value })),
      };
    case "rows":
      return {
        ...common,
        isRows: true,
        rows: (value as Values[]).map((row, index) => fieldViews(block, field.fields, row, `${path}.${index}.`)),
      };
    default:
      return { ...common, value: Array.isArray(value) ? value.join(", ") : value };
  }
}

function fieldViews(block: ShownBlock, fields: Fields, values: Values, path = ""): object[] {
  return Object.entries(fields)
    .filter(([name, field]) => isShown(field, values) && !block.hidden?.includes(name))
    .map(([name, field]) => ({
      ...fieldView(block, field, name, path + name, values[name]),
      placeholder: block.placeholder?.(name, values),
    }));
}

/** For the `tempo-fields` partial. */
export function blockView(name: string, block: ShownBlock): object | undefined {
  const { fields, values } = block;
  return Object.keys(fields).length > 0 ? { name, fields: fieldViews(block, fields, values) } : undefined;
}

type Edit = (field: Field, old: unknown, name: string) => unknown;

/** The one top-level value that holds `path`, with `edit` applied at its end. */
function edited(fields: Fields, values: Values, [name = "", index, ...rest]: readonly string[], edit: Edit): Values {
  const field = fields[name]!;
  if (field.type !== "rows" || index === undefined) return { [name]: edit(field, values[name], name) };
  const rows = (values[name] as Values[]).map((row, at) =>
    at === Number(index) ? { ...row, ...edited(field.fields, row, rest, edit) } : row,
  );
  return { [name]: rows };
}

/** Reads what was typed, or puts the old text back and throws the reason. */
export function readTyped(control: HTMLElement, field: Field, label: string): unknown {
  const input = control as HTMLInputElement;
  try {
    const value = readValue(field, valueOf(control), label);
    if (input.type === "text") input.defaultValue = input.value;
    return value;
  } catch (error) {
    input.value = input.defaultValue;
    throw error;
  }
}

function fieldAt(fields: Fields, [name = "", , ...rest]: readonly string[]): Field {
  const field = fields[name]!;
  return field.type === "rows" && rest.length > 0 ? fieldAt(field.fields, rest) : field;
}

/** Saves what the user does to the fields of the `tempo-fields` partial. */
export class FieldEditor {
  readonly #blockNamed: (name: string) => Block | Promise<Block>;
  readonly #inTurn = newQueue();

  constructor(blockNamed: (name: string) => Block | Promise<Block>) {
    this.#blockNamed = blockNamed;
  }

  async change(control: HTMLElement): Promise<void> {
    if ("toggles" in control.dataset) return this.#toggle(control as HTMLInputElement);
    const { words, fields } = await this.#blockNamed(dataOf(control, "block")!);
    const path = pathOf(control);
    const value = readTyped(control, fieldAt(fields, path), t(`${words}.field.${path.at(-1)}`));
    await this.#apply(control, () => () => value);
  }

  addRow(button: HTMLElement): Promise<void> {
    return this.#apply(button, ({ words, newRow }) => (field, old, name) => {
      const row = field.type === "rows" ? readValues(field.fields, newRow?.(field.fields)) : {};
      return readValue(field, [...(old as Values[]), row], t(`${words}.field.${name}`));
    });
  }

  removeRow(button: HTMLElement): Promise<void> {
    const row = Number(button.dataset.row);
    return this.#apply(button, () => (_field, old) => (old as Values[]).filter((_, at) => at !== row));
  }

  /** Adds an identifier to its list, or takes it out. */
  #toggle(control: HTMLInputElement): Promise<void> {
    const { value } = control;
    const adds = value !== "" && (control.type !== "checkbox" || control.checked);
    const others = (old: unknown): string[] => (old as string[]).filter((id) => id !== value);
    return this.#apply(control, () => (_field, old) => (adds ? [...others(old), value] : others(old)));
  }

  /** A list of rows is saved whole, so each edit waits for the last, or it would write the old rows back. */
  #apply(control: HTMLElement, edit: (block: Block) => Edit): Promise<void> {
    const [name, path] = [dataOf(control, "block")!, pathOf(control)];
    return this.#inTurn(async () => {
      const block = await this.#blockNamed(name);
      await block.save(edited(block.fields, block.values, path, edit(block)));
    });
  }
}

function pathOf(control: HTMLElement): string[] {
  return dataOf(control, "path")!.split(".");
}
