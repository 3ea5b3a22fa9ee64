import { type EntryAddress, isUndoPoint, type Ledger, type Undo } from "./ledger.ts";

export function canUndo(ledger: Ledger): boolean {
  return ledger.stage === "fight" && (isUndoPoint(ledger.step) || ledger.history.some(({ undoPoint }) => undoPoint));
}

/** The finished changes that an undo would take back, latest first. */
export function takenBack({ step, history }: Ledger): Undo[] {
  const stop = isUndoPoint(step) ? -1 : history.findLastIndex(({ undoPoint }) => undoPoint);
  return stop < 0 ? [] : history.slice(stop).reverse();
}

/** The first card entry that an undo would take back. */
export function undoable(ledger: Ledger): EntryAddress | undefined {
  const { card, serial } = ledger.step;
  if (!isUndoPoint(ledger.step)) {
    const [first, second] = takenBack(ledger).reverse();
    // A ruling has no entry but the exchange that it had played again.
    if (!first?.restores || second) return (first?.restores ? second : first)?.entries[0];
  }
  return card ? { id: card, serial } : undefined;
}
