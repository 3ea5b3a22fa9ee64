import { Hooks } from "../core/hooks.ts";
import type { Combat } from "./combat.ts";

export interface TurnState {
  round: number;
  turn: number | null;
  combatantId: string | null;
  tokenId: string | null;
}

async function passTurns(combat: Combat, from: TurnState, to: TurnState): Promise<void> {
  const { turns, combatants } = combat;
  const leaving = combatants.get(from.combatantId);
  if (leaving) await combat._onEndTurn(leaving, { round: from.round, turn: from.turn, skipped: false });
  for (let round = from.round; round <= to.round; round++) {
    if (round > from.round) await combat._onStartRound({ round, skipped: round < to.round });
    const first = round === from.round ? (from.turn ?? -1) + 1 : 0;
    const end = round === to.round ? (to.turn ?? 0) : turns.length;
    for (const [i, combatant] of round === 0 ? [] : turns.slice(first, end).entries()) {
      await combat._onStartTurn(combatant, { round, turn: first + i, skipped: true });
      await combat._onEndTurn(combatant, { round, turn: first + i, skipped: true });
    }
    if (round > 0 && round < to.round) await combat._onEndRound({ round, skipped: round > from.round });
  }
  const arriving = combatants.get(to.combatantId);
  if (arriving) await combat._onStartTurn(arriving, { round: to.round, turn: to.turn, skipped: false });
}

/** The events run only on the active GM's clients, only going forward, and also for turns that were jumped over. */
export async function runTurnEvents(combat: Combat, from: TurnState, to: TurnState): Promise<void> {
  const forward = to.round > from.round || (to.round === from.round && (to.turn ?? 0) >= (from.turn ?? 0));
  if (combat.started && forward && game.user.isActiveGM) await passTurns(combat, from, to);
  Hooks.callAll("combatTurnChange", combat, from, to);
}
