// The schemas that requests, scripts and stored data share.
import * as v from "valibot";
import { BONUSES, DURATIONS, LARGEST_BONUS, LONGEST_NAME, MOST_ROUNDS } from "./effects.ts";
import { APPROACHES } from "./stunt-details.ts";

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

/** `toChoice` checks the line's length and the friend. */
export const StuntDetailsSchema = v.strictObject({
  approach: v.optional(v.picklist(APPROACHES)),
  line: v.optional(v.string()),
  friend: v.optional(v.string()),
});
