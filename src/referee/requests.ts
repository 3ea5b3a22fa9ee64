import { MOST_DAMAGE } from "../core/rulings.ts";
import { NewEffectSchema, StuntDetailsSchema } from "../core/schemas.ts";
import { DEPARTURES } from "./ledger.ts";
import * as v from "valibot";
import { LARGEST_MODIFIER } from "../core/answer.ts";
import { Refusal, say } from "../core/text.ts";

export const MOST_FIGHTERS = 500;

const word = v.pipe(v.string(), v.nonEmpty(), v.maxLength(300));
const ids = v.pipe(v.array(word), v.nonEmpty(), v.maxLength(MOST_FIGHTERS));
const values = v.record(word, v.unknown());
const damage = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MOST_DAMAGE));
const few = <T>(item: v.GenericSchema<T>): v.GenericSchema<T[]> => v.pipe(v.array(item), v.maxLength(100));
const AnswerSchema = v.object({
  option: word,
  target: v.optional(word),
  dials: v.optional(v.record(word, word)),
  anyReach: v.optional(v.boolean()),
  stunt: v.optional(StuntDetailsSchema),
  modifier: v.optional(v.pipe(v.number(), v.integer(), v.minValue(-LARGEST_MODIFIER), v.maxValue(LARGEST_MODIFIER))),
});

/** An answer names the moment that it answers, and a command the revision that it was given on. */
const reply = { moment: word, fighter: word };
const command = { revision: v.number() };

const RequestSchema = v.variant("type", [
  v.object({ type: v.literal("answer"), ...reply, answer: AnswerSchema }),
  v.object({ type: v.literal("seal"), ...reply, hash: word }),
  v.object({ type: v.literal("open"), ...reply, secret: v.pipe(v.string(), v.maxLength(4000)) }),
  /** With no total, the referee rolls after all. */
  v.object({ type: v.literal("roll"), ...reply, total: v.optional(v.number()) }),
  v.object({ type: v.literal("delegate"), ...reply }),
  v.object({ type: v.literal("begin"), ...command }),
  v.object({ type: v.literal("undo"), ...command }),
  /** `round` is the one that its sender was looking at. */
  v.object({
    type: v.literal("autoPlay"),
    ...command,
    order: v.picklist(["play", "pass", "stop"]),
    round: v.optional(v.number()),
  }),
  v.object({ type: v.literal("reorder"), ...command, fighters: ids, before: v.nullable(word) }),
  v.object({ type: v.literal("leave"), ...command, fighters: ids, how: v.nullable(v.picklist(DEPARTURES)) }),
  /** `serial` names the exchange. A die with no total is rolled again. */
  v.object({
    type: v.literal("overrule"),
    ...command,
    serial: v.number(),
    dice: v.optional(few(v.object({ index: v.number(), total: v.optional(v.number()) }))),
    damage: v.optional(few(v.object({ index: v.number(), amount: v.union([v.literal("spare"), damage]) }))),
    attack: v.optional(v.object({ by: word, hit: v.boolean() })),
  }),
  v.object({
    type: v.literal("assign"),
    ...command,
    fighters: ids,
    team: v.optional(word),
    assignedFoe: v.optional(v.nullable(word)),
    state: v.optional(values),
    lift: v.optional(word),
    impose: v.optional(word),
  }),
  v.object({
    type: v.literal("effects"),
    ...command,
    fighters: ids,
    give: v.optional(NewEffectSchema),
    end: v.optional(word),
  }),
  v.object({
    type: v.literal("harm"),
    ...command,
    fighters: ids,
    formula: word,
    rolled: v.number(),
    heals: v.boolean(),
    visibility: v.picklist(["public", "private", "blind"]),
  }),
  v.object({ type: v.literal("arrange"), ...command, ruleset: v.optional(word), scene: v.optional(values) }),
  v.object({ type: v.literal("provoke"), ...command, mover: word, foes: ids }),
  v.object({ type: v.literal("feature"), ...command, action: v.unknown() }),
  /** `victor` is a team, or null for none. Without it the fight's own result stands. */
  v.object({ type: v.literal("finish"), ...command, restore: v.boolean(), victor: v.optional(v.nullable(word)) }),
]);

export type Request = v.InferOutput<typeof RequestSchema>;
export type Response = Extract<Request, { moment: string }>;
export type Command = Extract<Request, { revision: number }>;
export type RequestOf<T extends Request["type"]> = Extract<Request, { type: T }>;

export function readAs<S extends v.GenericSchema>(schema: S, input: unknown): v.InferOutput<S> {
  const result = v.safeParse(schema, input);
  if (result.success) return result.output;
  throw new Refusal(say("refusal.malformed", { field: v.getDotPath(result.issues[0]) ?? "type" }));
}

export function readRequest(input: unknown): Request {
  return readAs(RequestSchema, input);
}

const SealedAnswerSchema = v.pipe(v.string(), v.parseJson(), v.object({ answer: AnswerSchema }));

/** `secret` is an answer with a salt beside it, as JSON. Its hash is the seal. */
export function readSealedAnswer(secret: string): v.InferOutput<typeof AnswerSchema> {
  return readAs(SealedAnswerSchema, secret).answer;
}
