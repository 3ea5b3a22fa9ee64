import { arrivalOf } from "../core/map/facts.ts";
import type { EntryAddress, Ledger, OpenStep, Resolved, Undo } from "./ledger.ts";
import { linksOf } from "./links.ts";

/** The keys of format 1's ledgers and cards that format 2 spells differently. */
const RENAMED = new Map([
  ["affair", "agreement"],
  ["cast", "participants"],
  ["marks", "state"],
  ["quarry", "assignedFoe"],
  ["seats", "fighters"],
  ["veil", "rollVisibility"],
  ["volley", "autoPlay"],
  ["volleyed", "autoPlayed"],
  ["willed", "undoPoint"],
  ["witness", "fingerprint"],
]);

/** Format 1 kept a duel's state among the rules' own, in every board: the ledger's, its undo history's and a card's. */
function splitShared({ duel, ...shared }: { duel?: unknown }): [string, object][] {
  return Object.entries({ shared, features: duel ? { duel } : {} });
}

function converted(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(converted);
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(
    Object.entries(value).flatMap(([key, inner]): [string, unknown][] =>
      key === "shared" ? splitShared(inner as object) : [[RENAMED.get(key) ?? key, converted(inner)]],
    ),
  );
}

/** Format 1's ledger, once its keys are renamed. */
interface OldLedger extends Omit<Ledger, "stage" | "history" | "resolved"> {
  readonly stage: Ledger["stage"] | "muster";
  readonly history: readonly (Undo & { readonly card?: EntryAddress; readonly board: { readonly order?: string[] } })[];
  readonly resolved?: Resolved;
}

/** In format 1 nobody walked up to a foe, so an exchange that is under way goes on from where they stand. */
function standingStill({ replies }: OpenStep): OpenStep["map"] {
  const choosers = replies.flatMap((reply) => ("answer" in reply ? reply.fighter : []));
  return { facts: Object.fromEntries(choosers.flatMap((id) => Object.entries(arrivalOf(id)))), moves: {} };
}

function reshaped({ stage, history, resolved, step, ...rest }: OldLedger): Ledger {
  return {
    ...rest,
    step: { ...step, map: standingStill(step) },
    stage: stage === "muster" ? "setup" : stage,
    history: history.map(({ card, board: { order, ...board }, ...undo }, slot) => ({
      ...undo,
      slot,
      board: { ...board, links: order && linksOf(order) },
      entries: card ? [card] : [],
    })),
    resolved: resolved && [resolved],
  };
}

/** A stored ledger or card in today's format. It is converted as it is read, and saved so at its next change. */
export function migrated<T extends { readonly format: number }>(stored: T): T {
  if (stored.format !== 1) return stored;
  const renamed = converted(stored) as object;
  return { ...(("history" in renamed ? reshaped(renamed as OldLedger) : renamed) as T), format: 2 };
}
