import { JUDGE } from "../../../features/duel/state.ts";
import { performersOf } from "../../../features/duel/actions.ts";
import { duelContextOf, ownersIn } from "../../../features/duel/roles.ts";
import type { Fight } from "../../../referee/fight.ts";
import { diceSettled } from "../../fight/dice-3d.ts";
import { fightById } from "../../fight/fights.ts";
import { isPromptedHere } from "../../fight/users.ts";
import { decisionIn } from "./judge-view.ts";
import { isJudgeWindowOpen, openJudgeWindow } from "./judge-window.ts";

const lastReason = new WeakMap<Combat, string | undefined>();

function reasonToOpen(fight: Fight): string | undefined {
  const decision = decisionIn(fight);
  if (!decision) return fight.ledger.stage === "setup" && isPromptedHere(ownersIn(fight, JUDGE)) ? "begin" : undefined;
  const [performer] = performersOf(duelContextOf(fight), fight.start, decision.offers[0]!.action);
  return performer !== undefined && isPromptedHere(ownersIn(fight, performer)) ? decision.question : undefined;
}

/** Opens the judge's window once for each thing that a duel needs from this user. */
export async function openIfNeeded(combat: Combat): Promise<void> {
  await diceSettled();
  const fight = await fightById(combat.id);
  const reason = fight && reasonToOpen(fight);
  const isNew = reason !== undefined && reason !== lastReason.get(combat);
  lastReason.set(combat, reason);
  if (isNew && !isJudgeWindowOpen(combat.id!)) await openJudgeWindow(combat.id!);
}
