import * as v from "valibot";
import { CARRIES, type Gear } from "../core/actor-stats.ts";
import type { Answer } from "../core/answer.ts";
import type { Place } from "../core/map/place.ts";
import type { Reply } from "../core/resume.ts";
import { StuntDetailsSchema } from "../core/schemas.ts";
import { RULESETS } from "../rulesets/index.ts";
import { anyObject, recordOf, type Schema, shape } from "./read.ts";

export const maybe = v.optional;
export const string = v.string();
export const number = v.number();
export const boolean = v.boolean();
export const strings = v.array(string);
export const numbers = recordOf(number);
export const rulesetId = v.picklist(RULESETS.map(({ id }) => id));
export const rollVisibility = v.picklist(["public", "private", "blind"]);

export const place = shape<Place>({
  x: number,
  y: number,
  width: number,
  height: number,
  level: maybe(string),
  elevation: maybe(number),
});

export const answer = shape<Answer>({
  option: string,
  target: maybe(string),
  dials: maybe(recordOf(string)),
  modifier: maybe(number),
  anyReach: maybe(boolean),
  stunt: maybe(StuntDetailsSchema),
});

export const reply: Schema<Reply> = v.union([
  shape<Extract<Reply, { total: number }>>({ fighter: string, asked: string, total: number }),
  shape<Extract<Reply, { answer: Answer }>>({ fighter: string, asked: string, answer }),
]);

export const gear = shape<Gear>({
  id: string,
  identifier: string,
  name: string,
  key: maybe(string),
  carry: v.picklist(CARRIES),
  values: anyObject(),
});
