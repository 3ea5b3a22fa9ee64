import type { Event } from "../core/events.ts";
import type { Reply } from "../core/resume.ts";
import type { Text, TextArg } from "../core/text.ts";
import type { Affair, Duel } from "../duel/affair.ts";

/** A fighter as they were when the card was written. The card outlives the combat. */
export interface Player {
  readonly name: string;
  readonly owners: readonly string[];
  readonly hidden: boolean;
  readonly veil: "public" | "private" | "blind";
}

type Pools = Readonly<Record<string, number>>;

/** What a finished step leaves for the record. The ledger keeps no history, so that it never grows. */
export interface Log {
  readonly replies: readonly Reply[];
  /** By fighter, as they were afterwards: everyone's at the opening, and later those that changed. */
  readonly pools: Readonly<Record<string, Pools>>;
  /** Who was first on the board afterwards. */
  readonly lead: string;
  /** The whole board, at the opening and when latecomers join. */
  readonly order?: readonly string[];
}

/** How a fight ended. */
export interface Ending {
  readonly round: number;
  /** In board order, before anything was restored. */
  readonly fighters: readonly (Player & {
    readonly id: string;
    readonly actor: string;
    readonly team: string;
    readonly pools: Pools;
    readonly limits: Pools;
    readonly down: boolean;
  })[];
  /** The team that won, by the terms and the verdict if there were any. */
  readonly victor?: string;
  readonly affair?: Affair;
  /** It holds the poison, which is the GM's secret. */
  readonly duel?: Duel;
}

/** One step on a card. */
export interface Entry {
  readonly serial: number;
  /** Absent outside a fight. */
  readonly round?: number;
  readonly state: "open" | "done" | "undone" | "cancelled";
  readonly events: readonly Event[];
  readonly cast: Readonly<Record<string, Player>>;
  readonly log?: Log;
  /** On a fight's summary. */
  readonly ending?: Ending;
}

/** One exchange, or a volley's exchanges with one target. */
export interface Card {
  readonly format: number;
  readonly ruleset: string;
  readonly combat?: string;
  readonly revision: number;
  readonly entries: readonly Entry[];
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

function namedIn(text: TextArg | Text): string[] {
  if (typeof text !== "object") return [];
  return text.fighter === undefined ? Object.values(text.args ?? {}).flatMap(namedIn) : [text.fighter];
}

/** The ids of the fighters whom an event is about. */
export function subjectsOf(event: Event): string[] {
  if (event.type === "line") return namedIn(event.text);
  return [event.fighter, ...(event.against ? [event.against] : []), ...namedIn(event.label)];
}
