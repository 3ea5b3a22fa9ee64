import * as v from "valibot";
import { BONUSES, DURATIONS, type Effect, LARGEST_BONUS, LONGEST_NAME, MOST_ROUNDS } from "../core/effects.ts";
import { recordOf, shape } from "./read.ts";

const whole = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

/** An effect that someone gives, in a request or a script. */
export const NewEffectSchema = v.strictObject({
  name: v.pipe(v.string(), v.trim(), v.nonEmpty(), v.maxLength(LONGEST_NAME)),
  key: v.optional(v.pipe(v.string(), v.maxLength(LONGEST_NAME))),
  bonus: v.strictObject(v.entriesFromList(BONUSES, v.optional(whole(-LARGEST_BONUS, LARGEST_BONUS)))),
  lasts: v.optional(v.picklist(DURATIONS), "fight"),
  rounds: v.optional(whole(1, MOST_ROUNDS)),
});

export const effect = shape<Effect>({
  id: v.string(),
  name: v.string(),
  key: v.optional(v.string()),
  bonus: recordOf(v.number()),
  lasts: v.picklist(DURATIONS),
  rounds: v.optional(v.number()),
});

export const effectChanges = recordOf(v.nullable(effect));
