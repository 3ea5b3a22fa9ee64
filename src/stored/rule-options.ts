import { type Fields, readValues, type Values } from "../core/fields.ts";
import type { Text } from "../core/text.ts";
import { anyObject, readData, tryReading } from "./read.ts";

export interface RuleOptions {
  /** Defaults stand in for what is missing or damaged. */
  readonly values: Values;
  /** By option. The empty name stands for all of them. */
  readonly damage: ReadonlyMap<string, Text>;
}

/** Each option is read on its own, so that a bad one costs the GM none of the others. */
export function readRuleOptions(fields: Fields, stored: unknown = {}): RuleOptions {
  const all = readData(anyObject<Values>(), stored);
  const damage = new Map(all.damage ? [["", all.damage]] : []);
  const sound = Object.entries(all.value ?? {}).filter(([name, value]) => {
    const reading = tryReading(() => readValues(fields, { [name]: value }));
    if (reading.damage) damage.set(name, reading.damage);
    return !reading.damage;
  });
  return { values: readValues(fields, Object.fromEntries(sound)), damage };
}
