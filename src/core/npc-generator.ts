import type { ActorStats, StatsFields, GearType, Rank } from "./actor-stats.ts";
import type { Values } from "./fields.ts";
import type { Text } from "./text.ts";

export const SKILL_LEVELS = ["novice", "trained", "veteran", "expert", "master"] as const;
export type SkillLevel = (typeof SKILL_LEVELS)[number];

/** Every style that a quick fencer can have, with its picture at game-icons.net. Each ruleset offers some of them. */
export const STYLE_ICONS = {
  rapier: "fencer",
  "rapier-and-dagger": "sabers-choc",
  "rapier-and-cloak": "cloak-dagger",
  "sword-and-dagger": "swordman",
  "sword-and-buckler": "swordwoman",
  "sword-and-baton": "guards",
  "sword-and-shield": "black-knight-helm",
  sabre: "pirate-captain",
  "long-sword": "barbute",
  "two-swords": "samurai-helmet",
  "short-sword": "bandit",
  axe: "barbarian",
  polearm: "pikeman",
  unarmed: "high-punch",
} as const;
export type StyleName = keyof typeof STYLE_ICONS;

/** Items go by their identifiers in the armoury. */
export interface Style {
  readonly main?: string;
  readonly off?: string;
  readonly worn?: string;
  /** The proficiencies and specials that each skill level adds, from novice up. */
  readonly lessons?: readonly (readonly string[])[];
}

export interface RankAndSkill {
  readonly rank: Rank;
  /** The index in SKILL_LEVELS, from 0 to 4. */
  readonly skill: number;
}

/** How a ruleset generates a fencer who is ready to fight. Each has one, in its `npc-generator.ts`. */
export interface NpcGenerator<F extends StatsFields = StatsFields> {
  readonly styles: Readonly<Partial<Record<StyleName, Style>>>;
  statistics(level: RankAndSkill): Partial<Values<F["fencer"]>>;
  /** For a roster that leaves a statistic out, where the sheet's default does not suit a rank. */
  readonly rankDefaults?: Partial<Record<Rank, Partial<Values<F["fencer"]>>>>;
  /** An example for the roster's template, if statistics can be given in a second way. */
  readonly otherStatistics?: Partial<Values<F["fencer"]>>;
  /** The proficiencies without which this weapon is badly used. */
  trainingFor(weapon: Values<F["weapon"]>): readonly string[];
  /** Ranks that take no lessons, because the rules would not let them use any. */
  readonly untaught?: readonly Rank[];
  /** Changes to an item, where skill is written on items. */
  tune?(type: GearType, level: RankAndSkill): Values;
  /** What is allowed, but is probably a slip in a roster. */
  doubts?(stats: ActorStats<F>): Text[];
}
