import { JUDGE } from "../features/duel/state.ts";
import { perform } from "../features/duel/bench.ts";
import { type Deed, doersOf, type DuelContext } from "../features/duel/deeds.ts";
import { Refusal, say } from "../core/text.ts";
import type { Fight } from "./fight.ts";
import { cardId } from "./hash.ts";
import type { Ledger } from "./ledger.ts";
import { rollOut } from "./play.ts";
import { logOf, record, tell } from "./record.ts";
import { controls, type Sender, type Store } from "./store.ts";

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

export function mayDo(fight: Fight, sender: Sender, deed: Deed): boolean {
  return controls(sender, {
    owners: doersOf(duelContextOf(fight), fight.start, deed).flatMap((id) => ownersIn(fight, id)),
  });
}

/** The second fights now, and so attends no longer. */
export function standIn(fight: Fight, ledger: Ledger, fighter: string): Ledger {
  const { agreement } = duelContextOf(fight);
  const seconds = agreement.seconds.map((second, side) => (agreement.duellists[side] === fighter ? null : second));
  return { ...ledger, agreement: { ...agreement, seconds } };
}

/** A deed has its own card and its own undo, and leaves any open exchange as it is. */
export async function doDeed(fight: Fight, store: Store, ledger: Ledger, deed: Deed): Promise<Ledger> {
  const ground = duelContextOf(fight);
  const { bout, events } = await rollOut(store, fight.start, (copy, table) => {
    perform(ground, copy, table, deed);
    if (ground.begun) fight.loadedRuleset.rules.settle(copy);
  });
  if (events.length === 0) return record(fight, ledger, bout, { undoPoint: true });
  const card = { id: cardId(fight.id, `deed ${ledger.revision}`), serial: ledger.step.serial };
  const told = tell(fight, ledger, card.id, "done", events, logOf(fight, bout, []));
  return record(fight, told, bout, { undoPoint: true, card });
}
