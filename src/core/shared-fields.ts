// Fields that mean the same in every ruleset that takes them. No other field is read by name outside its ruleset.
import { flag, type Values } from "./fields.ts";

/** For a ruleset's `scene`, if it has map rules: whether this fight uses them. */
export const MAP_FIELDS = { reach: flag(true) };

/** For a ruleset's `weapon`, if a fight can break one. */
export const BREAKABLE = { broken: flag() };

export function isBroken({ values }: { readonly values: Values }): boolean {
  return values.broken === true;
}
