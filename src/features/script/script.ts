import * as v from "valibot";
import { type Bout, type Fighter } from "../../core/bout.ts";
import { type Carry, type GearType, RANKS } from "../../core/actor-stats.ts";
import { readValues } from "../../core/fields.ts";
import { createFighter, createBout, type LoadedRuleset } from "../../core/ruleset.ts";
import type { Table } from "../../core/table.ts";
import { type Armoury, type Carried, toStats } from "./armoury.ts";
import { SCRIPTED } from "./scripted.ts";

const MOST_FIGHTERS = 1000;

export const Name = v.pipe(v.string(), v.nonEmpty("it is empty"));

export function die(sides: number): v.GenericSchema<number> {
  const message = `a d${sides} shows a whole number from 1 to ${sides}`;
  return v.pipe(v.number(message), v.integer(message), v.minValue(1, message), v.maxValue(sides, message));
}

function within(min: number, max: number): v.GenericSchema<number> {
  const message = `it must be a whole number from ${min} to ${max}`;
  return v.pipe(v.number(message), v.integer(message), v.minValue(min, message), v.maxValue(max, message));
}

const FighterEntry = v.strictObject({
  id: Name,
  team: Name,
  attack: within(-99, 99),
  defense: within(-99, 99),
  hp: within(1, 9999),
  main: Name,
  off: v.optional(Name),
  knows: v.optional(v.array(Name), []),
  rank: v.optional(v.picklist(RANKS), "star"),
  initiative: v.optional(within(-99, 99), 0),
  damage: v.optional(within(-99, 99), 0),
  soak: v.optional(within(0, 999), 0),
  surprised: v.optional(v.boolean(), false),
});

const Script = v.object({
  ruleset: v.optional(v.literal(SCRIPTED, `bout scripts are for the "${SCRIPTED}" ruleset`), SCRIPTED),
  initiative: v.optional(v.record(Name, die(10))),
  fighters: v.pipe(
    v.array(FighterEntry),
    v.minLength(2, "a fight needs two fighters"),
    v.maxLength(MOST_FIGHTERS, `a script holds at most ${MOST_FIGHTERS} fighters`),
  ),
  steps: v.optional(v.array(v.unknown())),
});

export type FighterEntry = v.InferInput<typeof FighterEntry>;
export type Script = v.InferOutput<typeof Script>;

export function parseScript(json: unknown): Script {
  const script = v.parse(Script, json);
  const ids = new Set<string>();
  script.fighters.forEach(({ id, team }, index) => {
    if (ids.has(id)) throw new Error(`field "fighters.${index}.id": two fighters are called "${id}"`);
    ids.add(id);
    if (script.initiative && !Object.hasOwn(script.initiative, team))
      throw new Error(`field "initiative.${team}" is missing`);
  });
  return script;
}

/** The script's fighters, armed from the compendia. `values` is added to each one's statistics. */
export function fightersOf(
  script: Script,
  loadedRuleset: LoadedRuleset,
  armoury: Armoury,
  values: object = {},
): Fighter[] {
  return script.fighters.map(({ id, team, hp, main, off, knows, rank, surprised, ...statistics }, index) => {
    const take = (field: string, wanted: string | undefined, carry: Carry, ...types: GearType[]): Carried[] => {
      if (wanted === undefined || wanted === "unarmed") return [];
      const item = armoury.items.find(({ identifier, type }) => identifier === wanted && types.includes(type));
      if (item) return [{ ...item, carry }];
      throw new Error(
        `field "fighters.${index}.${field}": the compendia have no ${types.join(" or ")} called "${wanted}"`,
      );
    };
    const items = [
      ...take("main", main, "main", "weapon"),
      ...take("off", off, "off", "weapon"),
      ...knows.flatMap((known) => take("knows", known, "stowed", "proficiency", "special")),
    ];
    const sheet = readValues(loadedRuleset.ruleset.fields.fencer, { ...statistics, hitPoints: hp, ...values });
    const fighter = createFighter(loadedRuleset, id, team, toStats({ rank, items, values: sheet }));
    // A script gives the hit points that a fighter starts with, Tough included.
    return { ...fighter, pools: { ...fighter.pools, hp }, state: { ...fighter.state, surprised } };
  });
}

/** A bout of these fighters, with the teams' rolls as given. */
export function openWith(
  loadedRuleset: LoadedRuleset,
  fighters: Fighter[],
  initiative: Readonly<Record<string, number>>,
): Bout {
  const bout = createBout(loadedRuleset, fighters);
  const roller: Pick<Table, "roll"> = { roll: ({ team }) => initiative[team]! };
  loadedRuleset.rules.open(bout, roller as Table);
  return bout;
}
