import type { Fight } from "./fight.ts";
import type { Ledger, OpenStep } from "./ledger.ts";
import { type Change, saveChange } from "./save-bout.ts";

export function withShown<T extends Pick<OpenStep, "shown">>(holder: T, ids: OpenStep["shown"]): T {
  return ids ? { ...holder, shown: [...(holder.shown ?? []), ...ids] } : holder;
}

function joined(first: Change, second: Change): Change {
  return {
    ...withShown(first, second.shown),
    end: second.end,
    logged: second.logged ?? first.logged,
    blows: [...first.blows, ...second.blows],
    entries: [...first.entries, ...second.entries],
    exchanges: first.exchanges + second.exchanges,
  };
}

/** What the steps of one revision have changed. Neighbours that are always taken back together become one change. */
export class StepChanges {
  #changes: Change[] = [];
  /** The latest step with dice is saved by itself, so that it alone can be taken back and played again. */
  #latest?: Change;

  add(added: Change, { hasDice }: { readonly hasDice: boolean }): void {
    if (hasDice) this.#latest = added;
    const changes: Change[] = [];
    for (const change of [...this.#changes, added]) {
      const last = changes.at(-1);
      if (!last || change.undoPoint || change === this.#latest || last === this.#latest) changes.push(change);
      else changes[changes.length - 1] = joined(last, change);
    }
    this.#changes = changes;
  }

  saveTo(fight: Fight, ledger: Ledger): Ledger {
    return this.#changes.reduce((saved, change) => saveChange(fight, saved, change), ledger);
  }
}
