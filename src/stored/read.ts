import * as v from "valibot";
import { type Fields, readValues, type Values } from "../core/fields.ts";
import { reasonOf, say, type Text } from "../core/text.ts";
import { FORMAT } from "../referee/ledger.ts";

export type Schema<T> = v.GenericSchema<unknown, T>;

/** What came of reading stored data: at most one of these is set. */
export interface Reading<T> {
  readonly value?: T;
  /** A later version of the system wrote it. */
  readonly newer?: true;
  /** What is wrong with it. */
  readonly damage?: Text;
}

/** An object's schema. It does not compile until every field of `T`, optional ones too, has an entry that fits. */
export function shape<T>(entries: { readonly [K in keyof Required<T>]: Schema<T[K]> }): Schema<T> {
  return v.pipe(anyObject<Record<string, unknown>>(), v.object(entries as v.ObjectEntries)) as Schema<T>;
}

/** An object that something else checks, or whose contents only one ruleset knows. */
export function anyObject<T extends object = Values>(): Schema<T> {
  return v.custom<T>((input) => typeof input === "object" && input !== null && !Array.isArray(input));
}

/** Valibot's own record would take an array. */
export function recordOf<T>(schema: Schema<T>): Schema<Record<string, T>> {
  return v.pipe(anyObject<Record<string, unknown>>(), v.record(v.string(), schema));
}

/** For a large object that never changes, and comes back in every revision. */
export function checkedOnce<T extends object>(schema: Schema<T>): Schema<T> {
  const sound = new WeakSet<object>();
  return v.custom<T>((input) => sound.has(input as T) || (v.is(schema, input) && Boolean(sound.add(input as T))));
}

export function valuesOf<F extends Fields>(fields: F): Schema<Values<F>> {
  return v.custom<Values<F>>((input) => input !== undefined && !tryReading(() => readValues(fields, input)).damage);
}

export function tryReading<T>(read: () => T): Reading<T> {
  try {
    return { value: read() };
  } catch (error) {
    return { damage: reasonOf(error) };
  }
}

/** The value is the input itself, so that nothing is dropped from it. */
export function readData<T>(schema: Schema<T>, input: unknown): Reading<T> {
  const { issues } = v.safeParse(schema, input, { abortEarly: true });
  if (!issues) return { value: input as T };
  const field = v.getDotPath(issues[0]);
  return { damage: field ? say("damage.field", { field }) : say("damage.unreadable") };
}

/** Reads a JSON string. `upgrade` brings an older format up to date before it is checked. */
export function readJson<T>(schema: Schema<T>, stored: unknown, upgrade?: (old: never) => unknown): Reading<T> {
  try {
    const parsed = JSON.parse(v.parse(v.string(), stored)) as { format?: unknown };
    if (typeof parsed.format === "number" && parsed.format > FORMAT) return { newer: true };
    return readData(schema, upgrade ? upgrade(parsed as never) : parsed);
  } catch {
    return { damage: say("damage.unreadable") };
  }
}
