import { Refusal, say } from "../../core/text.ts";
import type { Fight } from "../../referee/fight.ts";
import { controls, type Sender } from "../../referee/store.ts";
import { type DuelAction, type DuelContext, performersOf } from "./actions.ts";
import { JUDGE } from "./state.ts";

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
  const performers = performersOf(duelContextOf(fight), fight.start, action);
  return controls(sender, { owners: performers.flatMap((id) => ownersIn(fight, id)) });
}
