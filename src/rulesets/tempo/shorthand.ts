import * as v from "valibot";
import { RANKS } from "../../core/actor-stats.ts";
import { Name, type Shorthand, within } from "../../core/script-fields.ts";
import { die, stepper } from "./shorthand-step.ts";

/** An identifier, or an item with changed fields, which the general form checks. */
const Weapon = v.union([Name, v.looseObject({})], "it must be a weapon's identifier, or {identifier, data}");

const ShortFighter = v.strictObject({
  id: Name,
  team: Name,
  attack: within(-99, 99),
  defense: within(-99, 99),
  hp: within(1, 9999),
  main: Weapon,
  off: v.optional(Weapon),
  knows: v.optional(v.array(Name), []),
  rank: v.optional(v.picklist(RANKS), "star"),
  initiative: v.optional(within(-99, 99), 0),
  damage: v.optional(within(-99, 99), 0),
  soak: v.optional(within(0, 999), 0),
  surprised: v.optional(v.boolean(), false),
});

const ShortScript = v.object({
  initiative: v.optional(v.record(Name, die(10))),
  fighters: v.array(ShortFighter),
  ...v.entriesFromList(["ruleset", "settings", "scene", "terms", "steps"], v.optional(v.unknown())),
});

type ShortFighter = v.InferOutput<typeof ShortFighter>;

function isUsedIn({ fighters }: { fighters?: unknown }): boolean {
  const isShort = (fighter: unknown): boolean => ["attack", "defense", "hp"].some((name) => name in Object(fighter));
  return Array.isArray(fighters) && fighters.some(isShort);
}

function toGeneralFighter(fighter: ShortFighter, asksTempo: boolean): object {
  const { id, team, rank, hp, main, off, knows, surprised, ...statistics } = fighter;
  return {
    id,
    team,
    rank,
    data: { ...statistics, hitPoints: hp, asksTempo },
    main,
    off,
    knows,
    // The shorthand's hit points already include Tough.
    pools: { hp },
    state: { surprised },
  };
}

/** The rules ask only a team's first fighter for its d10, and ignore the others'. */
function openingRolls(fighters: readonly ShortFighter[], initiative: Record<string, number>): object {
  const rolls = fighters.map(({ id, team }) => {
    if (!Object.hasOwn(initiative, team)) throw new Error(`field "initiative.${team}" is missing`);
    return [`${id}.initiative`, initiative[team]] as const;
  });
  return { rolls: Object.fromEntries(rolls) };
}

function toGeneral(script: object, replaying: boolean): object {
  const { initiative, fighters, ...rest } = v.parse(ShortScript, script);
  if (replaying && !initiative) throw new Error('field "initiative" is missing');
  return {
    ...rest,
    open: initiative && openingRolls(fighters, initiative),
    // A step may decline tempo for anyone, so in a replay everyone must be asked.
    fighters: fighters.map((fighter) => toGeneralFighter(fighter, replaying)),
  };
}

/** Bout scripts with a fighter's ratings on one line, and a step as `by`, `do`, `at` and `defense`. */
export const shorthand: Shorthand = { isUsedIn, toGeneral, stepper };
