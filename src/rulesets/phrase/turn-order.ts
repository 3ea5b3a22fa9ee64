import { stillActing } from "../../core/bout.ts";
import { NO_BONUS, withEffects } from "../../core/effects.ts";
import { note, outcome } from "../../core/events.ts";
import { nextRound, spendEffects } from "../../core/fighter-effects.ts";
import { isOver } from "../../core/ruleset.ts";
import type { Table } from "../../core/table.ts";
import { say } from "../../core/text.ts";
import { isDown, isUp, moveOf } from "./status.ts";
import { releaseAbsent } from "./distance.ts";
import { NEW_SECOND } from "./profile.ts";
import { sentence } from "./text.ts";
import type { PhraseFighter, PhraseBout } from "./types.ts";

function lead(a: PhraseFighter, b: PhraseFighter): number {
  return (a.score ?? 0) - (b.score ?? 0) || a.profile.speed - b.profile.speed;
}

/** One die with a side for each place among equals is fair, and never has to be rolled again. */
function insertByMove(order: PhraseFighter[], fighter: PhraseFighter, table: Table): void {
  fighter.score = moveOf(fighter) + spendEffects(fighter, withEffects(NO_BONUS, fighter, "initiative")).total;
  let place = order.filter((other) => lead(other, fighter) > 0).length;
  const equals = order.filter((other) => lead(other, fighter) === 0).length;
  if (equals > 0) {
    const dice = { count: 1, sides: equals + 1 };
    if (equals === 1 && !fighter.hidden) table.tell?.(note(say("phrase.told.tied")));
    const total = table.roll(fighter, "order", dice);
    table.tell?.({ type: "roll", fighter: fighter.id, label: say("phrase.roll.order"), dice, total, test: "plus" });
    place += total - 1;
  }
  order.splice(place, 0, fighter);
}

export function setTurnOrder({ fighters }: PhraseBout, table: Table): void {
  const order: PhraseFighter[] = [];
  // The later of two equals rolls, and players must not see a roll against someone hidden.
  for (const fighter of fighters) if (!fighter.hidden) insertByMove(order, fighter, table);
  const [first, second] = order;
  for (const fighter of fighters) if (fighter.hidden) insertByMove(order, fighter, table);
  fighters.splice(0, fighters.length, ...order);
  if (first && second && lead(first, second) === 0) table.tell?.(outcome(sentence("first", first)));
}

export function placeLatecomer({ fighters }: PhraseBout, latecomer: PhraseFighter, table: Table): void {
  fighters.splice(fighters.indexOf(latecomer), 1);
  insertByMove(fighters, latecomer, table);
}

function mayAct(fighter: PhraseFighter): boolean {
  return !fighter.state.acted && isUp(fighter);
}

export function nextToAct(bout: PhraseBout): PhraseFighter | undefined {
  const acting = bout.acting && stillActing(bout, mayAct);
  if (acting) return acting;
  return bout.fighters.find(mayAct);
}

export function settle(bout: PhraseBout): void {
  releaseAbsent(bout);
  if (nextToAct(bout) || isOver({ isDown }, bout)) return;
  nextRound(bout);
  for (const { state } of bout.fighters) Object.assign(state, NEW_SECOND);
}
