import { moveAhead, PLAYERS, stillActing } from "../../core/bout.ts";
import { D10 } from "../../core/dice.ts";
import { NO_BONUS, withEffects } from "../../core/effects.ts";
import { note, outcome, title } from "../../core/events.ts";
import { nextRound, spendEffects } from "../../core/fighter-effects.ts";
import { isOver, standingChecks } from "../../core/ruleset.ts";
import type { Table } from "../../core/table.ts";
import { nameOf, say } from "../../core/text.ts";
import type { TempoFighter, TempoBout } from "./types.ts";

export function isDown(fighter: TempoFighter): boolean {
  return fighter.pools.hp <= 0;
}

const TEMPO = { isDown };

export const { isUp, isFoe } = standingChecks(isDown);

function score(bout: TempoBout, fighter: TempoFighter, table: Table): void {
  let roll = bout.shared.rolls.find(([team]) => team === fighter.team)?.[1];
  if (roll === undefined) {
    roll = table.roll(fighter, "initiative", D10);
    bout.shared.rolls = [...bout.shared.rolls, [fighter.team, roll]];
    const label = say("tempo.roll.initiative", { team: { key: `team.${fighter.team}`, raw: fighter.team } });
    table.tell?.({ type: "roll", fighter: fighter.id, label, dice: D10, total: roll, test: "plus", forTeam: true });
  }
  fighter.score = roll + fighter.profile.statistics.initiative;
  if (fighter.effects) spendEffects(fighter, withEffects(NO_BONUS, fighter, "initiative"));
}

function compareInitiative(a: TempoFighter, b: TempoFighter): number {
  return (b.score ?? 0) - (a.score ?? 0) || +(b.team === PLAYERS) - +(a.team === PLAYERS);
}

export function rollTeams(bout: TempoBout, table: Table): void {
  table.tell?.(title(say("tempo.told.teamsRoll")));
  // The first of a team rolls for it, and players would not see a hidden one's roll.
  for (const fighter of bout.fighters) if (!fighter.hidden) score(bout, fighter, table);
  for (const fighter of bout.fighters) if (fighter.hidden) score(bout, fighter, table);
  bout.fighters.sort(compareInitiative);
  const first = table.tell && bout.fighters.find((fighter) => isUp(fighter) && !fighter.hidden);
  if (!first) return;
  const rival = bout.fighters.find((other) => isFoe(first, other) && !other.hidden);
  const rollOf = ({ team }: TempoFighter): number | undefined => bout.shared.rolls.find(([one]) => one === team)?.[1];
  if (rival && rival.score === first.score)
    table.tell?.(note(say(`tempo.told.tied.${first.team === PLAYERS ? "players" : "listed"}`)));
  else if (rival && first.score! > rival.score! && rollOf(first)! <= rollOf(rival)!)
    table.tell?.(note(say("tempo.told.quicker", { name: nameOf(first) })));
  table.tell?.(outcome(say("tempo.told.leads", { name: nameOf(first) })));
}

export function placeLatecomer(bout: TempoBout, latecomer: TempoFighter, table: Table): void {
  score(bout, latecomer, table);
  moveAhead(bout, latecomer, (other) => compareInitiative(latecomer, other) < 0);
}

export function nextToAct(bout: TempoBout): TempoFighter | undefined {
  const acting = bout.acting && stillActing(bout, (fighter) => fighter.state.action === "ready" && isUp(fighter));
  if (acting) return acting;
  for (const fighter of bout.fighters) if (fighter.state.action === "ready" && isUp(fighter)) return fighter;
  return undefined;
}

export function advanceRound(bout: TempoBout): void {
  if (nextToAct(bout) || isOver(TEMPO, bout)) return;
  nextRound(bout);
  for (const { state } of bout.fighters) {
    state.action = "ready";
    state.guard = null;
    state.parried = state.riposted = state.struckFree = false;
    state.assailants = 0;
  }
}

export function isClose({ state }: TempoFighter, other: TempoFighter): boolean {
  return state.close.length > 0 && state.close.includes(other.id);
}

/** Whether `fighter` comes later in the turn order than `foe`. */
export function actsAfter(bout: TempoBout, fighter: TempoFighter, foe: TempoFighter): boolean {
  for (const other of bout.fighters) if (other === fighter || other === foe) return other === foe;
  return false;
}

/** Swaps two fighters in the turn order, initiative and all. Nobody in between moves. */
export function swapPlaces({ fighters }: TempoBout, a: TempoFighter, b: TempoFighter): void {
  const place = fighters.indexOf(a);
  fighters[fighters.indexOf(b)] = a;
  fighters[place] = b;
  const { score } = a;
  a.score = b.score;
  b.score = score;
}
