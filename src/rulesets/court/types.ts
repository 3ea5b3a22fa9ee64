import type { Bout, Fighter } from "../../core/bout.ts";
import type { Dice } from "../../core/dice.ts";
import type { Values } from "../../core/fields.ts";
import type { Rating } from "../../core/rating.ts";
import type { Stunt } from "../../core/stunts.ts";
import type { SubOption, Option, Question } from "../../core/table.ts";
import type { Armor, CourtStats, CourtFields, OffHandUse, Settings, Style, Weapon } from "./fields.ts";

export type Hand = "main" | "off";
export type Hands = Readonly<Record<Hand, Weapon | null>>;

/** The rules that a fighter is under against one foe. `pressed` is a fencer whose foe will not fence. */
export type CombatMode = Style | "pressed";

/** What a d20 shows, and its total with bonuses. */
export interface D20Roll {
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
  /** What the off hand does this round; null until the round's attacks are granted. */
  use: OffHandUse | null;
  attacks: number;
  /** Attacks that only the off-hand weapon can make. */
  extras: number;
  /** Attacks lost when there was none left to lose. */
  owed: number;
  /** Turns taken this round. */
  turns: number;
  /** The fighter keeps their remaining attacks for defences. */
  waiting: boolean;
  /** Whom this fighter last attacked. */
  foe: string | null;
  /** Rounds of blindness left, this one included. */
  blind: number;
  /** Weapons dropped or readied in the fight. It lapses when the sheet's own hands change from `sheet`. */
  grip: { readonly sheet: string; readonly main: string | null; readonly off: string | null } | null;
  /** Weapons broken, or abandoned to an entangle. */
  lost: readonly string[];
  entangled: (D20Roll & { readonly by: string; readonly weapon: string; readonly imposed?: true }) | null;
  /** Whose weapon this fighter's off hand has entangled. */
  holds: string | null;
}

export type Skill = CourtStats["proficiency"][number];

export interface Profile {
  readonly stats: CourtStats;
  readonly settings: Settings;
  readonly skills: Readonly<Partial<Record<Skill["values"]["skill"], Skill>>>;
  /** As the sheet has them. */
  readonly hands: Hands;
  readonly suit: Armor | undefined;
  /** The hit points at which nerve is tested; 0 for someone who never tests it. */
  readonly nerve: number;
}

/** The part of a fighter's state that moves are rated from. */
export interface RatedState extends Readonly<
  Pick<FighterState, "plan" | "use" | "attacks" | "extras" | "blind" | "holds" | "grip" | "lost">
> {
  readonly entangled: { readonly weapon: string } | null;
}

/** As much of a fighter as a menu may read. All of it is in the menu's cache key. */
export interface RatedFighter {
  readonly profile: Profile;
  readonly state: RatedState;
}

/** What a move takes from the round's attacks. Only the off hand's moves can be paid with extra attacks. */
export interface CostedMove extends Option {
  readonly cost: number;
  readonly hand: Hand;
}

export interface Strike extends CostedMove {
  readonly type: "strike";
  readonly rating: Rating;
  /** Null for a fist. */
  readonly weapon: Weapon | null;
  /** The least natural roll that is a critical strike. */
  readonly critical: number;
  readonly dice: Dice;
  readonly damage: Rating;
}

/** An attack on the foe's weapon. */
export interface Catch extends CostedMove {
  readonly type: "disarm" | "entangle";
  readonly rating: Rating;
}

export type Action =
  | Strike
  | Catch
  | (CostedMove & Stunt)
  | (CostedMove & { readonly type: "blind" | "wait" | "other" })
  | (CostedMove & { readonly type: "escape"; readonly rating: Rating })
  | (CostedMove & { readonly type: "ready"; readonly weapons: SubOption })
  | (CostedMove & { readonly type: "turn"; readonly style: Style });

export interface Defence extends CostedMove {
  readonly type: "parry" | "dodge" | "entangle" | "disarm" | "take";
}

/** All that a fighter can do in one combat mode. */
export interface Menu {
  readonly fighter: RatedFighter;
  readonly mode: CombatMode;
  readonly hands: Hands;
  readonly attacks: number;
  readonly extras: number;
  readonly initiative: Rating;
  readonly actions: readonly Action[];
}

interface Asks<K extends string, O extends Option> extends Question<O> {
  readonly kind: K;
  readonly fighter: CourtFighter;
}

/** A strike that is on target, and awaits its answer. */
export interface Threat extends D20Roll {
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
  readonly pool: "hp" | "sdc" | "imaginary";
  readonly settings: Settings;
  readonly scene: Values<CourtFields["scene"]>;
  readonly question: AskAction | AskDefence;
}

export type CourtFighter = Fighter<Court>;
export type CourtBout = Bout<Court>;
