import type { Blow, Event } from "../core/events.ts";
import type { ActorStats } from "../core/actor-stats.ts";
import type { Reply } from "../core/resume.ts";
import { namedIn } from "../core/text.ts";
import type { Situation } from "./fighters-before.ts";
import type { Board, Departure } from "./ledger.ts";

/** A fighter as they were when the card was written. The card outlives the combat. */
export interface Participant {
  readonly name: string;
  readonly owners: readonly string[];
  readonly hidden: boolean;
  readonly rollVisibility: "public" | "private" | "blind";
}

type Pools = Readonly<Record<string, number>>;

/** What a finished step leaves for the record. The ledger keeps no history, so that it never grows. */
export interface Log {
  /** Its number among the fight's exchanges, from 0. Initiative and a feature's actions have none. */
  readonly exchange?: number;
  readonly replies: readonly Reply[];
  /** By fighter, the pools that it changed. */
  readonly changes: Readonly<Record<string, Readonly<Record<string, readonly [from: number, to: number]>>>>;
  readonly blows?: readonly Pick<Blow, "by" | "target" | "amount">[];
  /** The first standing fighter on the board afterwards, where the rules have an order. */
  readonly lead?: string;
  /** The board before the first exchange. Only a fight begun in format 1 stores it here, and not in its ending. */
  readonly board?: Board;
}

/** How a fight ended. */
export interface Ending {
  readonly round: number;
  /** How many were told on cards, so that a deleted one is missed. */
  readonly exchanges: number;
  /** In board order, before anything was restored. */
  readonly fighters: readonly (Participant & {
    readonly id: string;
    readonly actor: string;
    readonly team: string;
    readonly pools: Pools;
    readonly limits: Pools;
    readonly down: boolean;
    readonly dead?: true;
    readonly left?: Departure;
    /** An index into `fencers`. */
    readonly fencer: number;
  })[];
  /** Each different sheet once. Actors may be changed or gone by the time that the record is wanted. */
  readonly fencers: readonly ActorStats[];
  /** The board before the first exchange. */
  readonly opening?: Board;
  /** The fight before the rules opened it, and as the GM ended it. */
  readonly atStart?: Situation;
  readonly atEnd?: Situation;
  /** The team that won. */
  readonly victor?: string;
}

/** One step on a card. */
export interface Entry {
  readonly serial: number;
  /** Absent outside a fight. */
  readonly round?: number;
  /** An overruled entry is never shown: a later one on its card has taken its place. */
  readonly state: "open" | "done" | "undone" | "cancelled" | "interrupted" | "overruled";
  readonly events: readonly Event[];
  readonly participants: Readonly<Record<string, Participant>>;
  readonly log?: Log;
  /** On a fight's summary. */
  readonly ending?: Ending;
}

/** One exchange, or the exchanges that NPCs played by themselves against one target. */
export interface Card {
  readonly format: number;
  readonly ruleset: string;
  readonly combat?: string;
  readonly revision: number;
  readonly entries: readonly Entry[];
  /** Paths of pictures, by fighter. */
  readonly portraits?: Readonly<Record<string, string>>;
}

/** A whole entry, or a new state for one that is there. */
export interface CardChange {
  readonly id: string;
  readonly entry: Entry | Pick<Entry, "serial" | "state">;
}

export function amend(entries: readonly Entry[], { entry }: CardChange): readonly Entry[] {
  if (entries.some(({ serial }) => serial === entry.serial)) {
    return entries.map((old) => (old.serial === entry.serial ? { ...old, ...entry } : old));
  }
  return "events" in entry ? [...entries, entry] : entries;
}

/** The ids of the fighters whom an event is about. */
export function subjectsOf(event: Event): string[] {
  const others =
    event.type === "line"
      ? [event.sum?.by, ...namedIn(event.text)]
      : [event.fighter, event.against, event.setBy, ...namedIn(event.label)];
  return [...others, event.attack?.by, event.attack?.target].filter((id) => id !== undefined);
}
