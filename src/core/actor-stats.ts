import type { Effect } from "./effects.ts";
import type { Fields, Values } from "./fields.ts";
import type { Skill } from "./skill.ts";

export const RANKS = ["star", "boss", "henchman", "mook"] as const;
export type Rank = (typeof RANKS)[number];

export const GEAR_TYPES = ["weapon", "armor", "proficiency", "special"] as const;
export type GearType = (typeof GEAR_TYPES)[number];

export const CARRIES = ["stowed", "main", "off", "worn"] as const;
export type Carry = (typeof CARRIES)[number];

/** An item as the rules see it. */
export interface Gear<F extends Fields = Fields> {
  /** Tells two daggers apart. */
  readonly id: string;
  /** What rules and other items know it by. */
  readonly identifier: string;
  readonly name: string;
  /** The language key of its name, if that is a shipped one. */
  readonly key?: string;
  readonly carry: Carry;
  readonly values: Values<F>;
}

export type StatsFields = Readonly<Record<"fencer" | GearType, Fields>>;

/** An actor as one ruleset sees it: only that ruleset's statistics and items. */
export type ActorStats<F extends StatsFields = StatsFields> = {
  readonly rank: Rank;
  readonly values: Values<F["fencer"]>;
  /** Those in force. Absent if there are none. */
  readonly effects?: readonly Effect[];
  /** These serve every ruleset. Absent when there are none. */
  readonly skills?: readonly Skill[];
} & { readonly [T in GearType]: readonly Gear<F[T]>[] };

/** The usual d20 ability modifier. */
export function abilityModifier(score: number): number {
  return Math.floor((score - 10) / 2);
}
