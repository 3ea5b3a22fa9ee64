import * as v from "valibot";
import { DURATIONS, type Effect } from "../core/effects.ts";
import { recordOf, shape } from "./read.ts";

export const effect = shape<Effect>({
  id: v.string(),
  name: v.string(),
  key: v.optional(v.string()),
  bonus: recordOf(v.number()),
  lasts: v.picklist(DURATIONS),
  rounds: v.optional(v.number()),
});

export const effectChanges = recordOf(v.nullable(effect));
