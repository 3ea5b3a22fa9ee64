import { isOver } from "../../core/ruleset.ts";
import type { Table } from "../../core/table.ts";
import { say } from "../../core/text.ts";
import { DOWN, isUp, moveOf } from "./body.ts";
import { releaseAbsent } from "./measure.ts";
import { NEW_SECOND } from "./profile.ts";
import type { Fencing, PhraseBout } from "./shape.ts";

function lead(a: Fencing, b: Fencing): number {
  return (a.score ?? 0) - (b.score ?? 0) || a.profile.speed - b.profile.speed;
}

/** One die with a side for each place among equals is fair, and never has to be rolled again. */
function seat(seated: Fencing[], fighter: Fencing, table: Table): void {
  fighter.score = moveOf(fighter);
  let place = seated.filter((other) => lead(other, fighter) > 0).length;
  const equals = seated.filter((other) => lead(other, fighter) === 0).length;
  if (equals > 0) {
    const dice = { count: 1, sides: equals + 1 };
    const total = table.roll(fighter, "order", dice);
    table.tell?.({ type: "roll", fighter: fighter.id, label: say("phrase.roll.order"), dice, total, test: "plus" });
    place += total - 1;
  }
  seated.splice(place, 0, fighter);
}

export function seatAll({ fighters }: PhraseBout, table: Table): void {
  const seated: Fencing[] = [];
  for (const fighter of fighters) seat(seated, fighter, table);
  fighters.splice(0, fighters.length, ...seated);
}

export function seatLatecomer({ fighters }: PhraseBout, latecomer: Fencing, table: Table): void {
  fighters.splice(fighters.indexOf(latecomer), 1);
  seat(fighters, latecomer, table);
}

export function nextToAct({ fighters }: PhraseBout): Fencing | undefined {
  return fighters.find((fighter) => !fighter.marks.acted && isUp(fighter));
}

export function settle(bout: PhraseBout): void {
  releaseAbsent(bout);
  if (nextToAct(bout) || isOver(DOWN, bout)) return;
  bout.round += 1;
  for (const { marks } of bout.fighters) Object.assign(marks, NEW_SECOND);
}
