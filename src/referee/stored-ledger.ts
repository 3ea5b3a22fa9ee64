/*
 * A ledger is stored as a head, which every commit replaces, and many small parts: one for each fighter, each link of
 * the turn order and each undo. A commit sends only the parts that changed, all in the head's update, so a click costs
 * the same in a crowd as in a duel. Each is a string, which V13 and V14 both replace whole. An empty part is a deleted one.
 *
 * A second referee's update is worked out from parts that have changed since, so it may leave a mixture of two revisions.
 * The head's checksum shows that, and `isOvertaken` tells a client to keep the ledger that it had.
 */
import { Refusal, say } from "../core/text.ts";
import { hashOf } from "./hash.ts";
import { type Board, FORMAT, type Frozen, type Ledger, type StoredFighter, type Undo } from "./ledger.ts";
import { linksOf, orderOf } from "./links.ts";
import { migrated } from "./migrate.ts";
import { pack, unpack } from "./packed.ts";

/** The longest that the undo history can be. Its parts are reused in a ring. */
export const HISTORY_SLOTS = 200;

/** By kind and id, such as `fighter_x7Kq`. */
export type Parts = Readonly<Record<string, string>>;

interface Head extends Omit<Ledger, "board" | "history" | "frozen" | "opening" | "atStart"> {
  readonly board: Omit<Board, "order" | "fighters">;
  readonly undos: { readonly first: number; readonly count: number };
  readonly checksum?: string;
}

/** Undo records and the fight's beginning never change, and may be large, so each is packed and unpacked once. */
const texts = new WeakMap<object, string>();
let values = new Map<string, object>();

function partsOf({ board, history, frozen = {}, opening, atStart }: Ledger): Parts {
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
  if (atStart) parts.start = packOnce(atStart);
  return parts;
}

function checksumOf(parts: Parts): string {
  const keys = Object.keys(parts).filter((key) => parts[key]);
  return hashOf(
    keys
      .sort()
      .map((key) => key + parts[key])
      .join(),
  ).slice(0, 12);
}

/** The flags that commit a ledger over the parts that are stored now. */
export function ledgerUpdate(ledger: Ledger, stored: Parts = {}): { ledger: string; parts: Parts } {
  const { board, history } = ledger;
  const parts = partsOf(ledger);
  const head = {
    ...ledger,
    board: { ...board, order: undefined, fighters: undefined },
    history: undefined,
    frozen: undefined,
    opening: undefined,
    atStart: undefined,
    undos: { first: history[0]?.slot ?? 0, count: history.length },
    checksum: checksumOf(parts),
  };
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
    checksum: undefined,
    board: { ...head.board, order: orderOf(all("next_")), fighters: all<StoredFighter>("fighter_") },
    history: slots.map((slot) => unpackOnce(`undo_${slot}`) as Undo),
    frozen: Object.fromEntries(frozen),
    opening: parts.opening ? (unpackOnce("opening") as Board) : undefined,
    atStart: parts.start ? unpackOnce("start") : undefined,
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

/**
 * Whether an update was made by a referee who had not seen revision `latest`, and must not replace it. A later revision is
 * checked only `afterAnother` such update, so a wrong checksum by itself can never stop a fight.
 */
export function isOvertaken(head: string, parts: Parts = {}, latest: number, afterAnother: boolean): boolean {
  const { revision, checksum } = unpack(head) as Head;
  if (checksum === undefined) return false;
  return revision < latest || ((revision === latest || afterAnother) && checksum !== checksumOf(parts));
}
