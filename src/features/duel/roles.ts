import { JUDGE } from "./state.ts";
import { perform } from "./perform.ts";
import { type DuelAction, performersOf, type DuelContext } from "./actions.ts";
import { Refusal, say } from "../../core/text.ts";
import type { Fight } from "../../referee/fight.ts";
import { cardId } from "../../referee/hash.ts";
import type { Ledger } from "../../referee/ledger.ts";
import { rollOut } from "../../referee/play.ts";
import { saveBout } from "../../referee/save-bout.ts";
import { logOf, tell } from "../../referee/tell.ts";
import { controls, type Sender, type Store } from "../../referee/store.ts";

export function duelContextOf({ loadedRuleset, ledger, snapshots }: Fight): DuelContext {
  if (!ledger.agreement) throw new Refusal(say("duel.refusal.noAffair"));
  return {
    loadedRuleset,
    agreement: ledger.agreement,
    begun: ledger.stage === "fight",
    weaponsOf: (fighter) => snapshots.get(fighter)?.stats.weapon.map(({ id }) => id) ?? [],
  };
}

/** The players who own a duellist, or the judge. */
export function ownersIn({ ledger, snapshots }: Fight, id: string): readonly string[] {
  return (id === JUDGE ? ledger.agreement?.judge : snapshots.get(id))?.owners ?? [];
}

export function isJudge(fight: Fight, sender: Sender): boolean {
  return controls(sender, { owners: ownersIn(fight, JUDGE) });
}

export function mayPerform(fight: Fight, sender: Sender, action: DuelAction): boolean {
  return controls(sender, {
    owners: performersOf(duelContextOf(fight), fight.start, action).flatMap((id) => ownersIn(fight, id)),
  });
}

/** The second fights now, and so attends no longer. */
export function standIn(fight: Fight, ledger: Ledger, fighter: string): Ledger {
  const { agreement } = duelContextOf(fight);
  const seconds = agreement.seconds.map((second, side) => (agreement.duellists[side] === fighter ? null : second));
  return { ...ledger, agreement: { ...agreement, seconds } };
}

/** A action has its own card and its own undo, and leaves any open exchange as it is. */
export async function doDeed(fight: Fight, store: Store, ledger: Ledger, action: DuelAction): Promise<Ledger> {
  const ground = duelContextOf(fight);
  const { bout, events } = await rollOut(store, fight.start, (copy, table) => {
    perform(ground, copy, table, action);
    if (ground.begun) fight.loadedRuleset.rules.settle(copy);
  });
  if (events.length === 0) return saveBout(fight, ledger, bout, { undoPoint: true });
  const card = { id: cardId(fight.id, `action ${ledger.revision}`), serial: ledger.step.serial };
  const told = tell(fight, ledger, card.id, "done", events, logOf(fight, bout, []));
  return saveBout(fight, told, bout, { undoPoint: true, card });
}
