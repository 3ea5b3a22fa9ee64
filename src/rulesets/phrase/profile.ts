import { brokenWeaponsOf } from "../../core/gear-changes.ts";
import { rate } from "../../core/rating.ts";
import { labelFor } from "../../core/text.ts";
import { DEFENSIVE, type Manoeuvre, OFFENSIVE, type PhraseStats, type Settings } from "./fields.ts";
import type { FighterState, Profile } from "./types.ts";
import { DAMAGE_TABLE, LOCATION_TABLE, MANOEUVRE_TABLE } from "./tables.ts";

export const COMBINATION_COST = 4;
const COMBINATIONS = new Set<string>([...OFFENSIVE, ...DEFENSIVE]);

function levelsBought(points: number, hard: boolean): number {
  const early = hard ? [1, 2] : [0.5, 1, 2];
  return early.filter((cost) => cost <= points).length + Math.max(0, Math.floor(points / 2) - 1);
}

/** The world's version of each default row, or the default where the GM has deleted it. */
function withDefaults<R>(edited: readonly R[], initial: readonly object[], key: keyof R): R[] {
  return (initial as readonly R[]).map((ours) => edited.find((row) => row[key] === ours[key]) ?? ours);
}

function damageRow({ damage }: Settings, strength: number): Settings["damage"][number] {
  const table = damage.length > 0 ? damage : (DAMAGE_TABLE.initial as Settings["damage"]);
  return table.reduce((near, row) =>
    Math.abs(row.strength - strength) < Math.abs(near.strength - strength) ? row : near,
  );
}

export function profileOf(stats: PhraseStats, settings: Settings): Profile {
  const points = new Map<string, number>();
  for (const { values } of stats.special) points.set(values.grants, (points.get(values.grants) ?? 0) + values.points);
  const levels = withDefaults(settings.manoeuvres, MANOEUVRE_TABLE.initial, "manoeuvre").map(
    ({ manoeuvre, hard, start, cap }) => {
      const spent = points.get(manoeuvre === "close-combat-long" ? "close-combat" : manoeuvre) ?? 0;
      return [manoeuvre, Math.min(cap, start + levelsBought(spent, hard))];
    },
  );
  const paid = [...points].filter(([name, spent]) => (COMBINATIONS.has(name) ? spent >= COMBINATION_COST : spent > 0));
  const skills = stats.proficiency.toSorted((a, b) => a.values.level - b.values.level);
  const row = damageRow(settings, stats.values.strength);
  const [torso, ...parts] = withDefaults(settings.locations, LOCATION_TABLE.initial, "part");
  return {
    stats,
    settings,
    speed: (stats.values.dexterity + stats.values.health) / 4,
    thrust: { dice: { count: row.thrustDice, sides: 6 }, adds: row.thrustAdds },
    swing: { dice: { count: row.swingDice, sides: 6 }, adds: row.swingAdds },
    skills: new Map(skills.map((skill) => [skill.identifier, rate(labelFor(skill), skill.values.level)])),
    levels: Object.fromEntries(levels) as Record<Manoeuvre, number>,
    trained: new Set(paid.map(([name]) => name)),
    reflexes: points.has("combat-reflexes"),
    suits: stats.armor.filter(({ carry, values }) => carry === "worn" && !values.shield),
    locations: [torso!, ...parts],
  };
}

/** A combination is listed once its item is owned, even before it is paid for. */
export function owns({ stats }: Profile, combination: string): boolean {
  return stats.special.some(({ values }) => values.grants === combination);
}

/** What each new second gives back. */
export const NEW_SECOND = {
  acted: false,
  actions: 0,
  used: { main: 0, off: 0, shield: 0, body: 0 },
  retreated: false,
  hasRead: false,
  barred: [],
  halfDodged: null,
} satisfies Partial<FighterState>;

export function initialState({ stats }: Profile): FighterState {
  return {
    ...NEW_SECOND,
    stance: "normal",
    lunged: false,
    feint: null,
    parried: null,
    shock: 0,
    offLine: false,
    beaten: 0,
    unready: [],
    broken: brokenWeaponsOf(stats),
    drawn: null,
    close: [],
    cornered: false,
    stunned: false,
    prone: false,
    out: null,
  };
}
