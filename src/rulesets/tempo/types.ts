import type { Bout, Fighter } from "../../core/bout.ts";
import type { Dice } from "../../core/dice.ts";
import type { Values } from "../../core/fields.ts";
import type { Rating } from "../../core/rating.ts";
import type { Unloaded } from "../../core/reloading.ts";
import type { Stunt } from "../../core/stunts.ts";
import type { SubOption, Option, Question } from "../../core/table.ts";
import type { Text } from "../../core/text.ts";
import type { AttackMove, DefenceMove, TempoStats, TempoFields, Weapon } from "./fields.ts";
import type { Statistics } from "./statistics.ts";

export type Harm = "cut" | "thrust" | "crush";
export type Hand = "main" | "off";

/** A weapon or a hood that a foe is keeping in place. */
export interface Hold {
  readonly by: string;
  /** The rating that the holder rolls against to keep it. */
  readonly keep: number;
}

export interface FighterState {
  /** How this round's action was spent, if it was. `busy` is a non-combat action. */
  action: "ready" | "held" | "attacked" | "defended" | "busy";
  guard: string | null;
  /** The guard has been rolled, which spends a single parry. */
  parried: boolean;
  riposted: boolean;
  struckFree: boolean;
  assailants: number;
  surprised: boolean;
  /** How many of their flanks and back are guarded. */
  flanks: number;
  /** Weapons readied or dropped in the fight. It lapses when the sheet's own hands change from `sheet`. */
  grip: { readonly sheet: string; readonly main: string | null; readonly off: string | null } | null;
  /** Weapons broken, or left in a foe's cloak. */
  lost: readonly string[];
  unloaded: Unloaded;
  trap: (Hold & { readonly weapon: string }) | null;
  hood: Hold | null;
  bound: boolean;
  grappledBy: string | null;
  /** Those at close quarters with this fighter. */
  close: readonly string[];
}

export interface Riposte {
  readonly kind: "parry-riposte" | "strike-parry" | "stopping-blow";
  readonly label: Text;
  readonly modifier: number;
}

/** A move that a fighter knows, and the item that teaches it. */
export interface KnownMove<M> {
  readonly move: M;
  readonly label: Text;
  readonly basic: boolean;
  readonly item?: string;
  /** For a style: what its off hand may hold. */
  readonly style?: readonly string[];
  /** For a weapon's own move. */
  readonly weapon?: Weapon;
}

export interface Profile {
  readonly fencer: TempoStats;
  /** Initiative, Move and damage include effects. The others get theirs by name, from `baseRating`. */
  readonly statistics: Statistics;
  readonly damage: Rating;
  readonly principal: boolean;
  readonly soak: Readonly<Record<Harm, number>>;
  readonly proficiencies: ReadonlySet<string>;
  readonly attacks: readonly KnownMove<AttackMove>[];
  readonly defences: readonly KnownMove<DefenceMove>[];
  readonly ripostes: readonly Riposte[];
  readonly multiParry: boolean;
  readonly multiRiposte: boolean;
  readonly lightBatons: boolean;
}

/** The part of a fighter's state that outlasts a round and shapes their menu. */
export type MenuState = Pick<
  FighterState,
  "grip" | "lost" | "unloaded" | "trap" | "hood" | "bound" | "grappledBy" | "close"
>;

/** As much of a fighter as the code that builds a menu may see. */
export interface MenuSubject {
  readonly profile: Profile;
  readonly state: MenuState;
}

/** A weapon as it is being held. */
export interface Wielded {
  /** Null for a bare hand. */
  readonly weapon: Weapon | null;
  readonly label: Text;
  readonly kind: Weapon["values"]["kind"] | "bare";
  readonly proficient: boolean;
  readonly trapped: boolean;
  readonly crushing: boolean;
  /** The weapon's own modifiers. Without the proficiency it keeps its penalties and loses its bonuses. */
  readonly cut: number;
  readonly thrust: number;
  readonly parry: number;
  readonly dice: number;
  readonly cutDice: number;
}

export type Hands = Readonly<Record<Hand, Wielded>>;

export interface Defence extends Option {
  readonly move: DefenceMove;
  readonly rating: Rating;
}

export interface GuardSubOption extends SubOption {
  readonly options: readonly Defence[];
}

export interface Attack extends Option {
  readonly type: "attack";
  readonly move: AttackMove;
  readonly basic: boolean;
  readonly rating: Rating;
  readonly wielded: Wielded;
  readonly dice: Dice;
  readonly harm: Harm;
  /** Too long to cut or thrust at close quarters. */
  readonly long: boolean;
  /** What a shot is fired from. */
  readonly missile: Weapon | null;
  readonly guards: GuardSubOption;
}

export type Action =
  | Attack
  | Stunt
  | (Option & { readonly type: "reload"; readonly weapon: Weapon })
  | (Option & { readonly type: "hold" | "other" })
  | (Option & { readonly type: "grip"; readonly hand: Hand; readonly weapon: string | null })
  | (Option & {
      readonly type: "escape";
      readonly from: "trap" | "hood";
      readonly rating: Rating;
      readonly guards: GuardSubOption;
    });

export interface CounterSubOption extends SubOption {
  readonly options: readonly Attack[];
}

/** An answer to an attack. With no defence, it declines. */
export interface Response extends Option {
  readonly defence?: Defence;
  /** A single parry or a once-only defence that has been used, and is now a Void. */
  readonly spent?: boolean;
  readonly riposte?: Riposte;
  readonly counters?: CounterSubOption;
}

/** All that a fighter can do with what they hold, with its ratings. */
export interface Menu {
  readonly profile: Profile;
  readonly hands: Hands;
  readonly attacks: readonly Attack[];
  readonly defences: readonly Defence[];
  readonly actions: readonly Action[];
}

/** An attack that has been rolled, and awaits its answer. */
export interface RolledAttack {
  readonly by: TempoFighter;
  readonly attack: Attack;
  readonly roll: number;
  readonly success: boolean;
  readonly occasion: "phase" | "counter" | "free";
}

interface TempoQuestion<K extends string, O extends Option> extends Question<O> {
  readonly kind: K;
  readonly fighter: TempoFighter;
}

export type AskAction = TempoQuestion<"action", Action> & { readonly menu: Menu };
export type AskDefence = TempoQuestion<"defence", Response> & { readonly thrust: RolledAttack };
/** `saves`: the roll was all that stood between the fighter and a hit. */
export type AskFate = TempoQuestion<"fate", Option> & { readonly saves: boolean };
export type AskTempo = TempoQuestion<"tempo", Option> & { readonly foe: TempoFighter };
export type AskFreeAttack = TempoQuestion<"free-attack", Attack | (Option & { readonly type: "pass" })> & {
  readonly mover: TempoFighter;
};

export interface Tempo {
  readonly profile: Profile;
  readonly state: FighterState;
  /** Each team's d10, which latecomers use too. */
  readonly shared: { rolls: readonly (readonly [team: string, roll: number])[] };
  readonly pool: "hp" | "fate";
  readonly settings: Values<TempoFields["settings"]>;
  readonly scene: Values<TempoFields["scene"]>;
  readonly question: AskAction | AskDefence | AskFate | AskTempo | AskFreeAttack;
}

export type TempoFighter = Fighter<Tempo>;
export type TempoBout = Bout<Tempo>;
