import { type Gain, type GainRow, TOP_LEVEL, type Weapon } from "./fields.ts";
import type { CombatMode, Profile } from "./types.ts";

export function prowessScale({ settings }: Profile, score: number): number {
  return Math.max(0, Math.floor((score - settings.bonusesFrom) / 2) + 1);
}

export function strengthScale({ settings }: Profile, score: number): number {
  return Math.max(0, score - settings.bonusesFrom + 1);
}

/** One column of a level table, added up to a level. */
export function gained<C extends string>(
  table: readonly Readonly<Record<NoInfer<C> | "level", number>>[],
  column: C,
  level: number,
): number {
  return table.reduce((sum, row) => sum + (row.level <= level ? row[column] : 0), 0);
}

/** The level at which the blade skill counts for this blade. At 0 it gives nothing. */
export function bladeLevel({ stats }: Profile, blade: Weapon): number {
  const { level, favoured } = stats.values;
  if (favoured === "none") return level;
  return favoured === blade.values.blade ? Math.min(TOP_LEVEL, level + 1) : Math.max(0, level - 2);
}

export function isFencing(mode: CombatMode): boolean {
  return mode === "pure" || mode === "duelling";
}

export interface HandToHand {
  readonly name: string;
  readonly key?: string;
  readonly table: readonly GainRow[];
  readonly fencing: boolean;
}

/** The one Hand to Hand that counts in this combat mode, if the fighter has any. */
export function handToHandOf({ skills, settings }: Profile, mode: CombatMode): HandToHand | undefined {
  const { fencing, "hand-to-hand": other } = skills;
  if (other && (mode === "melee" || (mode === "pressed" && !fencing))) {
    return { name: other.name, key: other.key, table: other.values.gains, fencing: false };
  }
  return fencing && { name: fencing.name, key: fencing.key, table: settings.fencingTable, fencing: true };
}

export function handToHandGain(profile: Profile, mode: CombatMode, gain: Gain): number {
  return gained(handToHandOf(profile, mode)?.table ?? [], gain, profile.stats.values.level);
}

/** The off-hand skill is a fencing skill, and specialisation never touches it. */
export function offHandGain(profile: Profile, mode: CombatMode, gain: "catching" | "either"): number {
  if (!profile.skills["fencing-off-hand"] || !isFencing(mode)) return 0;
  return gained(profile.settings.offHandTable, gain, profile.stats.values.level);
}

const FENCING_COST = { noble: 1, middle: 2, common: 3 };

/** How many skill choices the three fencing skills have taken. */
export function skillCost({ skills, stats }: Profile): number {
  const { standing, replacesBasic } = stats.values;
  const free = !skills.fencing || (standing === "noble" && replacesBasic);
  return (free ? 0 : FENCING_COST[standing]) + Number(!!skills["fencing-blade"]) + Number(!!skills["fencing-off-hand"]);
}
