import type { Bout, Fighter } from "../../core/bout.ts";
import type { Dice } from "../../core/dice.ts";
import type { Values } from "../../core/fields.ts";
import type { Retreat } from "../../core/map/retreats.ts";
import type { Rating, Term } from "../../core/rating.ts";
import type { Stunt } from "../../core/stunts.ts";
import type { SubOption, Option, Question, Table } from "../../core/table.ts";
import type { Text } from "../../core/text.ts";
import type {
  Armor,
  Defensive,
  Location,
  Manoeuvre,
  Offensive,
  PhraseStats,
  PhraseFields,
  Settings,
  Weapon,
} from "./fields.ts";

export type Hand = "main" | "off";
export type Harm = "impaling" | "cutting" | "crushing";
/** What a defence is made with. */
export type DefenceMeans = Hand | "shield" | "body";

/** A bonus that counts against one foe only. */
export interface BonusAgainst {
  readonly foe: string;
  readonly amount: number;
}

export interface FighterState {
  acted: boolean;
  /** Spent this second. */
  actions: number;
  /** Parries and blocks made this second. */
  used: Readonly<Record<DefenceMeans, number>>;
  retreated: boolean;
  /** Body Language has been rolled this second. */
  hasRead: boolean;
  /** Foes against whom no offensive combination may be launched this second. */
  barred: readonly string[];
  /** The first half of a Parry/Dodge, and the bonus of a retreat made with it. */
  halfDodged: BonusAgainst | null;
  /** `exposed` is All-Out Attack, and `covered` All-Out Defence. Like `lunged`, it lasts until the next turn. */
  stance: "normal" | "exposed" | "covered";
  lunged: boolean;
  feint: BonusAgainst | null;
  /** The last parry, and its margin, for the Riposte manoeuvre. */
  parried: BonusAgainst | null;
  shock: number;
  offLine: boolean;
  /** The penalty from a Beat. */
  beaten: number;
  unready: readonly Hand[];
  broken: readonly string[];
  /** A weapon taken up in place of the sheet's own. */
  drawn: string | null;
  /** The foes with whom the fighter is in close combat. */
  close: readonly string[];
  cornered: boolean;
  stunned: boolean;
  prone: boolean;
  out: "unconscious" | "yielded" | null;
}

export interface Damage {
  readonly dice: Dice;
  readonly adds: number;
  /** The part of `adds` that comes from effects. */
  readonly effects?: Rating;
}

export interface Profile {
  readonly stats: PhraseStats;
  readonly settings: Settings;
  readonly speed: number;
  readonly thrust: Damage;
  readonly swing: Damage;
  readonly skills: ReadonlyMap<string, Rating>;
  /** Each manoeuvre's level, counted from the weapon's skill. */
  readonly levels: Readonly<Record<Manoeuvre, number>>;
  /** The manoeuvres with points in them, and the combinations that are paid for. */
  readonly trained: ReadonlySet<string>;
  readonly reflexes: boolean;
  readonly suits: readonly Armor[];
  /** The torso first. */
  readonly locations: readonly [Location, ...Location[]];
}

/** All that a moveset depends on, besides the sheet. */
export interface MovesetInputs extends Readonly<
  Pick<FighterState, "offLine" | "beaten" | "unready" | "broken" | "drawn">
> {
  readonly crippledArms: number;
  readonly prone: boolean;
  readonly inCloseCombat: boolean;
  /** The Move score, which is also the dodge. */
  readonly moveScore: number;
}

/** As much of a fighter as a moveset may read. All of it is in the moveset's cache key. */
export interface RatedFighter extends MovesetInputs {
  readonly profile: Profile;
}

export interface Blade {
  readonly weapon: Weapon;
  readonly hand: Hand;
  readonly label: Text;
  readonly skill: Rating;
  /** Why it can neither attack nor parry. */
  readonly refusal?: Text;
}

export interface Hands {
  readonly main?: Blade;
  readonly off?: Blade;
  readonly shield?: Armor;
}

export interface Rated extends Option {
  readonly rating: Rating;
}

export interface Stroke extends Rated {
  readonly blade: Blade;
  readonly harm: Harm;
  readonly damage: Damage;
  /** In paces; 0 is close combat. */
  readonly reach: number;
  /** Paces that a lunge or a flèche adds. */
  readonly stretch: number;
}

export interface SubOptionOf<O extends Option> extends SubOption {
  readonly options: readonly O[];
}

/** A parry, block or dodge on its own, outside any combination. */
export interface BasicDefence extends Rated {
  readonly means: DefenceMeans;
  readonly usesPerSecond: number;
}

/** What a fighter can do with what they hold. */
export interface Moveset {
  readonly fighter: RatedFighter;
  readonly hands: Hands;
  /** The main weapon's thrust and cut. */
  readonly plain: readonly Stroke[];
  readonly offHand: readonly Stroke[];
  readonly lunge?: Stroke;
  readonly fleche?: Stroke;
  readonly riposte?: Stroke;
  readonly stopHit?: Stroke;
  readonly feint?: Rated;
  readonly beat?: Rated;
  readonly basicDefences: readonly BasicDefence[];
}

/** One roll of an offensive action. A combination has two. */
export type Part =
  | { readonly type: "feint" | "beat"; readonly move: Rated }
  | { readonly type: "strike"; readonly modifier: number; readonly damage?: number };

export type Aim = Option & { readonly location: Location };
export type Trickery = Option & { readonly amount: number };

export interface Offence extends Rated {
  readonly type: "offence";
  readonly parts: readonly [Part, ...Part[]];
  readonly strokes: SubOptionOf<Stroke>;
  readonly aims: SubOptionOf<Aim>;
  readonly trickery: SubOptionOf<Trickery>;
  readonly combination?: Offensive;
  readonly allOut?: boolean;
}

export type Action =
  | Offence
  | Stunt
  | (Option & { readonly type: "ready" | "stand" | "step-back" | "all-out-defence" | "wait" | "yield" })
  | (Option & { readonly type: "draw"; readonly weapon: string });

/** All about an attack that decides which answers it allows. */
export interface Threat {
  readonly foe: string;
  readonly harm: Harm;
  readonly location: Location;
  readonly flail: boolean;
  /** Paces between the two. */
  readonly gap: number;
  /** What it does to every defence. */
  readonly terms: readonly Term[];
  /** Where a retreat from it would go on the map: null if there is no room. */
  readonly retreat?: Retreat | null;
  readonly graze?: boolean;
  /** Why no attack may answer it. */
  readonly noCounter?: Text;
  readonly noParry?: Text;
  /** Only the attack that opens a turn can be met with a stop hit. */
  readonly stoppable?: boolean;
  /** The defence that has failed already, in All-Out Defence. */
  readonly tried?: DefenceMeans;
}

/** An answer to an attack. With no defence and no counter, it takes the blow. */
export interface Response extends Option {
  readonly defence?: BasicDefence;
  readonly combination?: Defensive;
  /** The circle parry that follows a failed parry. */
  readonly second?: BasicDefence;
  readonly counters?: SubOptionOf<Stroke>;
  readonly footing?: SubOption;
}

/** One turn, with all the parries and ripostes that follow. */
export interface Turn {
  /** The GM lets it be fought from any distance. */
  readonly anyReach?: boolean;
  /** How often either token has stepped towards the other, after which the map must be asked afresh. */
  advances: number;
  readonly bout: PhraseBout;
  readonly table: Table;
  /** Whose turn it is. */
  readonly initiator: PhraseFighter;
  readonly foe: PhraseFighter;
  readonly shock: number;
  /** What Body Language adds to the foe's defences. */
  readonly read: number;
  gap: number;
  /** Which way the foe has retreated on the map. */
  heading?: number;
  /** Whether the foe has answered with a defensive combination. */
  combined: boolean;
  /** The initiator's last attack has begun. */
  closing: boolean;
}

interface Asks<K extends string, O extends Option> extends Question<O> {
  readonly kind: K;
  readonly fighter: PhraseFighter;
}

export type AskAction = Asks<"action", Action>;
export type AskDefence = Asks<"defence", Response> & {
  readonly threat: Threat;
  readonly stroke: Stroke;
  readonly foe: PhraseFighter;
};
export type AskCounterBeat = Asks<"counter-beat", Rated>;

export interface Phrase {
  readonly profile: Profile;
  readonly state: FighterState;
  readonly shared: object;
  readonly pool: "hp" | "arms" | "legs" | "unconscious" | "dead";
  readonly settings: Settings;
  readonly scene: Values<PhraseFields["scene"]>;
  readonly question: AskAction | AskDefence | AskCounterBeat;
}

export type PhraseFighter = Fighter<Phrase>;
export type PhraseBout = Bout<Phrase>;
