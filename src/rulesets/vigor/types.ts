import type { Bout, Fighter } from "../../core/bout.ts";
import type { Values } from "../../core/fields.ts";
import type { Rating } from "../../core/rating.ts";
import type { Unloaded } from "../../core/reloading.ts";
import type { Stunt } from "../../core/stunts.ts";
import type { SubOption, Option, Question } from "../../core/table.ts";
import type { Text } from "../../core/text.ts";
import type { Band, Settings, VigorStats, VigorFields, Weapon } from "./fields.ts";

export type Stance = "fast" | "parry" | "feint";
export type Skill = "launcher" | "archer" | "shooter";
export type Movement = "close-distance" | "create-distance" | "maintain-distance" | "race" | "hold-ground";

/** A flat 1, the lower of 2d6, 1d6, or the higher of 2d6. */
export type Die = "one" | "light" | "normal" | "heavy";

/** The figures of one way to attack: a weapon, or bare hands. */
export interface AttackStats {
  readonly weapon: Weapon | null;
  readonly label: Text;
  readonly die: Die;
  readonly attack: Rating;
  readonly defense: number;
  readonly piercing: number;
}

export interface Missile extends AttackStats {
  readonly weapon: Weapon;
  readonly skill: Skill;
}

export interface Profile {
  readonly fencer: VigorStats;
  readonly melee: AttackStats;
  readonly missiles: readonly Missile[];
  /** What effects on defence add to the die of every blow and shot that lands. */
  readonly guard: Rating;
  readonly hands: { readonly main: Text; readonly off: Text };
  /** With a weapon, or with teeth and claws. */
  readonly armed: boolean;
  /** With something better than a fist or a bow stave to strike with. */
  readonly hasBlade: boolean;
  /** A missile weapon is in the main hand. */
  readonly shoots: boolean;
  readonly shield: Die | null;
  readonly armour: number;
  readonly speed: Rating;
  readonly parries: "nobody" | "unarmed" | "anyone";
  /** Why this fighter cannot feint. */
  readonly noFeint: Text | undefined;
}

export interface MovementOption extends Option {
  readonly id: Movement;
}

export interface MovementSubOption extends SubOption {
  readonly options: readonly MovementOption[];
}

export interface StanceAction extends Option {
  readonly type: "strike" | "block";
  readonly stance: Stance;
}

export interface ShotAction extends Option {
  readonly type: "shot";
  readonly missile: Missile;
  readonly rating: Rating;
}

export type Action =
  | StanceAction
  | ShotAction
  | (Option & { readonly type: "reload"; readonly weapon: Weapon })
  | (Stunt & { readonly stance: Stance })
  | (MovementOption & { readonly type: "move" })
  | (Option & { readonly type: "drink" | "don" | "other" });

export interface Menu {
  readonly actions: readonly Action[];
  /** The legal ones. */
  readonly strikes: readonly StanceAction[];
  /** The legal ones. */
  readonly shots: readonly ShotAction[];
  readonly movement: MovementSubOption;
}

export interface FighterState {
  /** How far from the melee. */
  band: Band;
  cover: boolean;
  /** Rounds of buckling until heavy armour is on. */
  donning: number;
  fled: boolean;
  unloaded: Unloaded;
  /** Last round's stance, and how often each has been shown. Both change only once the stances are revealed. */
  last: Stance | null;
  fast: number;
  parry: number;
  feint: number;
}

export interface AskRound extends Question<Action> {
  readonly kind: "round";
  readonly fighter: VigorFighter;
  readonly menu: Menu;
}

export interface Vigor {
  readonly profile: Profile;
  readonly state: FighterState;
  /** The scene's distance when it was last applied. */
  readonly shared: { opening: Band };
  readonly pool: "vigor" | "wounds" | "doses" | "rations" | "strain" | "dying";
  readonly settings: Settings;
  readonly scene: Values<VigorFields["scene"]>;
  readonly question: AskRound;
}

export type VigorFighter = Fighter<Vigor>;
export type VigorBout = Bout<Vigor>;

/** One fighter's revealed choice for the round, and the dice that they roll only once in it. */
export interface Plan {
  readonly fighter: VigorFighter;
  readonly action: Action;
  /** The target, or for an action with none, the foe that the movement concerns. */
  readonly foe: VigorFighter;
  readonly movement: Movement | null;
  readonly modifier: number | undefined;
  readonly difficult: boolean;
  /** Bands from the foe before anyone moved. */
  readonly gap: number;
  speedRoll: number | undefined;
  block: number | undefined;
  struck: boolean;
}
