import * as v from "valibot";
import type { Bout } from "./bout.ts";
import type { Values } from "./fields.ts";
import type { Rules } from "./ruleset.ts";

export const Name = v.pipe(v.string(), v.nonEmpty("it is empty"));

export function within(
  min: number,
  max: number,
  message = `it must be a whole number from ${min} to ${max}`,
): v.GenericSchema<number> {
  return v.pipe(v.number(message), v.integer(message), v.minValue(min, message), v.maxValue(max, message));
}

/** A shorter way to write one ruleset's bout scripts. A ruleset has one if its folder has a `shorthand.ts`. */
export interface Shorthand {
  isUsedIn(script: object): boolean;
  /** The script in the general form, but for its steps. `replaying` is false where they will be ignored. */
  toGeneral(script: object, replaying: boolean): object;
  /**
   * Gives a function that plays one step on `bout` and returns the line to print. That throws a Refusal, with nothing
   * changed, for an illegal step, and an Error for a malformed one. `items` are the compendium's.
   */
  stepper(rules: Rules, bout: Bout, items: readonly { readonly values: Values }[]): (step: unknown) => object;
}
