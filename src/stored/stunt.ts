import * as v from "valibot";
import { APPROACHES } from "../core/stunt-details.ts";

/** For stored answers, requests and scripts alike. `toChoice` checks the line's length and the friend. */
export const StuntDetailsSchema = v.strictObject({
  approach: v.optional(v.picklist(APPROACHES)),
  line: v.optional(v.string()),
  friend: v.optional(v.string()),
});
