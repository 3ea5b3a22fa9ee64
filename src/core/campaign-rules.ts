import type { ActorStats, GearType } from "./actor-stats.ts";
import type { Fighter } from "./bout.ts";
import { note } from "./events.ts";
import type { Values } from "./fields.ts";
import type { RulesetFields } from "./ruleset.ts";
import type { Table } from "./table.ts";
import { say, type Text } from "./text.ts";

export const RESTS = ["short", "night", "week"] as const;
export type RestLength = (typeof RESTS)[number];

/** In experience. */
export const LEVEL_COST = 10;

/** What a trait is good for. Each kind of fencer favours some of these. */
export type Role = "attack" | "defence" | "speed" | "strength" | "wits" | "all";

/** A number that the builder sells. */
export interface Trait {
  readonly role: Role;
  readonly min: number;
  readonly max: number;
  /** How much one purchase adds, if not 1. */
  readonly step?: number;
  /** Of one purchase, in points. */
  readonly cost: number;
  /** It is a field of each item of this type, and not of the fencer. */
  readonly on?: GearType;
}

/** Growth that is not a new item, such as a level. */
export interface Gain {
  readonly id: string;
  readonly label: Text;
  readonly cost: number;
  /** What it writes, to the fencer or to `item`. Without this, it is the sheet's move with the same id. */
  readonly values?: Values;
  readonly item?: string;
}

/** How a ruleset's fencers are built, recover and grow. Each has one, in its `campaign-rules.ts`. */
export interface CampaignRules<F extends RulesetFields = RulesetFields> {
  /** By field name. */
  readonly traits: Readonly<Record<string, Trait>>;
  /** The statistics that follow from those bought. */
  derived?(values: Values<F["fencer"]>): Partial<Values<F["fencer"]>>;
  /** One weapon can take another's place in a style if this is the same for both. */
  weaponClass(weapon: Values<F["weapon"]>): string;
  /** The prerequisites that a fencer does not meet. */
  unmet?(stats: ActorStats<F>, settings: Values<F["settings"]>): Text[];
  /** A Special that is worth having more than once. */
  repeats?(special: Values<F["special"]>): boolean;
  gains?(stats: ActorStats<F>): Gain[];
  /** The ruleset's own healing, which replaces our rests and our surgeon. */
  rest?(fighter: Fighter, length: RestLength): void;
  /** The pools of lasting injuries, which a week clears. */
  readonly injuries?: readonly string[];
  /** The pool that comes back only when the GM says so. */
  readonly luck?: string;
  /** By type, the fields that a fight damages, with their values when whole. */
  readonly whole?: { readonly [T in GearType]?: Partial<Values<F[T]>> };
}

/** Tells each statistic that a roll changes, with what it was, so that a slip can be put right. It gives `after` back. */
export function tellWritten(table: Table, ruleset: string, before: Values, after: Values): Values {
  for (const [name, to] of Object.entries(after)) {
    const args = { field: say(`${ruleset}.field.${name}`), from: Number(before[name]), to: Number(to) };
    table.tell?.(note(say("learn.written", args)));
  }
  return after;
}
