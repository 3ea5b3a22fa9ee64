// The general form of a bout script, as `docs/bout-scripts.md` describes it.
import { MOST_DAMAGE } from "../../core/rulings.ts";
import * as v from "valibot";
import { CARRIES, RANKS } from "../../core/actor-stats.ts";
import { LARGEST_MODIFIER } from "../../core/answer.ts";
import { NewEffectSchema, StuntDetailsSchema } from "../../core/schemas.ts";
import { Name, within } from "../../core/script-fields.ts";
import { ATTRIBUTES } from "../../core/skill.ts";
import { Data, ITEM_FIELDS, oneOrMore } from "./items.ts";

const MOST_FIGHTERS = 1000;
const TOO_MANY = `a script holds at most ${MOST_FIGHTERS} fighters`;

/** For readers and tests. Any other unknown field is taken for a slip. */
const NOTES = v.entriesFromList(["title", "why", "expect"], v.optional(v.unknown()));

const square = v.number();
const tokenSize = v.optional(v.pipe(v.number(), v.gtValue(0)), 1);

/** What a fighter may start with, and a step may change by hand. */
const SITUATION = {
  pools: v.optional(v.record(Name, within(-99_999, 99_999))),
  state: v.optional(Data),
  place: v.optional(v.nullable(v.strictObject({ x: square, y: square, width: tokenSize, height: tokenSize }))),
  assignedFoe: v.optional(v.nullable(Name)),
  withdrawn: v.optional(v.boolean()),
  hidden: v.optional(v.boolean()),
  /** Their initiative. */
  score: v.optional(v.nullable(v.number())),
  /** All that are in force. */
  effects: v.optional(v.array(NewEffectSchema)),
};

const Skill = v.strictObject({
  identifier: v.string(),
  name: v.string(),
  attribute: v.picklist(ATTRIBUTES),
  bonus: within(-20, 20),
});

const ScriptSheet = v.strictObject({
  packed: v.optional(Name),
  data: v.optional(Data),
  rank: v.optional(v.picklist(RANKS)),
  ...ITEM_FIELDS,
  skills: v.optional(v.array(Skill)),
});

const ScriptFighter = v.strictObject({ id: Name, team: Name, ...ScriptSheet.entries, ...SITUATION, ...NOTES });

const Rolls = v.record(Name, oneOrMore(v.number("it must be a number, or a list of them")));

const Script = v.strictObject({
  ruleset: v.optional(Name),
  settings: v.optional(Data),
  scene: v.optional(Data),
  terms: v.optional(
    v.pipe(
      v.unknown(),
      v.transform((terms) => (typeof terms === "string" ? { terms } : terms)),
      Data,
    ),
  ),
  open: v.optional(v.strictObject({ rolls: v.optional(Rolls), ...NOTES })),
  fighters: v.pipe(v.array(ScriptFighter), v.nonEmpty("it is empty"), v.maxLength(MOST_FIGHTERS, TOO_MANY)),
  /** Each is read when its turn comes, so that those before a malformed one are still played. */
  steps: v.optional(v.array(v.unknown())),
  ...NOTES,
});

const ANSWER = {
  do: Name,
  at: v.optional(Name),
  dials: v.optional(v.record(Name, v.union([Name, v.number()], "it must be the name of a setting"))),
  modifier: v.optional(within(-LARGEST_MODIFIER, LARGEST_MODIFIER)),
  stunt: v.optional(StuntDetailsSchema),
  rating: v.optional(v.unknown()),
  barred: v.optional(v.unknown()),
  ...NOTES,
};

const ScriptAnswer = v.strictObject(ANSWER);
const Change = v.strictObject({
  ...SITUATION,
  team: v.optional(Name),
  sheet: v.optional(ScriptSheet),
  /** By item id. */
  carry: v.optional(v.record(Name, v.picklist(CARRIES))),
});

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const MapFact = v.union([
  v.null(),
  v.boolean(),
  count,
  v.strictObject({ short: v.optional(v.boolean()), provokes: v.optional(v.array(v.tuple([Name, count]))) }),
]);

const Ruling = v.strictObject({
  damage: v.optional(
    v.array(v.union([v.null(), v.literal("spare"), within(0, MOST_DAMAGE)], 'it must be a number, "spare" or null')),
  ),
  hits: v.optional(v.boolean()),
});

const Board = v.strictObject({
  round: v.optional(within(1, 999_999)),
  settings: v.optional(Data),
  scene: v.optional(Data),
  shared: v.optional(Data),
  /** Who keeps the phase in progress, wherever a latecomer stands. */
  acting: v.optional(v.nullable(Name)),
  halted: v.optional(v.boolean()),
});

const ScriptStep = v.strictObject({
  board: v.optional(Board),
  remove: v.optional(v.array(Name)),
  join: v.optional(v.array(ScriptFighter)),
  ruled: v.optional(v.record(Name, Ruling)),
  set: v.optional(v.record(Name, Change)),
  order: v.optional(v.array(Name)),
  verdict: v.optional(v.nullable(v.string())),
  map: v.optional(v.record(v.string(), MapFact)),
  provoke: v.optional(v.strictObject({ mover: Name, foe: Name })),
  say: v.optional(v.record(Name, oneOrMore(ScriptAnswer))),
  practise: v.optional(v.strictObject({ by: Name, ...ANSWER })),
  rolls: v.optional(Rolls),
  ...NOTES,
});

export type Script = v.InferOutput<typeof Script>;
export type ScriptFighter = v.InferOutput<typeof ScriptFighter>;
export type ScriptSheet = v.InferOutput<typeof ScriptSheet>;
export type ScriptStep = v.InferOutput<typeof ScriptStep>;
export type ScriptAnswer = v.InferOutput<typeof ScriptAnswer>;
export type Change = v.InferOutput<typeof Change>;
export type Rolls = v.InferOutput<typeof Rolls>;

/** A field's path, and the fighter whom it names. */
type Mention = readonly [field: string, id: string | null | undefined];

/** The ids of those in the bout. */
type Present = Pick<ReadonlyMap<string, unknown>, "has" | "size"> & { keys(): Iterable<string> };

function checkMentions(ids: Present, mentions: readonly Mention[]): void {
  for (const [field, id] of mentions)
    if (typeof id === "string" && !ids.has(id)) throw new Error(`field "${field}": no fighter is called "${id}"`);
}

function rollers(path: string, rolls: Rolls = {}): Mention[] {
  return Object.keys(rolls).map((key) => {
    if (!key.includes(".")) throw new Error(`field "${path}.${key}": a roll's name is "fighter.purpose"`);
    return [`${path}.${key}`, key.slice(0, key.lastIndexOf("."))];
  });
}

function withFighters(present: readonly string[], fighters: readonly ScriptFighter[], path: string): Present {
  const ids = new Set(present);
  fighters.forEach(({ id }, index) => {
    if (ids.has(id)) throw new Error(`field "${path}.${index}.id": two fighters are called "${id}"`);
    ids.add(id);
  });
  if (ids.size > MOST_FIGHTERS) throw new Error(`field "${path}": ${TOO_MANY}`);
  checkMentions(
    ids,
    fighters.map(({ assignedFoe }, index) => [`${path}.${index}.assignedFoe`, assignedFoe]),
  );
  return ids;
}

export function parseScript(json: unknown): Script {
  const script = v.parse(Script, json);
  checkMentions(withFighters([], script.fighters, "fighters"), rollers("open.rolls", script.open?.rolls));
  return script;
}

function presentAfter({ remove = [], join = [] }: ScriptStep, present: Present): Present {
  if (remove.length + join.length === 0) return present;
  checkMentions(
    present,
    remove.map((id) => ["remove", id]),
  );
  const gone = new Set(remove);
  return withFighters(
    [...present.keys()].filter((id) => !gone.has(id)),
    join,
    "join",
  );
}

/** Naming an unknown fighter is a fault in the script. A move that is not on offer is only refused, later. */
export function parseStep(json: unknown, present: Present): ScriptStep {
  if (typeof json !== "object" || json === null || Array.isArray(json)) throw new Error("a step is a JSON object");
  const step = v.parse(ScriptStep, json);
  const ids = presentAfter(step, present);
  const { set = {}, order = [], provoke, say = {}, practise, rolls } = step;
  if (practise && (step.say || provoke)) throw new Error('field "practise" cannot go with "say" or "provoke"');
  if (step.verdict !== undefined && (step.say || provoke || practise || rolls))
    throw new Error('field "verdict" ends the bout, so it goes in a step of its own');
  if (step.order && (order.length !== ids.size || new Set(order).size !== ids.size))
    throw new Error('field "order": it must name every fighter once');
  checkMentions(ids, [
    ...Object.entries(set).flatMap(([id, { assignedFoe }]): Mention[] => [
      [`set.${id}`, id],
      [`set.${id}.assignedFoe`, assignedFoe],
    ]),
    ...order.map((id): Mention => ["order", id]),
    ...Object.keys(step.ruled ?? {}).map((id): Mention => [`ruled.${id}`, id]),
    ["board.acting", step.board?.acting],
    ["provoke.mover", provoke?.mover],
    ["provoke.foe", provoke?.foe],
    ...Object.entries(say).flatMap(([id, answers]): Mention[] => [
      [`say.${id}`, id],
      ...[answers].flat().flatMap(({ at, stunt }): Mention[] => [
        [`say.${id}.at`, at],
        [`say.${id}.stunt.friend`, stunt?.friend],
      ]),
    ]),
    ["practise.by", practise?.by],
    ["practise.at", practise?.at],
    ...rollers("rolls", rolls),
  ]);
  return step;
}
