import { type Data, expandObject, isPlain } from "../../shared/objects.ts";
import { isV14 } from "../core/strict.ts";

class ForcedDeletion {}

class ForcedReplacement {
  constructor(readonly value: unknown) {}
}

/** V14's globals for deleting and replacing a key. */
export const OPERATORS = { _del: new ForcedDeletion(), _replace: (value: unknown) => new ForcedReplacement(value) };

/** Checks that a change uses this generation's syntax, and writes it in the one that `merge` reads. */
export function toMarkedKeys(change: Data): Data {
  const marked: Data = {};
  for (const [key, value] of Object.entries(change)) {
    if (isV14() && /^[-=]=/.test(key)) throw new Error(`The key "${key}" is deprecated in V14: use _del or _replace.`);
    if (key.startsWith("-=") && value !== null) throw new Error(`The deletion key "${key}" must have the value null.`);
    if (value instanceof ForcedDeletion) marked[`-=${key}`] = null;
    else if (value instanceof ForcedReplacement) marked[`==${key}`] = expandObject(value.value);
    else marked[key] = isPlain(value) ? toMarkedKeys(value) : value;
  }
  return marked;
}
