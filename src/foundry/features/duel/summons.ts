import { JUDGE } from "../../../features/duel/state.ts";
import { performersOf } from "../../../features/duel/actions.ts";
import { duelContextOf, ownersIn } from "../../../features/duel/roles.ts";
import type { Fight } from "../../../referee/fight.ts";
import { diceSettled } from "../../fight/dice-3d.ts";
import { fightOf } from "../../fight/fights.ts";
import { isPromptedHere } from "../../fight/users.ts";
import { decisionIn } from "./bench-view.ts";
import { isBenchOpen, openBench } from "./bench-window.ts";

const summoned = new WeakMap<Combat, string | undefined>();

function callIn(fight: Fight): string | undefined {
  const decision = decisionIn(fight);
  if (!decision) return fight.ledger.stage === "setup" && isPromptedHere(ownersIn(fight, JUDGE)) ? "begin" : undefined;
  const [doer] = performersOf(duelContextOf(fight), fight.start, decision.offers[0]!.action);
  return doer !== undefined && isPromptedHere(ownersIn(fight, doer)) ? decision.question : undefined;
}

/** Opens the bench once for each thing that a duel needs from this seat. */
export async function summon(combat: Combat): Promise<void> {
  await diceSettled();
  const call = callIn(await fightOf(combat));
  const isNew = call !== undefined && call !== summoned.get(combat);
  summoned.set(combat, call);
  if (isNew && !isBenchOpen(combat.id!)) await openBench(combat.id!);
}
