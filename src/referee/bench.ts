import { JUDGE } from "../duel/affair.ts";
import { perform } from "../duel/bench.ts";
import { type Deed, doersOf, type Ground } from "../duel/deeds.ts";
import { Refusal, say } from "../core/text.ts";
import type { Fight } from "./fight.ts";
import { cardId } from "./hash.ts";
import type { Ledger } from "./ledger.ts";
import { rollOut } from "./play.ts";
import { logOf, record, tell } from "./record.ts";
import { controls, type Sender, type Store } from "./store.ts";

export function groundOf({ school, ledger, entrants }: Fight): Ground {
  if (!ledger.affair) throw new Refusal(say("duel.refusal.noAffair"));
  return {
    school,
    affair: ledger.affair,
    begun: ledger.stage === "fight",
    weaponsOf: (fighter) => entrants.get(fighter)?.fencer.weapon.map(({ id }) => id) ?? [],
  };
}

/** The players who own a duellist, or the judge. */
export function ownersIn({ ledger, entrants }: Fight, id: string): readonly string[] {
  return (id === JUDGE ? ledger.affair?.judge : entrants.get(id))?.owners ?? [];
}

export function isJudge(fight: Fight, sender: Sender): boolean {
  return controls(sender, { owners: ownersIn(fight, JUDGE) });
}

export function mayDo(fight: Fight, sender: Sender, deed: Deed): boolean {
  return controls(sender, { owners: doersOf(groundOf(fight), fight.start, deed).flatMap((id) => ownersIn(fight, id)) });
}

/** The second fights now, and so attends no longer. */
export function standIn(fight: Fight, ledger: Ledger, fighter: string): Ledger {
  const { affair } = groundOf(fight);
  const seconds = affair.seconds.map((second, side) => (affair.duellists[side] === fighter ? null : second));
  return { ...ledger, affair: { ...affair, seconds } };
}

/** A deed has its own card and its own undo, and leaves any open exchange as it is. */
export async function doDeed(fight: Fight, store: Store, ledger: Ledger, deed: Deed): Promise<Ledger> {
  const ground = groundOf(fight);
  const { bout, events } = await rollOut(store, fight.start, (copy, table) => {
    perform(ground, copy, table, deed);
    if (ground.begun) fight.school.rules.settle(copy);
  });
  if (events.length === 0) return record(fight, ledger, bout, { willed: true });
  const card = { id: cardId(fight.id, `deed ${ledger.revision}`), serial: ledger.step.serial };
  const told = tell(fight, ledger, card.id, "done", events, logOf(fight, bout, []));
  return record(fight, told, bout, { willed: true, card });
}
