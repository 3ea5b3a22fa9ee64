import { JUDGE } from "../../../duel/affair.ts";
import { doersOf } from "../../../duel/deeds.ts";
import { groundOf, ownersIn } from "../../../referee/bench.ts";
import type { Fight } from "../../../referee/fight.ts";
import { curtain } from "../../fight/curtain.ts";
import { fightOf } from "../../fight/fights.ts";
import { fallsToSeat } from "../../fight/habits.ts";
import { decisionIn } from "./bench-view.ts";
import { isBenchOpen, openBench } from "./bench-window.ts";

const summoned = new WeakMap<Combat, string | undefined>();

function callIn(fight: Fight): string | undefined {
  const decision = decisionIn(fight);
  if (!decision) return fight.ledger.stage === "muster" && fallsToSeat(ownersIn(fight, JUDGE)) ? "begin" : undefined;
  const [doer] = doersOf(groundOf(fight), fight.start, decision.offers[0]!.deed);
  return doer !== undefined && fallsToSeat(ownersIn(fight, doer)) ? decision.question : undefined;
}

/** Opens the bench once for each thing that a duel needs from this seat. */
export async function summon(combat: Combat): Promise<void> {
  await curtain();
  const call = callIn(await fightOf(combat));
  const isNew = call !== undefined && call !== summoned.get(combat);
  summoned.set(combat, call);
  if (isNew && !isBenchOpen(combat.id!)) await openBench(combat.id!);
}
