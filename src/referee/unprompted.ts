import { copyFighter } from "../core/bout.ts";
import { type Fight, readFight } from "./fight.ts";
import { freshStep, type Ledger, nextRevision } from "./ledger.ts";
import { advance, type Opened, rollThrough } from "./play.ts";
import { saveBout } from "./save-bout.ts";
import { MOST_FIGHTERS } from "./requests.ts";
import type { Store } from "./store.ts";
import { abandon, isUnderWay } from "./undo.ts";

function admitLatecomers(fight: Fight, store: Store, ledger: Ledger): Promise<Ledger> {
  const { rules } = fight.loadedRuleset;
  return rollThrough(fight, store, ledger, (bout, table) => {
    for (const latecomer of fight.latecomers.slice(0, MOST_FIGHTERS - bout.fighters.length).map(copyFighter)) {
      bout.fighters.push(latecomer);
      rules.join(bout, latecomer, table);
    }
    rules.settle(bout);
  });
}

/** An auto-played phase that finished with no dice, and with no change to an actor or a token. */
function wasIdle({ autoPlay, resolved, thrown, outbox }: Ledger): boolean {
  const writes = Object.keys(outbox.pools).length + Object.keys(outbox.places).length > 0;
  return (
    autoPlay !== null && resolved?.blows.length === 0 && resolved.tallies.length === 0 && thrown.length === 0 && !writes
  );
}

/** Most of a large crowd can only wait its turn, so such phases share a revision with the one that follows. */
async function playOn(fight: Fight, store: Store, given: Ledger, opened: Opened): Promise<Ledger | undefined> {
  let ledger = await advance(fight, store, given, opened);
  while (ledger && wasIdle(ledger) && !isUnderWay(ledger)) {
    const next = readFight(fight.id, fight.loadedRuleset, ledger, [...fight.snapshots.values()], fight.feature);
    const further = next.progress && (await advance(next, store, ledger, opened));
    if (!further) break;
    ledger = further;
  }
  return ledger;
}

/** The next revision that follows from the documents with nobody asking for it, if there is one. */
export async function nextUnprompted(fight: Fight, store: Store, opened: Opened): Promise<Ledger | undefined> {
  if (fight.ledger.stage !== "fight" || (fight.feature.pauseReason?.(fight.start) && !fight.over)) return undefined;
  const ledger = nextRevision(fight.ledger);
  const { start, progress, latecomers } = fight;
  const { board, autoPlay, step } = ledger;
  if (isUnderWay(ledger)) return progress ? advance(fight, store, ledger, opened) : abandon(ledger, "cancelled");
  if (latecomers.length > 0 && start.fighters.length < MOST_FIGHTERS) return admitLatecomers(fight, store, ledger);
  // Someone has left, or the last fighter of the round was taken out of it by hand.
  if (start.fighters.length !== board.order.length || start.round !== board.round)
    return saveBout(fight, ledger, start, { undoPoint: false });
  if (autoPlay && (autoPlay.round !== start.round || !progress)) return { ...ledger, autoPlay: null };
  const [provocation, ...provocations] = ledger.provocations;
  if (!provocation) return progress && playOn(fight, store, ledger, opened);
  if (!progress) return { ...ledger, provocations: [] };
  const provoked: Ledger = {
    ...ledger,
    provocations,
    step: { ...freshStep(step.serial + 1), provocation, undoPoint: true },
  };
  return (await advance(fight, store, provoked, opened)) ?? provoked;
}
