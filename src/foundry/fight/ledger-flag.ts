import { Refusal } from "../../core/text.ts";
import { freshLedger, type Ledger } from "../../referee/ledger.ts";
import { parseLedger, type Parts } from "../../referee/stored-ledger.ts";
import { worldRuleset } from "../settings.ts";
import { SYSTEM } from "../system.ts";

interface Parsed {
  readonly stored: string;
  /** Undefined if a newer version of the system wrote it. */
  readonly ledger?: Ledger;
  readonly places?: ReadonlyMap<string, number>;
}

function parse(stored: string, parts?: Parts): Parsed {
  try {
    const ledger = parseLedger(stored, parts);
    return { stored, ledger, places: new Map(ledger.board.order.map((id, place) => [id, place])) };
  } catch (error) {
    if (error instanceof Refusal) return { stored };
    throw error;
  }
}

export function ledgerFlagsOf(combat: Combat): { readonly ledger?: string; readonly parts?: Parts } {
  return combat._source.flags[SYSTEM] ?? {};
}

const parsed = new WeakMap<Combat, Parsed>();

// Players cannot write a combat's flags. The head changes with every revision, so it tells when to read again.
function read(combat: Combat): Parsed | undefined {
  // Core prepares a new combat's combatants before it has set the combat's own fields.
  const { ledger: stored, parts } = ledgerFlagsOf(combat);
  if (stored === undefined) return undefined;
  let known = parsed.get(combat);
  if (known?.stored !== stored) parsed.set(combat, (known = parse(stored, parts)));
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
