import { say } from "../../core/text.ts";
import { freshLedger, type Ledger } from "../../referee/ledger.ts";
import { isOvertaken, type Parts } from "../../referee/stored-ledger.ts";
import { readLedger } from "../../stored/ledger.ts";
import { type Reading, tryReading } from "../../stored/read.ts";
import { flagStorage, readStored, type Storage } from "../set-aside.ts";
import { worldRuleset } from "../settings.ts";
import { SYSTEM } from "../system.ts";

interface Parsed extends Reading<Ledger> {
  readonly stored: unknown;
  readonly places: ReadonlyMap<string, number>;
  /** How many updates in a row have been passed over as another referee's. */
  readonly passedOver: number;
}

/** After this many, what is stored is believed, so that no fault makes the referee write for ever. */
const MOST_PASSED_OVER = 5;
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

function shouldPassOver({ value, passedOver }: Parsed, head: string, parts?: Parts): boolean {
  if (!value || passedOver >= MOST_PASSED_OVER) return false;
  return tryReading(() => isOvertaken(head, parts, value.revision, passedOver > 0)).value === true;
}

// Players cannot write a combat's flags. The head changes with every revision, so it tells when to read again.
function read(combat: Combat): Parsed | undefined {
  // Core prepares a new combat's combatants before it has set the combat's own fields.
  const { ledger: stored, parts } = ledgerFlagsOf(combat);
  if (stored === undefined) return undefined;
  let known = parsed.get(combat);
  if (known?.stored === stored) return known;
  if (known && shouldPassOver(known, stored, parts)) known = { ...known, stored, passedOver: known.passedOver + 1 };
  else {
    const reading = readStored(ledgerStorage(combat), (head) => readLedger(head, parts));
    const places = new Map(reading.value?.board.order.map((id, place) => [id, place]));
    known = { ...reading, stored, places, passedOver: 0 };
  }
  parsed.set(combat, known);
  return known;
}

/** Every client gets updates in the same order, so all keep the same ledger. The referee must store it again. */
export function isOverwritten(combat: Combat): boolean {
  return (read(combat)?.passedOver ?? 0) > 0;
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
