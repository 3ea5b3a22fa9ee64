import type { ActorStats, Gear } from "../../core/actor-stats.ts";
import { choice, flag, IDENTIFIER, rows, type Values, when, whole } from "../../core/fields.ts";
import { BREAKABLE, MAP_FIELDS } from "../../core/shared-fields.ts";

export const TOP_LEVEL = 15;

const level = whole(1, 1, TOP_LEVEL);
const score = whole(10, 1, 50);
const bonus = whole(0, -20, 20);
const count = whole(0, 0, 10);

const HANDLING = { initiative: bonus, strike: bonus, parry: bonus };
const GAIN = { level, attacks: count, ...HANDLING, dodge: bonus, critical: count };
const OFF_HAND_GAIN = { level, catching: count, either: count };

/** A level table, from the levels at which each column gains 1. */
function gainsAt<C extends string>(
  columns: Readonly<Record<C | "level", unknown>>,
  levels: Partial<Record<NoInfer<C>, number[]>>,
): Record<C | "level", number>[] {
  const listed = [...new Set(Object.values(levels).flat() as number[])].sort((a, b) => a - b);
  return listed.map((at) => {
    const gains = Object.keys(columns).map((name) => [name, Number(levels[name as C]?.includes(at) ?? false)]);
    return { ...(Object.fromEntries(gains) as Record<C, number>), level: at };
  });
}

export const FIELDS = {
  fencer: {
    level,
    iq: score,
    me: score,
    ps: score,
    pp: score,
    pe: score,
    hitPointRolls: whole(0, 0, 999),
    personalSdc: whole(0, 0, 999),
    standing: choice("noble", "middle", "common"),
    replacesBasic: when({ standing: ["noble"] }, flag()),
    favoured: choice("none", "foil", "rapier", "long-sword"),
    style: choice("pure", "duelling", "melee"),
    offHandUse: choice("parry", "attacks"),
    temper: choice("by-rank", "decides", "rolls"),
    asksDisarm: flag(),
  },
  weapon: {
    kind: choice("blade", "off-hand", "other"),
    blade: when({ kind: ["blade"] }, choice("rapier", "foil", "long-sword")),
    family: IDENTIFIER,
    ...HANDLING,
    dice: whole(2, 0, 10),
    sides: whole(6, 2, 20),
    damage: bonus,
    disarms: flag(),
    entangles: flag(),
    breaks: flag(),
    blinds: choice("never", "cloth", "light"),
    ...BREAKABLE,
  },
  armor: { rating: whole(10, 0, 30), points: whole(20, 0, 999), wear: whole(0, 0, 999) },
  proficiency: {
    skill: choice("weapon-skill", "hand-to-hand", "fencing", "fencing-blade", "fencing-off-hand"),
    family: when({ skill: ["weapon-skill"] }, IDENTIFIER),
    gains: when({ skill: ["weapon-skill", "hand-to-hand"] }, rows(GAIN)),
  },
  special: { attacks: count, ...HANDLING, dodge: bonus, damage: bonus },
  settings: {
    baseAttacks: whole(2, 1, 10),
    untrainedAttacks: whole(1, 1, 10),
    leastStrike: whole(5, 2, 20),
    bonusesFrom: whole(16, 1, 50),
    disarmsFrom: whole(19, 2, 20),
    fencingTable: rows(
      GAIN,
      gainsAt(GAIN, { attacks: [5, 10, 15], strike: [8], parry: [3, 11], dodge: [3, 11], critical: [12] }),
    ),
    bladeTable: rows(
      GAIN,
      gainsAt(GAIN, {
        initiative: [2, 6, 10, 14],
        strike: [1, 3, 5, 7, 9, 11, 13, 15],
        parry: [1, 2, 4, 6, 8, 10, 12, 14],
      }),
    ),
    offHandTable: rows(OFF_HAND_GAIN, gainsAt(OFF_HAND_GAIN, { catching: [1, 6, 12], either: [1, 4, 9, 15] })),
    optionalBonuses: flag(),
    optionalTable: when(
      { optionalBonuses: [true] },
      rows(GAIN, gainsAt(GAIN, { initiative: [1, 5, 12], strike: [1, 5, 12], parry: [1, 5, 12] })),
    ),
    unrestricted: flag(),
  },
  scene: { agreed: choice("own", "pure", "duelling", "melee"), dark: flag(), blunted: flag(), ...MAP_FIELDS },
  state: { turned: choice("usual", "pure", "duelling", "melee"), plan: choice("usual", "parry", "attacks") },
};

export type CourtFields = typeof FIELDS;
export type CourtStats = ActorStats<CourtFields>;
export type Settings = Values<CourtFields["settings"]>;
export type Weapon = Gear<CourtFields["weapon"]>;
export type Armor = Gear<CourtFields["armor"]>;
export type GainRow = Values<typeof GAIN>;
export type Gain = Exclude<keyof GainRow, "level">;
export type Style = CourtStats["values"]["style"];
export type OffHandUse = CourtStats["values"]["offHandUse"];
