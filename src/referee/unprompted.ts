import { copyFighter } from "../core/bout.ts";
import { rollThrough } from "./between-steps.ts";
import type { Step } from "../core/resume.ts";
import type { Fight } from "./fight.ts";
import { freshStep, type Ledger, nextRevision } from "./ledger.ts";
import { advance, NOBODY, type Opened, playOn } from "./play.ts";
import { saveBout } from "./save-bout.ts";
import { MOST_FIGHTERS } from "./requests.ts";
import type { Store } from "./store.ts";
import { abandon, isUnderWay } from "./undo.ts";

async function admitLatecomers(fight: Fight, store: Store, ledger: Ledger): Promise<Ledger> {
  const { rules } = fight.loadedRuleset;
  const join: Step = (bout, table) => {
    bout.acting = fight.over || bout.acting === NOBODY ? undefined : rules.next(bout)?.id;
    for (const latecomer of fight.latecomers.slice(0, MOST_FIGHTERS - bout.fighters.length).map(copyFighter)) {
      bout.fighters.push(latecomer);
      rules.join(bout, latecomer, table);
    }
    rules.settle(bout);
  };
  return rollThrough(fight, store, ledger, join);
}

/** The next revision that follows from the documents with nobody asking for it, if there is one. */
export async function nextUnprompted(fight: Fight, store: Store, opened: Opened): Promise<Ledger | undefined> {
  if (fight.ledger.stage !== "fight" || (fight.feature.pauseReason?.(fight.start) && !fight.over)) return undefined;
  const ledger = nextRevision(fight.ledger);
  const { start, progress, latecomers } = fight;
  const { board, autoPlay, step } = ledger;
  if (isUnderWay(ledger)) {
    if (!progress) return abandon(ledger, "cancelled");
    // A step that has only rolled initiative so far belongs to the run of NPC phases that follows it.
    return step.undoPoint ? advance(fight, store, ledger, opened) : playOn(fight, store, ledger);
  }
  if (latecomers.length > 0 && start.fighters.length < MOST_FIGHTERS) return admitLatecomers(fight, store, ledger);
  // Someone has left, or the last fighter of the round was taken out of it by hand.
  if (start.fighters.length !== board.order.length || start.round !== board.round)
    return saveBout(fight, ledger, start, { undoPoint: false });
  if (autoPlay && (autoPlay.round !== start.round || !progress)) return { ...ledger, autoPlay: null };
  const [provocation, ...provocations] = ledger.provocations;
  if (!provocation) return progress && playOn(fight, store, ledger);
  if (!progress) return { ...ledger, provocations: [] };
  const provoked: Ledger = {
    ...ledger,
    provocations,
    step: { ...freshStep(step.serial + 1), provocation, undoPoint: true },
  };
  return (await advance(fight, store, provoked, opened)) ?? provoked;
}
