import { moveAhead, PLAYERS } from "../../core/bout.ts";
import { D10 } from "../../core/dice.ts";
import { outcome, title } from "../../core/events.ts";
import { isOver, isStanding } from "../../core/ruleset.ts";
import type { Table } from "../../core/table.ts";
import { nameOf, say } from "../../core/text.ts";
import type { Fencing, TempoBout } from "./shape.ts";

export function isDown(fighter: Fencing): boolean {
  return fighter.pools.hp <= 0;
}

const TEMPO = { isDown };

export function isUp(fighter: Fencing): boolean {
  return isStanding(TEMPO, fighter);
}

function score(bout: TempoBout, fighter: Fencing, table: Table): void {
  let roll = bout.shared.rolls.find(([team]) => team === fighter.team)?.[1];
  if (roll === undefined) {
    roll = table.roll(fighter, "initiative", D10);
    bout.shared.rolls = [...bout.shared.rolls, [fighter.team, roll]];
    const label = say("tempo.roll.initiative", { team: { key: `team.${fighter.team}`, raw: fighter.team } });
    table.tell?.({ type: "roll", fighter: fighter.id, label, dice: D10, total: roll, test: "plus", forTeam: true });
  }
  fighter.score = roll + fighter.profile.statistics.initiative;
}

function precedence(a: Fencing, b: Fencing): number {
  return (b.score ?? 0) - (a.score ?? 0) || +(b.team === PLAYERS) - +(a.team === PLAYERS);
}

export function rollTeams(bout: TempoBout, table: Table): void {
  table.tell?.(title(say("tempo.told.teamsRoll")));
  for (const fighter of bout.fighters) score(bout, fighter, table);
  bout.fighters.sort(precedence);
  const first = table.tell && nextToAct(bout);
  if (first) table.tell?.(outcome(say("tempo.told.leads", { name: nameOf(first) })));
}

export function seatLatecomer(bout: TempoBout, latecomer: Fencing, table: Table): void {
  score(bout, latecomer, table);
  moveAhead(bout, latecomer, (other) => precedence(latecomer, other) < 0);
}

export function nextToAct(bout: TempoBout): Fencing | undefined {
  for (const fighter of bout.fighters) if (fighter.marks.action === "ready" && isUp(fighter)) return fighter;
  return undefined;
}

export function turnRound(bout: TempoBout): void {
  if (nextToAct(bout) || isOver(TEMPO, bout)) return;
  bout.round += 1;
  for (const { marks } of bout.fighters) {
    marks.action = "ready";
    marks.guard = null;
    marks.parried = marks.riposted = marks.struckFree = false;
    marks.assailants = 0;
  }
}

export function isClose({ marks }: Fencing, other: Fencing): boolean {
  return marks.close.length > 0 && marks.close.includes(other.id);
}

export function trails(bout: TempoBout, fighter: Fencing, foe: Fencing): boolean {
  for (const other of bout.fighters) if (other === fighter || other === foe) return other === foe;
  return false;
}

/** Scores move with the places, and nobody in between moves at all. */
export function swapPlaces({ fighters }: TempoBout, a: Fencing, b: Fencing): void {
  const place = fighters.indexOf(a);
  fighters[fighters.indexOf(b)] = a;
  fighters[place] = b;
  const { score } = a;
  a.score = b.score;
  b.score = score;
}
