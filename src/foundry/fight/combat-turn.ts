import { markedIn } from "../../referee/active.ts";
import { readFight } from "../../referee/fight.ts";
import type { Ledger } from "../../referee/ledger.ts";
import { callHook } from "../hooks.ts";
import { fightOf } from "./fights.ts";

/** What goes into a combat's update beside the ledger. */
interface TurnUpdate {
  readonly changes: { round?: number; turn?: number | null };
  readonly options: { direction?: number; diff?: boolean };
}

/** Core's round and turn follow the board, with the hooks that core's own controls call, for the sake of modules. */
export async function turnUpdate(combat: Combat, ledger: Ledger): Promise<TurnUpdate> {
  if (ledger.stage !== "fight")
    return { changes: ledger.stage === "setup" ? { round: 0, turn: null } : {}, options: {} };
  const { loadedRuleset, snapshots, feature } = await fightOf(combat);
  const active = markedIn(readFight(combat.id!, loadedRuleset, ledger, [...snapshots.values()], feature));
  const order = ledger.board.order.filter((id) => combat.combatants.has(id));
  const { round } = ledger.board;
  const turn = active ? order.indexOf(active) : null;
  const direction = Math.sign(round - combat.round || (turn ?? 0) - (combat.turn ?? 0)) || 1;
  if (round !== combat.round) {
    const update = { changes: { round, turn }, options: { direction } };
    callHook(combat.started ? "combatRound" : "combatStart", combat, update.changes, update.options);
    return update;
  }
  if (active !== combat.combatant?.id) callHook("combatTurn", combat, { round, turn }, { direction });
  // Other trackers sort again only when an update names the turn, and a swap may leave its number as it was.
  const swapped = order.some((id, place) => id !== combat.turns[place]?.id);
  return { changes: { turn }, options: { direction, diff: !swapped } };
}
