import { Refusal, say } from "./text.ts";

interface Shown {
  /** Sheets show the field only while a sibling field holds one of these values. */
  readonly when?: Readonly<Record<string, readonly (string | boolean)[]>>;
  /** An import that gives this field, and leaves a sibling choice open, takes this value for the choice. */
  readonly suggests?: Readonly<Record<string, string>>;
  /** The sibling field whose value counts while this one is 0 or empty. */
  readonly otherwise?: string;
}

export interface NumberField extends Shown {
  readonly type: "whole" | "decimal";
  readonly initial: number;
  readonly min: number;
  readonly max: number;
}

export interface FlagField extends Shown {
  readonly type: "flag";
  readonly initial: boolean;
}

export interface ChoiceField<C extends string = string> extends Shown {
  readonly type: "choice";
  readonly initial: C;
  readonly choices: readonly C[];
}

export interface TextField extends Shown {
  /** An identifier is lower-case words joined by hyphens. */
  readonly type: "text" | "identifier";
  readonly initial: string;
}

export interface IdentifiersField extends Shown {
  readonly type: "identifiers";
  readonly initial: readonly string[];
}

/** Rows that a GM can edit, such as a style's moves or a result chart. */
export interface RowsField<F extends Fields = Fields> extends Shown {
  readonly type: "rows";
  readonly fields: F;
  readonly initial: readonly object[];
}

/** One description serves the data model, the sheet, the pack build and the import. */
export type Field = NumberField | FlagField | ChoiceField | TextField | IdentifiersField | RowsField;
export interface Fields {
  readonly [name: string]: Field;
}

type Value<F extends Field> =
  F extends RowsField<infer R> ? readonly Values<R>[] : F extends ChoiceField<infer C> ? C : F["initial"];

export type Values<F extends Fields = Fields> = string extends keyof F
  ? Readonly<Record<string, unknown>>
  : { readonly [K in keyof F]: Value<F[K]> };

const MOST_ROWS = 100;
const LONGEST_TEXT = 200;

export function whole(initial: number, min = -99, max = 99): NumberField {
  return { type: "whole", initial, min, max };
}

export function decimal(initial: number, min: number, max: number): NumberField {
  return { type: "decimal", initial, min, max };
}

export function flag(initial = false): FlagField {
  return { type: "flag", initial };
}

/** The first choice is the default. */
export function choice<const C extends string>(...choices: readonly [C, ...C[]]): ChoiceField<C> {
  return { type: "choice", initial: choices[0], choices };
}

export const TEXT: TextField = { type: "text", initial: "" };
export const IDENTIFIER: TextField = { type: "identifier", initial: "" };
export const IDENTIFIERS: IdentifiersField = { type: "identifiers", initial: [] };

export function rows<F extends Fields>(fields: F, initial: readonly Values<F>[] = []): RowsField<F> {
  return { type: "rows", fields, initial };
}

export function when<F extends Field>(condition: NonNullable<Shown["when"]>, field: F): F {
  return { ...field, when: condition };
}

export function isShown(field: Field, siblings: Values): boolean {
  return Object.entries(field.when ?? {}).every(([name, wanted]) => wanted.some((value) => value === siblings[name]));
}

export function toIdentifier(words: string): string {
  return (words.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).join("-");
}

function refuse(problem: string, field: string, input: unknown, args: Record<string, string | number> = {}): never {
  const value = typeof input === "string" ? input : JSON.stringify(input);
  throw new Refusal(say(`invalid.${problem}`, { field, value: value.slice(0, 40), ...args }));
}

function readNumber(field: NumberField, input: unknown, name: string): number {
  const typed = typeof input === "string" ? input.trim().replace(/^[−–]/, "-") : undefined;
  const value = typed !== undefined && /^[+-]?\d*\.?\d+$/.test(typed) ? Number(typed) : input;
  if (typeof value !== "number" || !(field.type === "whole" ? Number.isInteger : Number.isFinite)(value)) {
    refuse(field.type, name, input);
  }
  if (value < field.min || value > field.max) refuse("range", name, input, { min: field.min, max: field.max });
  return value + 0;
}

function readText(input: unknown, name: string): string {
  if (typeof input !== "string") refuse("text", name, input);
  if (input.length > LONGEST_TEXT) refuse("long", name, input, { max: LONGEST_TEXT });
  return input.trim();
}

/** Reads one value as it is typed or stored, or throws a Refusal that names `name`. */
export function readValue(field: Field, input: unknown, name: string): unknown {
  switch (field.type) {
    case "whole":
    case "decimal":
      return readNumber(field, input, name);
    case "flag":
      return typeof input === "boolean" ? input : refuse("flag", name, input);
    case "choice": {
      const wanted = toIdentifier(readText(input, name));
      const found = field.choices.find((candidate) => toIdentifier(candidate) === wanted);
      return found ?? refuse("choice", name, input, { choices: field.choices.join(", ") });
    }
    case "text":
      return readText(input, name);
    case "identifier":
      return toIdentifier(readText(input, name));
    case "identifiers": {
      const list: unknown[] = Array.isArray(input) ? input : readText(input, name).split(/[,;]/);
      return list.map((entry) => toIdentifier(readText(entry, name))).filter(Boolean);
    }
    case "rows":
      if (!Array.isArray(input) || input.length > MOST_ROWS) refuse("rows", name, input, { max: MOST_ROWS });
      return input.map((row, index) => readValues(field.fields, row, `${name}.${index + 1}.`));
  }
}

/** Checks a block of values, and fills what is missing with the defaults. */
export function readValues<F extends Fields>(fields: F, input: unknown = {}, path = ""): Values<F> {
  if (typeof input !== "object" || input === null || Array.isArray(input)) refuse("block", path, input);
  const given = input as Record<string, unknown>;
  const stranger = Object.keys(given).find((name) => !Object.hasOwn(fields, name));
  if (stranger !== undefined) refuse("unknown", path + stranger, stranger);
  const entries = Object.entries(fields).map(([name, field]) => [
    name,
    given[name] === undefined ? field.initial : readValue(field, given[name], path + name),
  ]);
  return Object.fromEntries(entries) as Values<F>;
}
