import { outcome } from "../../core/events.ts";
import { playStunt, type Stunt } from "../../core/stunts.ts";
import type { Choice, Table } from "../../core/table.ts";
import { CHECKS } from "./checks.ts";
import { nextToAct, settle } from "./turn-order.ts";
import { readyWeapons } from "./hands.ts";
import { stepBack } from "./distance.ts";
import { MAP } from "./map.ts";
import { playOffence } from "./offence.ts";
import { ActionQuestion } from "./questions.ts";
import type { Action, PhraseFighter, Offence, PhraseBout } from "./types.ts";
import { rollHealth } from "./three-dice.ts";
import { sentence } from "./text.ts";

/** The rolls that open a hurt fighter's turn. Shaking off a stun takes the whole of it. */
function isAble(table: Table, fighter: PhraseFighter): boolean {
  const { state, pools } = fighter;
  if (pools.hp <= 0 && !rollHealth(table, fighter, "consciousness")) {
    pools.unconscious = 1;
    table.tell?.(outcome(sentence("unconscious", fighter)));
    return false;
  }
  if (!state.stunned) return true;
  state.stunned = !rollHealth(table, fighter, "recovery");
  table.tell?.(outcome(sentence(state.stunned ? "stillStunned" : "recovers", fighter)));
  return false;
}

function act(bout: PhraseBout, table: Table, fighter: PhraseFighter, action: Exclude<Action, Offence | Stunt>): void {
  const { state } = fighter;
  const { type } = action;
  if (type === "all-out-defence") state.stance = "covered";
  else if (type === "yield") state.out = "yielded";
  else if (type !== "wait") state.actions += 1;
  if (action.type === "draw") state.drawn = action.weapon;
  if (type === "draw" || type === "ready") readyWeapons(fighter);
  else if (type === "stand") state.prone = false;
  else if (type === "step-back") stepBack(bout, fighter);
  table.tell?.({
    ...outcome(sentence(`does.${type === "draw" ? "take-up" : type}`, fighter, fighter, action.label.args)),
    ...(type === "yield" && { moment: "yield" as const }),
  });
}

/** Someone who cannot get to their foe waits instead. */
function chooseAction(bout: PhraseBout, table: Table, fighter: PhraseFighter): Choice<Action> {
  const question = new ActionQuestion(fighter);
  const choice = table.choose(question);
  return MAP.stepUp(bout, table, fighter, choice)
    ? choice
    : { option: question.options.find(({ type }) => type === "wait")! };
}

export function playTurn(bout: PhraseBout, table: Table): void {
  const fighter = nextToAct(bout)!;
  const { state } = fighter;
  const { shock } = state;
  state.stance = "normal";
  state.lunged = false;
  const choice = isAble(table, fighter) ? chooseAction(bout, table, fighter) : undefined;
  if (choice?.option.id !== "riposte") state.parried = null;
  if (choice?.option.type === "offence") playOffence(bout, table, fighter, choice as Choice<Offence>);
  else {
    state.feint = null;
    if (choice?.option.type === "stunt") {
      state.actions += 1;
      playStunt(CHECKS, table, fighter, choice as Choice<Stunt>);
    } else if (choice) act(bout, table, fighter, choice.option);
  }
  // What a riposte has added in this turn is felt in the next.
  state.shock -= shock;
  state.acted = true;
  settle(bout);
}
