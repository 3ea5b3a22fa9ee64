import { type Field, type Fields, isShown, readValue, readValues, type Values } from "../../core/fields.ts";
import { newQueue } from "../../core/queue.ts";
import { t, translate } from "../words.ts";
import { dataOf, listen, valueOf } from "./controls.ts";

/** A set of fields on a form, and where its values live. */
export interface Block {
  /** The prefix of its language keys: a ruleset's id, or `sheet`. */
  readonly words: string;
  readonly fields: Fields;
  readonly values: Values;
  /** Gets only the field that changed, so that a form never writes back anything stale. */
  save(changes: Values): unknown;
}

function fieldView(words: string, field: Field, name: string, path: string, value: unknown): object {
  const common = {
    path,
    label: t(`${words}.field.${name}`),
    hint: translate(`${words}.fieldHint.${name}`),
    type: field.type,
  };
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
        rows: (value as Values[]).map((row, index) => fieldViews(words, field.fields, row, `${path}.${index}.`)),
      };
    default:
      return { ...common, value: Array.isArray(value) ? value.join(", ") : value };
  }
}

function fieldViews(words: string, fields: Fields, values: Values, path = ""): object[] {
  return Object.entries(fields)
    .filter(([, field]) => isShown(field, values))
    .map(([name, field]) => fieldView(words, field, name, path + name, values[name]));
}

/** For the `tempo-fields` partial. */
export function blockView(name: string, { words, fields, values }: Omit<Block, "save">): object | undefined {
  return Object.keys(fields).length > 0 ? { name, fields: fieldViews(words, fields, values) } : undefined;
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
    const { words, fields } = await this.#blockNamed(dataOf(control, "block")!);
    const path = pathOf(control);
    const value = readTyped(control, fieldAt(fields, path), t(`${words}.field.${path.at(-1)}`));
    await this.#apply(control, () => () => value);
  }

  addRow(button: HTMLElement): Promise<void> {
    return this.#apply(button, ({ words }) => (field, old, name) => {
      const row = field.type === "rows" ? readValues(field.fields) : {};
      return readValue(field, [...(old as Values[]), row], t(`${words}.field.${name}`));
    });
  }

  removeRow(button: HTMLElement): Promise<void> {
    const row = Number(button.dataset.row);
    return this.#apply(button, () => (_field, old) => (old as Values[]).filter((_, at) => at !== row));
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

/** The `actions` for the buttons of a list of rows, in an application that has a `fields` editor. */
export const FIELD_ACTIONS = {
  addRow(this: { fields: FieldEditor }, _event: Event, button: HTMLElement): Promise<void> {
    return this.fields.addRow(button);
  },
  removeRow(this: { fields: FieldEditor }, _event: Event, button: HTMLElement): Promise<void> {
    return this.fields.removeRow(button);
  },
};

function pathOf(control: HTMLElement): string[] {
  return dataOf(control, "path")!.split(".");
}

export function bindFields(root: HTMLElement, blockNamed: (name: string) => Block | Promise<Block>): void {
  const fields = new FieldEditor(blockNamed);
  listen(root, "change", { field: (control) => fields.change(control) });
  listen(root, "click", { addRow: (button) => fields.addRow(button), removeRow: (button) => fields.removeRow(button) });
}
