import { outcome } from "../../core/events.ts";
import type { Choice, Table } from "../../core/table.ts";
import { nextToAct, settle } from "./board.ts";
import { realign } from "./hands.ts";
import { stepBack } from "./measure.ts";
import { playOffence } from "./offence.ts";
import { ActionQuestion } from "./questions.ts";
import type { Action, Fencing, Offence, PhraseBout } from "./shape.ts";
import { testHealth } from "./three-dice.ts";
import { told } from "./words.ts";

/** The rolls that open a hurt fighter's turn. Shaking off a stun takes the whole of it. */
function isAble(table: Table, fighter: Fencing): boolean {
  const { marks, pools } = fighter;
  if (pools.hp <= 0 && !testHealth(table, fighter, "consciousness")) {
    marks.out = "unconscious";
    table.tell?.(outcome(told("unconscious", fighter)));
    return false;
  }
  if (!marks.stunned) return true;
  marks.stunned = !testHealth(table, fighter, "recovery");
  table.tell?.(outcome(told(marks.stunned ? "stillStunned" : "recovers", fighter)));
  return false;
}

function act(bout: PhraseBout, table: Table, fighter: Fencing, action: Exclude<Action, Offence>): void {
  const { marks } = fighter;
  const { type } = action;
  if (type === "all-out-defence") marks.stance = "covered";
  else if (type === "yield") marks.out = "yielded";
  else if (type !== "wait") marks.actions += 1;
  if (action.type === "draw") marks.drawn = action.weapon;
  if (type === "draw" || type === "ready") realign(fighter);
  else if (type === "stand") marks.prone = false;
  else if (type === "step-back") stepBack(bout, fighter);
  table.tell?.(outcome(told(`does.${type}`, fighter, fighter, { action: action.label })));
}

export function playTurn(bout: PhraseBout, table: Table): void {
  const fighter = nextToAct(bout)!;
  const { marks } = fighter;
  const { shock } = marks;
  marks.stance = "normal";
  marks.lunged = false;
  const choice = isAble(table, fighter) ? table.choose(new ActionQuestion(bout, fighter)) : undefined;
  if (choice?.option.id !== "riposte") marks.parried = null;
  if (choice?.option.type === "offence") playOffence(bout, table, fighter, choice as Choice<Offence>);
  else {
    marks.feint = null;
    if (choice) act(bout, table, fighter, choice.option);
  }
  // What a riposte has added in this turn is felt in the next.
  marks.shock -= shock;
  marks.acted = true;
  settle(bout);
}
