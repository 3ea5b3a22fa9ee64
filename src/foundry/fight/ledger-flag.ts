import { Refusal } from "../../core/text.ts";
import { freshLedger, type Ledger, parseLedger } from "../../referee/ledger.ts";
import { worldRuleset } from "../settings.ts";
import { SYSTEM } from "../system.ts";

interface Parsed {
  readonly stored: string;
  /** Undefined if a newer version of the system wrote it. */
  readonly ledger?: Ledger;
  readonly places?: ReadonlyMap<string, number>;
}

function parse(stored: string): Parsed {
  try {
    const ledger = parseLedger(stored);
    return { stored, ledger, places: new Map(ledger.board.order.map((id, place) => [id, place])) };
  } catch (error) {
    if (error instanceof Refusal) return { stored };
    throw error;
  }
}

const parsed = new WeakMap<Combat, Parsed>();

// One JSON string in a flag: players cannot write it, and it is replaced whole on both V13 and V14.
function read(combat: Combat): Parsed | undefined {
  // Core prepares a new combat's combatants before it has set the combat's own fields.
  const stored = combat._source.flags[SYSTEM]?.ledger;
  if (stored === undefined) return undefined;
  let known = parsed.get(combat);
  if (known?.stored !== stored) parsed.set(combat, (known = parse(stored)));
  return known;
}

/** Such a combat reads as one that has not begun, and no referee touches it. */
export function isTooNew(combat: Combat): boolean {
  const known = read(combat);
  return known !== undefined && known.ledger === undefined;
}

export function ledgerOf(combat: Combat): Ledger {
  return read(combat)?.ledger ?? freshLedger(worldRuleset().id);
}

/** Those not yet on the board come last. */
export function placeOnBoard({ parent, id }: Combatant): number {
  return (parent && read(parent)?.places?.get(id!)) ?? Number.MAX_SAFE_INTEGER;
}
