import { say } from "../../core/text.ts";
import { freshLedger, type Ledger } from "../../referee/ledger.ts";
import type { Parts } from "../../referee/stored-ledger.ts";
import { readLedger } from "../../stored/ledger.ts";
import type { Reading } from "../../stored/read.ts";
import { flagStorage, readStored, type Storage } from "../set-aside.ts";
import { worldRuleset } from "../settings.ts";
import { SYSTEM } from "../system.ts";

interface Parsed extends Reading<Ledger> {
  readonly stored: unknown;
  readonly places: ReadonlyMap<string, number>;
}

const MOST_NAMED = 3;

export function ledgerFlagsOf(combat: Combat): { readonly ledger?: string; readonly parts?: Parts } {
  return combat._source.flags[SYSTEM] ?? {};
}

export function ledgerStorage(combat: Combat): Storage {
  return flagStorage(combat, "ledger", () => {
    const names = combat.combatants.contents.slice(0, MOST_NAMED).map(({ name }) => name);
    return say("damage.combat", { names: names.join(", ") || "–" });
  });
}

const parsed = new WeakMap<Combat, Parsed>();

// Players cannot write a combat's flags. The head changes with every revision, so it tells when to read again.
function read(combat: Combat): Parsed | undefined {
  // Core prepares a new combat's combatants before it has set the combat's own fields.
  const { ledger: stored, parts } = ledgerFlagsOf(combat);
  if (stored === undefined) return undefined;
  let known = parsed.get(combat);
  if (!known || known.stored !== stored) {
    const reading = readStored(ledgerStorage(combat), (head) => readLedger(head, parts));
    const places = new Map(reading.value?.board.order.map((id, place) => [id, place]));
    parsed.set(combat, (known = { ...reading, stored, places }));
  }
  return known;
}

export function isTooNew(combat: Combat): boolean {
  return read(combat)?.newer === true;
}

export function isDamaged(combat: Combat): boolean {
  return read(combat)?.damage !== undefined;
}

/** A combat that is too new or damaged reads as one that has not begun, and no referee touches it. */
export function ledgerOf(combat: Combat): Ledger {
  return read(combat)?.value ?? freshLedger(worldRuleset().id);
}

/** Those not yet on the board come last. */
export function placeOnBoard({ parent, id }: Combatant): number {
  return (parent && read(parent)?.places.get(id!)) ?? Number.MAX_SAFE_INTEGER;
}
