import type { Bout, Fighter } from "../../core/bout.ts";
import type { Dice } from "../../core/dice.ts";
import type { Values } from "../../core/fields.ts";
import type { Rating } from "../../core/rating.ts";
import type { Stunt } from "../../core/stunts.ts";
import type { Choice, SubOption, Option, Question } from "../../core/table.ts";
import type { Text } from "../../core/text.ts";
import type { EnergyStats, EnergyFields, Feat, Posture, Settings, Weapon } from "./fields.ts";

/** One attack with one weapon. */
export interface Strike {
  readonly weapon: Weapon["values"];
  readonly weaponId: string | null;
  readonly label: Text;
  readonly rating: Rating;
  readonly dice: Dice;
  /** What is added to the damage dice. */
  readonly damage: Rating;
}

/** A weapon as it is used in a fencing roll. */
export interface Blade {
  readonly strike: Strike;
  readonly rating: Rating;
}

export interface Profile {
  readonly stats: EnergyStats;
  readonly values: EnergyStats["values"];
  /** The feats that are in effect. */
  readonly feats: ReadonlySet<Feat>;
  /** Feats that are on the sheet without their prerequisites. */
  readonly inactiveFeats: readonly Feat[];
  readonly dexterity: Rating;
  readonly initiative: Rating;
  readonly armorClass: Rating;
  /** The worn armour's bonus, which is all that counts against a scratch. */
  readonly armor: number;
  readonly offHand: Text;
  /** The main weapon is unfit for fencing. */
  readonly unfit: boolean;
  readonly unarmed: boolean;
  readonly blade: Blade;
  /** Both blades at their two-weapon penalties, for one who has Two Weapon Fencing. */
  readonly pair?: { readonly main: Blade; readonly off: Blade };
  /** One attack. `full` is a full attack with the main weapon. */
  readonly single: readonly Strike[];
  readonly full: readonly Strike[];
  /** A full attack with both hands, for one who holds two weapons. */
  readonly double?: readonly Strike[];
}

export interface FighterState {
  cornered: boolean;
  noWayOut: boolean;
  /** Null until the first is chosen. */
  posture: Posture | null;
  /** Bonuses to the next fencing roll, each against one foe. */
  edges: readonly (readonly [foe: string, bonus: number])[];
  acted: boolean;
  /** They have had their first round, and so any free attack for a long weapon. */
  opened: boolean;
  /** A plain attack declared while others fenced, which waits for its turn. */
  intent: { readonly move: string; readonly target: string; readonly modifier: number } | null;
  /** The rolls that broke a tie for initiative. */
  rollOffs: readonly number[];
}

export interface PostureMove extends Option {
  readonly type: "posture";
  readonly id: Posture;
  /** What changing to it costs. */
  readonly cost: number;
  /** Its options are the bids from 0 up. */
  readonly bids?: SubOption;
  readonly blades?: SubOption;
  readonly spent: SubOption;
}

export interface AttackMove extends Option {
  readonly type: "attack";
  readonly strikes: readonly Strike[];
}

export type Move = PostureMove | AttackMove | Stunt | (Option & { readonly type: "pass" });

/** One fighter's part in a fencing round. It lasts only for the step. */
export interface Participant {
  readonly fighter: EnergyFighter;
  readonly posture: Posture;
  readonly bid: number;
  /** They pay to hold their ground if they lose. */
  readonly holds: boolean;
  /** They decline the attack on a foe who runs out of Energy in this round. */
  readonly spares: boolean;
  /** The chosen `blades` sub-option, for one who fences with two. */
  readonly blades?: string;
  readonly modifier?: number;
  readonly hadEnergy: boolean;
  /** The GM lets them fence their target from any distance. */
  readonly anyReach?: boolean;
  /** `arrived`: their foe, if they have one, is in reach. */
  stunt?: { readonly choice: Choice<Stunt>; readonly arrived: boolean };
  /** Undefined for one who only defends. */
  target?: Participant;
  /** Those whose rolls are compared with this one's. */
  foes: Participant[];
  blade: Blade;
  /** What the die shows. */
  natural: number;
  /** All that is added to the die, but for an edge against one foe. */
  bonus: number;
  /** Those who have won the right to drive this one back. */
  drivenBackBy: Participant[];
  fallen: boolean;
}

interface Asks<K extends string, O extends Option> extends Question<O> {
  readonly kind: K;
  readonly fighter: EnergyFighter;
}

export type AskMove = Asks<"posture" | "melee", Move>;
export type AskReroll = Asks<"reroll", Option> & { readonly natural: number };
export type AskFallen = Asks<"fallen", Option>;

export interface Energy {
  readonly profile: Profile;
  readonly state: FighterState;
  /** `fenced`: this round's fencing is over, and only plain melee turns are left. */
  readonly shared: { fenced: boolean };
  readonly pool: "energy" | "hp";
  readonly settings: Settings;
  readonly scene: Values<EnergyFields["scene"]>;
  readonly question: AskMove | AskReroll | AskFallen;
}

export type EnergyFighter = Fighter<Energy>;
export type EnergyBout = Bout<Energy>;
