/*
 * A ledger is stored as a head, which every commit replaces, and many small parts: one for each fighter, each link of
 * the turn order and each undo. A commit sends only the parts that changed, all in the head's update, so a click costs
 * the same in a crowd as in a duel. Each is a string, which V13 and V14 both replace whole. An empty part is a deleted one.
 */
import { Refusal, say } from "../core/text.ts";
import { type Board, FORMAT, type Frozen, type Ledger, type StoredFighter, type Undo } from "./ledger.ts";
import { linksOf, orderOf } from "./links.ts";
import { migrated } from "./migrate.ts";
import { pack, unpack } from "./packed.ts";

/** The longest that the undo history can be. Its parts are reused in a ring. */
export const HISTORY_SLOTS = 200;

/** By kind and id, such as `fighter_x7Kq`. */
export type Parts = Readonly<Record<string, string>>;

interface Head extends Omit<Ledger, "board" | "history" | "frozen" | "opening"> {
  readonly board: Omit<Board, "order" | "fighters">;
  readonly undos: { readonly first: number; readonly count: number };
}

/** Undo records and the opening board never change, and may be large, so each is packed and unpacked once. */
const texts = new WeakMap<object, string>();
let values = new Map<string, object>();

function partsOf({ board, history, frozen = {}, opening }: Ledger): Parts {
  const parts: Record<string, string> = {};
  const packOnce = (value: object): string => texts.get(value) ?? pack(value);
  for (const [id, next] of Object.entries(linksOf(board.order))) parts[`next_${id}`] = pack(next);
  for (const [id, fighter] of Object.entries(board.fighters)) parts[`fighter_${id}`] = pack(fighter);
  for (const undo of history) parts[`undo_${undo.slot}`] = packOnce(undo);
  for (const [id, { stats, ...rest }] of Object.entries(frozen)) {
    parts[`frozen_${id}`] = pack(rest);
    parts[`stats_${id}`] = pack(stats);
  }
  if (opening) parts.opening = packOnce(opening);
  return parts;
}

/** The flags that commit a ledger over the parts that are stored now. */
export function ledgerUpdate(ledger: Ledger, stored: Parts = {}): { ledger: string; parts: Parts } {
  const { board, history } = ledger;
  const head = {
    ...ledger,
    board: { ...board, order: undefined, fighters: undefined },
    history: undefined,
    frozen: undefined,
    opening: undefined,
    undos: { first: history[0]?.slot ?? 0, count: history.length },
  };
  const parts = partsOf(ledger);
  const changed = Object.keys({ ...stored, ...parts }).filter((key) => (parts[key] ?? "") !== (stored[key] ?? ""));
  return { ledger: pack(head), parts: Object.fromEntries(changed.map((key) => [key, parts[key] ?? ""])) };
}

function joined({ undos, ...head }: Head, parts: Parts): Ledger {
  const [known, kept] = [values, new Map<string, object>()];
  const unpackOnce = (key: string): object => {
    const text = parts[key];
    if (!text) throw new Error(`The ledger has no ${key}`);
    const value = known.get(text) ?? (unpack(text) as object);
    kept.set(text, value);
    texts.set(value, text);
    return value;
  };
  const all = <T>(kind: string): Record<string, T> =>
    Object.fromEntries(
      Object.keys(parts)
        .filter((key) => key.startsWith(kind) && parts[key])
        .map((key) => [key.slice(kind.length), unpack(parts[key]!) as T]),
    );
  const frozen = Object.entries(all<Frozen>("frozen_")).map(
    ([id, rest]) => [id, { ...rest, stats: unpackOnce(`stats_${id}`) as Frozen["stats"] }] as const,
  );
  const slots = Array.from(
    { length: Math.min(undos.count, HISTORY_SLOTS) },
    (_, n) => (undos.first + n) % HISTORY_SLOTS,
  );
  const ledger = {
    ...head,
    board: { ...head.board, order: orderOf(all("next_")), fighters: all<StoredFighter>("fighter_") },
    history: slots.map((slot) => unpackOnce(`undo_${slot}`) as Undo),
    frozen: Object.fromEntries(frozen),
    opening: parts.opening ? (unpackOnce("opening") as Board) : undefined,
  };
  values = kept;
  return ledger;
}

/** The head may also be a whole ledger, as in format 1 and in a combat that was created with one. */
export function parseLedger(head: string, parts: Parts = {}): Ledger {
  const stored = unpack(head) as Head | Ledger;
  if (stored.format > FORMAT) throw new Refusal(say("refusal.newerFormat"));
  return "undos" in stored ? joined(stored, parts) : migrated(stored);
}
