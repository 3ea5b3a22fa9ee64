import type { Bout, Fighter } from "../../core/bout.ts";
import type { Dice } from "../../core/dice.ts";
import type { Values } from "../../core/fields.ts";
import type { Rating } from "../../core/rating.ts";
import type { SubOption, Option, Question } from "../../core/table.ts";
import type { CourtStats, CourtFields, OffHandUse, Settings, Style, Weapon } from "./fields.ts";

export type Hand = "main" | "off";
export type Hands = Readonly<Record<Hand, Weapon | null>>;

/** The rules that a fighter is under against one foe. `pressed` is a fencer whose foe will not fence. */
export type Footing = Style | "pressed";

/** A d20 as it fell, and with its bonuses. */
export interface Throw {
  readonly natural: number;
  readonly total: number;
}

export interface FighterState {
  /** A style taken up in this fight, in place of the agreed or usual one. */
  turned: Style | "usual";
  /** The fighter has left the style that the fight began in. */
  breach: boolean;
  /** What the off hand is to do from the next round on. */
  plan: OffHandUse | "usual";
  /** What the off hand does this round; null until the round's attacks are dealt. */
  use: OffHandUse | null;
  attacks: number;
  /** Attacks that only the off-hand weapon can make. */
  extras: number;
  /** Attacks lost when there was none left to lose. */
  owed: number;
  turns: number;
  /** What attacks are left are kept for defences. */
  waiting: boolean;
  /** Whom this fighter last attacked. */
  foe: string | null;
  /** Rounds of blindness left, this one included. */
  blind: number;
  /** Weapons dropped or readied in the fight. It lapses when the sheet's own hands change from `sheet`. */
  grip: { readonly sheet: string; readonly main: string | null; readonly off: string | null } | null;
  /** Weapons broken, or abandoned to an entangle. */
  lost: readonly string[];
  entangled: (Throw & { readonly by: string; readonly weapon: string }) | null;
  /** Whose weapon this fighter's off hand has entangled. */
  holds: string | null;
}

export type Skill = CourtStats["proficiency"][number];

export interface Profile {
  readonly fencer: CourtStats;
  readonly settings: Settings;
  readonly skills: Readonly<Partial<Record<Skill["values"]["skill"], Skill>>>;
  /** As the sheet has them. */
  readonly hands: Hands;
  readonly armorRating: number;
  /** The hit points at which nerve is tested; 0 for someone who never tests it. */
  readonly nerve: number;
  /** By the marks that shape them. */
  readonly menus: Map<number | string, Menu>;
}

/** What a move takes from the round's attacks. Only the off hand's moves can be paid with extra attacks. */
export interface Priced extends Option {
  readonly cost: number;
  readonly hand: Hand;
}

export interface Strike extends Priced {
  readonly type: "strike";
  readonly rating: Rating;
  /** Null for a fist. */
  readonly weapon: Weapon | null;
  readonly dice: Dice;
  readonly damage: Rating;
}

export interface Catch extends Priced {
  readonly type: "disarm" | "entangle";
  readonly rating: Rating;
}

export type Action =
  | Strike
  | Catch
  | (Priced & { readonly type: "blind" | "wait" | "other" })
  | (Priced & { readonly type: "escape"; readonly rating: Rating })
  | (Priced & { readonly type: "ready"; readonly weapons: SubOption })
  | (Priced & { readonly type: "turn"; readonly style: Style });

export interface Defence extends Priced {
  readonly type: "parry" | "dodge" | "entangle" | "disarm" | "take";
}

/** All that a fighter can do on one footing, rated once and kept. */
export interface Menu {
  readonly footing: Footing;
  readonly hands: Hands;
  readonly attacks: number;
  readonly extras: number;
  readonly initiative: Rating;
  /** The least natural roll that is a critical strike. */
  readonly critical: number;
  readonly actions: readonly Action[];
  /** By the circumstances of the strike. */
  readonly defences: (readonly Defence[] | undefined)[];
}

interface Asks<K extends string, O extends Option> extends Question<O> {
  readonly kind: K;
  readonly fighter: CourtFighter;
}

/** A strike that is on target, and awaits its answer. */
export interface Threat extends Throw {
  readonly by: CourtFighter;
  readonly strike: Strike;
  readonly critical: boolean;
}

export type AskAction = Asks<"action", Action> & { readonly opponent: CourtFighter | undefined };
export type AskDefence = Asks<"defence", Defence> & { readonly threat: Threat };

export interface Court {
  readonly profile: Profile;
  readonly state: FighterState;
  /** Whether this round's initiative has been rolled. */
  readonly shared: { begun: boolean };
  readonly pool: "hp" | "sdc" | "armorDamage" | "imaginary";
  readonly settings: Settings;
  readonly scene: Values<CourtFields["scene"]>;
  readonly question: AskAction | AskDefence;
}

export type CourtFighter = Fighter<Court>;
export type CourtBout = Bout<Court>;
