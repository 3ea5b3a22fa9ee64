import type { FeatureStates } from "../core/bout.ts";
import type { Blow } from "../core/events.ts";
import type { Values } from "../core/fields.ts";
import type { Place } from "../core/map/place.ts";
import type { Reply, Tally } from "../core/resume.ts";
import { Refusal, say } from "../core/text.ts";
import type { CardChange } from "./card.ts";
import { migrated } from "./migrate.ts";

/** The version of everything that the system stores. Raising it needs a migration and a new saved-world fixture. */
export const FORMAT = 2;

/** A fighter's part of the board. Absent values are the defaults, which keeps a large fight small. */
export interface StoredFighter {
  readonly team: string;
  readonly score?: number;
  readonly state?: Values;
  readonly surrendered?: boolean;
  readonly assignedFoe?: string;
  /** By pool, what blunted blades have done. It never reaches the actor. */
  readonly imagined?: Readonly<Record<string, number>>;
  /** For the summary. */
  readonly dealt?: number;
  readonly taken?: number;
}

/** The fight between steps, less what actors and tokens own. */
export interface Board {
  readonly round: number;
  readonly order: readonly string[];
  readonly fighters: Readonly<Record<string, StoredFighter>>;
  readonly shared: object;
  readonly features: FeatureStates;
  readonly scene: Values;
  readonly halted: boolean;
  /** How many have been told on cards and still stand. */
  readonly exchanges: number;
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
  /** A person or auto-play had a hand in it, so an undo stops here. */
  readonly undoPoint?: boolean;
  readonly autoPlayed?: boolean;
}

/** By fighter, then by pool. */
export type Differences = Readonly<Record<string, Readonly<Record<string, number>>>>;

/** The writes to other documents that follow from a commit. Making any of them twice changes nothing. */
export interface Outbox {
  readonly pools: Differences;
  readonly places: Readonly<Record<string, { readonly from: Place; readonly to: Place }>>;
  readonly cards: readonly CardChange[];
}

/** How to take one change back. */
export interface Undo extends Pick<Outbox, "pools" | "places"> {
  /** What was there before, where it differed. A null fighter was not there. */
  readonly board: Partial<Omit<Board, "fighters">> & {
    readonly fighters: Readonly<Record<string, StoredFighter | null>>;
  };
  readonly card?: { readonly id: string; readonly serial: number };
  readonly undoPoint: boolean;
}

export interface Throw {
  readonly fighter: string;
  /** Who must see it, even when it is private. */
  readonly against?: string;
  /** The host's own record of the roll, for 3D dice. */
  readonly record: string;
}

/** All that the referee knows of one combat. One write commits it. */
export interface Ledger {
  readonly format: number;
  readonly ruleset: string;
  readonly revision: number;
  readonly stage: "setup" | "fight" | "ended";
  readonly board: Board;
  readonly step: OpenStep;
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
  /** Set on the revision that finishes a step, for modules' hooks. */
  readonly resolved?: { readonly blows: readonly Blow[]; readonly tallies: readonly Tally[] };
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
    board: { round: 1, order: [], fighters: {}, shared: {}, features: {}, scene: {}, halted: false, exchanges: 0 },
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

export function parseLedger(stored: string): Ledger {
  const ledger = JSON.parse(stored) as Ledger;
  if (ledger.format > FORMAT) throw new Refusal(say("refusal.newerFormat"));
  return migrated(ledger);
}

/** Names the thing now asked for. An answer that names another is stale. */
export function momentOf({ step }: Ledger): string {
  return `${step.serial}.${step.replies.length}`;
}
