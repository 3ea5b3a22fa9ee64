import type { ActorStats } from "../core/actor-stats.ts";
import type { FeatureStates, Fighter } from "../core/bout.ts";
import type { Effect } from "../core/effects.ts";
import type { AttackMade, Blow, Event, LineEvent } from "../core/events.ts";
import type { Values } from "../core/fields.ts";
import type { GearChange } from "../core/gear-changes.ts";
import type { MapFacts } from "../core/map/facts.ts";
import type { Place, Spot } from "../core/map/place.ts";
import type { Reply, Tally } from "../core/resume.ts";
import type { Rulings } from "../core/rulings.ts";
import type { Text } from "../core/text.ts";
import type { CardChange } from "./card.ts";
import type { Situation } from "./fighters-before.ts";
import type { Kept } from "./kept.ts";
import type { Links } from "./links.ts";

/** The version of everything that the system stores. Raising it needs a migration and a new saved-world fixture. */
export const FORMAT = 2;

export const DEPARTURES = ["fled", "yielded", "taken"] as const;
export type Departure = (typeof DEPARTURES)[number];

/** A fighter's part of the board. Absent values are the defaults, which keeps a large fight small. */
export interface StoredFighter {
  readonly team: string;
  readonly score?: number;
  readonly state?: Values;
  readonly surrendered?: boolean;
  /** How they left, and under what name, in case their token is then deleted. */
  readonly left?: { readonly how: Departure; readonly name: string };
  /** The players have seen them strike, be struck or leave. */
  readonly seen?: boolean;
  readonly assignedFoe?: string;
  readonly walked?: Fighter["walked"];
  /** By pool, what blunted blades have done. It never reaches the actor. */
  readonly imagined?: Readonly<Record<string, number>>;
  /** All that this fight has done to their items. */
  readonly gear?: readonly GearChange[];
  /** For the summary. */
  readonly dealt?: number;
  readonly taken?: number;
  /** Of the fighter as the last exchange left them (fighters-before.ts). */
  readonly checksum?: string;
}

/** The fight between steps, less what actors and tokens own. */
export interface Board {
  readonly round: number;
  readonly order: readonly string[];
  readonly fighters: Readonly<Record<string, StoredFighter>>;
  /** Those who left, and were then removed from the combat. Null, not absent, so that an undo can put that back. */
  readonly gone?: Board["fighters"] | null;
  readonly shared: object;
  readonly features: FeatureStates;
  readonly scene: Values;
  readonly halted: boolean;
  /** As on the bout. Null, not absent, so that an undo can put that back. */
  readonly acting?: string | null;
  /** How many have been told on cards and still stand. */
  readonly exchanges: number;
  /** Whether first blood has been drawn. Ask `hasBled`. */
  readonly bled?: boolean;
  /** Of the bout as the last exchange left it. */
  readonly checksum?: string;
}

export interface Provocation {
  readonly mover: string;
  readonly foe: string;
}

/** The step being played. Running the rules on the board with its replies gives all the rest. */
export interface OpenStep {
  /** Never used twice, even after an undo. */
  readonly serial: number;
  readonly replies: readonly Reply[];
  /** A salted hash for each fighter whose secret choice is locked in; empty where standing orders will choose. */
  readonly seals: Readonly<Record<string, string>>;
  readonly provocation?: Provocation;
  readonly card?: string;
  /** What its rolls so far rested on. The step is cancelled if that changes. */
  readonly fingerprint?: string;
  /** What its blows so far have cost, which may not change either. */
  readonly dealt?: number;
  /** A person had a hand in it, or it begins a run of auto-play, so an undo stops here. */
  readonly undoPoint?: boolean;
  readonly autoPlayed?: boolean;
  /** It is an exchange that the GM has overruled, played again. */
  readonly rulings?: Rulings;
  /** What its card says of that. */
  readonly notes?: readonly LineEvent[];
  /** Replies from before a ruling: this step's, then those of the exchanges that had followed it. */
  readonly kept?: readonly Kept[];
  /** What a feature rolled in secret after it. Played again, it uses these wherever they fit. */
  readonly featureDice?: readonly Reply[];
  /** Those who have attacked from hiding in it. */
  readonly shown?: readonly string[];
  /** What the map has decided so far, and the tokens that have been moved already, by fighter. */
  readonly map?: { readonly facts: MapFacts; readonly moves: Readonly<Record<string, TokenMove>> };
}

export interface TokenMove {
  readonly from: Place;
  readonly to: Place;
  /** The places between. Without it the token is put there, and does not walk. */
  readonly via?: readonly Spot[];
}

/** By fighter, then by pool. */
export type Differences = Readonly<Record<string, Readonly<Record<string, number>>>>;

/** By its id, an effect as it now is, or null for one that has ended. */
export type EffectChanges = Readonly<Record<string, Effect | null>>;

/** The writes to other documents that follow from a commit. Making any of them twice changes nothing. */
export interface Outbox {
  readonly pools: Differences;
  readonly places: Readonly<Record<string, TokenMove>>;
  readonly cards: readonly CardChange[];
  /** The fighters who have just attacked from hiding. */
  readonly shown?: readonly string[];
  /** Those whose attack from hiding has just been undone. */
  readonly hidden?: readonly string[];
  /** By fighter. Each is in `pools` too, so that the stamp covers these. */
  readonly gear?: Readonly<Record<string, readonly GearChange[]>>;
  /** By fighter, like `gear`. */
  readonly effects?: Readonly<Record<string, EffectChanges>>;
  /** Given to an actor with its pools, to show that it has had them. It is random, so no owner can write it first. */
  readonly stamp?: number;
}

/** Where an entry is. */
export interface EntryAddress {
  readonly id: string;
  readonly serial: number;
}

/** How to take back one change, or several steps that played by themselves. */
export interface Undo extends Pick<Outbox, "pools" | "places" | "shown"> {
  /** Names the part that it is stored in. */
  readonly slot: number;
  /** What was there before, where it differed. A null fighter was not there. */
  readonly board: Partial<Omit<Board, "fighters" | "order">> & {
    readonly fighters: Readonly<Record<string, StoredFighter | null>>;
    readonly links?: Links;
  };
  /** The values that `pools` led to. A pool that has been edited since is left as it is. */
  readonly after?: Differences;
  /** The changes that put effects back as they were. */
  readonly effects?: Outbox["effects"];
  readonly entries: readonly EntryAddress[];
  readonly undoPoint: boolean;
  /** What the Undo button calls it. */
  readonly label?: Text;
  /** A ruling took exchanges back. These are their cards, and the step that was open with what it had told. */
  readonly restores?: {
    readonly cards: readonly CardChange[];
    readonly step: OpenStep;
    readonly events: readonly Event[];
  };
}

/** All that a player can change about their own fighter without the referee. */
export interface Frozen extends Pick<Fighter, "pools" | "place"> {
  readonly stats: ActorStats;
  readonly defeated: boolean;
}

/** What modules' hooks are told of a finished step. */
export interface Resolved {
  /** Absent where there were none. */
  readonly attacks?: readonly AttackMade[];
  readonly blows: readonly Blow[];
  readonly tallies: readonly Tally[];
}

export interface Throw {
  readonly fighter: string;
  /** Who must see it, even when it is private. */
  readonly against?: string;
  /** The host's own record of the roll, for 3D dice. */
  readonly record: string;
}

/** All that the referee knows of one combat. One write commits it (stored-ledger.ts). */
export interface Ledger {
  readonly format: number;
  readonly ruleset: string;
  readonly revision: number;
  readonly stage: "setup" | "fight" | "ended";
  readonly board: Board;
  /** The board before the first exchange, for the record. */
  readonly opening?: Board;
  /** The fight before the rules opened it, for its bout script. */
  readonly atStart?: Situation;
  readonly step: OpenStep;
  /** Players' fighters as the open step's dice found them. The step plays on with these if an edit would cancel it. */
  readonly frozen?: Readonly<Record<string, Frozen>>;
  readonly provocations: readonly Provocation[];
  /** NPCs play their phases by themselves until this round ends. With `pass`, everyone does nothing instead. */
  readonly autoPlay: { readonly round: number; readonly serial: number; readonly pass: boolean } | null;
  /** Somebody has acted, so only the GM may still change the order. */
  readonly engaged: boolean;
  readonly history: readonly Undo[];
  /** Ids of the latest requests, so that one sent twice counts once. */
  readonly recent: readonly string[];
  readonly outbox: Outbox;
  /** The dice of this revision. */
  readonly thrown: readonly Throw[];
  /** The steps that this revision finished. */
  readonly resolved?: readonly Resolved[];
}

export const EMPTY_OUTBOX: Outbox = { pools: {}, places: {}, cards: [] };

export function freshStep(serial: number): OpenStep {
  return { serial, replies: [], seals: {} };
}

export function freshLedger(ruleset: string): Ledger {
  return {
    format: FORMAT,
    ruleset,
    revision: 0,
    stage: "setup",
    board: {
      round: 1,
      order: [],
      fighters: {},
      shared: {},
      features: {},
      scene: {},
      halted: false,
      exchanges: 0,
      bled: false,
    },
    step: freshStep(1),
    provocations: [],
    autoPlay: null,
    engaged: false,
    history: [],
    recent: [],
    outbox: EMPTY_OUTBOX,
    thrown: [],
  };
}

/** The start of the next revision. */
export function nextRevision(ledger: Ledger): Ledger {
  return { ...ledger, revision: ledger.revision + 1, outbox: EMPTY_OUTBOX, thrown: [], resolved: undefined };
}

export function withBoard(ledger: Ledger, board: Board): Ledger {
  return { ...ledger, board, opening: board.exchanges === 0 ? board : ledger.opening };
}

/** An overruled exchange is undone with its ruling, whoever has had a hand in it since. */
export function isUndoPoint({ undoPoint, rulings }: OpenStep): boolean {
  return undoPoint === true && !rulings;
}

export function hasRolled({ step }: Ledger): boolean {
  return step.replies.some((reply) => "total" in reply);
}

/** Names the thing now asked for. An answer that names another is stale. */
export function momentOf({ step }: Ledger): string {
  return `${step.serial}.${step.replies.length}`;
}
