import type { ActorStats, Carry, Gear, GearType } from "./actor-stats.ts";
import type { Answer } from "./answer.ts";
import type { Fighter } from "./bout.ts";
import type { Values } from "./fields.ts";
import type { Rating } from "./rating.ts";
import type { RulesetFields } from "./ruleset.ts";
import type { Option } from "./table.ts";
import { labelFor, type Text } from "./text.ts";

/** The kinds of move that have a picture, each with its name at game-icons.net. */
export const MOVE_ICONS = {
  thrust: "piercing-sword",
  cut: "quick-slash",
  blow: "punch",
  shot: "bullseye",
  parry: "sword-clash",
  block: "shield-reflect",
  dodge: "dodging",
  riposte: "riposte",
  grab: "grab",
  trick: "cloak-dagger",
  ready: "sword-hilt",
  move: "sprint",
  wait: "hourglass",
  rest: "campfire",
  check: "rolling-dices",
} as const;
export type MoveKind = keyof typeof MOVE_ICONS;

export type Hand = "main" | "off";

/** One entry of a list from which an item's field is picked. */
export interface Pick {
  readonly id: string;
  readonly label: Text;
}

export type Stock<F extends RulesetFields = RulesetFields> = { readonly [T in GearType]: readonly Gear<F[T]>[] };

/** What sheets need to know of a ruleset beyond its rules. Each has one, in its `sheet-rules.ts`. */
export interface SheetRules<F extends RulesetFields = RulesetFields> {
  /** The hands that a weapon may be held in, its usual one first. */
  handsFor(weapon: Values<F["weapon"]>): readonly Hand[];
  needsBothHands?(weapon: Values<F["weapon"]>): boolean;
  /** A shield goes in the off hand, and any other armour is worn. */
  isShield?(armor: Values<F["armor"]>): boolean;
  /** The ids of the weapons really in hand, where a fight can change that. */
  inHands?(fighter: Fighter): Readonly<Record<Hand, string | undefined>>;
  /** The action that puts a weapon in a hand during a fight, or with `held` false lets go of it. */
  ready?(weapon: Gear<F["weapon"]>, hand: Hand, held: boolean): Answer | undefined;
  /** Where the size of each derived pool comes from. */
  poolRatings?(stats: ActorStats<F>, settings: Values<F["settings"]>): Readonly<Record<string, Rating>>;
  /** The lists for an item's identifier fields, by field name, made from all the gear that there is. */
  picks?(type: GearType, stock: Stock<F>): Readonly<Record<string, readonly Pick[]>>;
  /** For an option of the ruleset's `sheet`. */
  kindOf(option: Option): MoveKind;
}

export function pickOf(gear: Gear): Pick {
  return { id: gear.identifier, label: labelFor(gear) };
}

/** The places where a weapon or armour can be in use, its usual one first. */
export function placesFor(rules: SheetRules, type: string, values: Values): readonly Carry[] {
  if (type === "weapon") return rules.needsBothHands?.(values) ? ["main"] : rules.handsFor(values);
  return type === "armor" ? [rules.isShield?.(values) ? "off" : "worn"] : [];
}
