import type { Bout, Fighter } from "../../core/bout.ts";
import type { Dice } from "../../core/dice.ts";
import type { Values } from "../../core/fields.ts";
import type { Rating, Term } from "../../core/rating.ts";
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
export type Means = Hand | "shield" | "body";

/** Something won against one foe. */
export interface Edge {
  readonly foe: string;
  readonly amount: number;
}

export interface FighterState {
  acted: boolean;
  /** Spent this second. */
  actions: number;
  /** Parries and blocks made this second. */
  used: Readonly<Record<Means, number>>;
  retreated: boolean;
  hasRead: boolean;
  /** Foes against whom no offensive combination may be launched this second. */
  barred: readonly string[];
  /** The first half of a Parry/Dodge, and the bonus of a retreat made with it. */
  halfDodged: Edge | null;
  /** It lasts until the fighter's next turn, as does `lunged`. */
  stance: "normal" | "exposed" | "covered";
  lunged: boolean;
  feint: Edge | null;
  /** The last parry, and its margin, for the Riposte manoeuvre. */
  parried: Edge | null;
  shock: number;
  offLine: boolean;
  beaten: number;
  unready: readonly Hand[];
  broken: readonly string[];
  /** A weapon taken up in place of the sheet's own. */
  drawn: string | null;
  close: readonly string[];
  cornered: boolean;
  stunned: boolean;
  prone: boolean;
  out: "unconscious" | "yielded" | null;
}

export interface Damage {
  readonly dice: Dice;
  readonly adds: number;
}

export interface Profile {
  readonly fencer: PhraseStats;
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
  /** By the marks that shape them. */
  readonly kits: Map<number | string, Kit>;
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

/** One plain defence. */
export interface Guard extends Rated {
  readonly means: Means;
  /** Uses each second. */
  readonly most: number;
}

/** What a fighter can do with what they hold, rated once and kept. */
export interface Kit {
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
  readonly guards: readonly Guard[];
  readonly menus: Map<number, readonly Action[]>;
}

/** One word of an offensive action. */
export type Part =
  | { readonly type: "feint" | "beat"; readonly move: Rated }
  | { readonly type: "strike"; readonly modifier: number; readonly damage?: number };

export type Aim = Option & { readonly location: Location };
export type Mask = Option & { readonly amount: number };

export interface Offence extends Rated {
  readonly type: "offence";
  readonly parts: readonly [Part, ...Part[]];
  readonly strokes: SubOptionOf<Stroke>;
  readonly aims: SubOptionOf<Aim>;
  readonly masks: SubOptionOf<Mask>;
  readonly combination?: Offensive;
  readonly allOut?: boolean;
}

export type Action =
  | Offence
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
  readonly graze?: boolean;
  /** Why no attack may answer it. */
  readonly noCounter?: Text;
  readonly noParry?: Text;
  /** Only the attack that opens a turn can be met with a stop hit. */
  readonly stoppable?: boolean;
  /** The defence that has failed already, in All-Out Defence. */
  readonly tried?: Means;
}

/** An answer to an attack. With no guard and no counter, it takes the blow. */
export interface Response extends Option {
  readonly guard?: Guard;
  readonly combination?: Defensive;
  /** The circle parry that follows a failed parry. */
  readonly second?: Guard;
  readonly counters?: SubOptionOf<Stroke>;
  readonly footing?: SubOption;
}

/** One turn, with all the parries and ripostes that follow. */
export interface Play {
  readonly bout: PhraseBout;
  readonly table: Table;
  readonly opener: PhraseFighter;
  readonly foe: PhraseFighter;
  readonly shock: number;
  /** What Body Language adds to the foe's defences. */
  readonly read: number;
  gap: number;
  /** Whether the foe has answered with a defensive combination. */
  combined: boolean;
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
  readonly pool: "hp" | "arms" | "legs" | "dead";
  readonly settings: Settings;
  readonly scene: Values<PhraseFields["scene"]>;
  readonly question: AskAction | AskDefence | AskCounterBeat;
}

export type PhraseFighter = Fighter<Phrase>;
export type PhraseBout = Bout<Phrase>;
