import { stillActing } from "../../core/bout.ts";
import { D20 } from "../../core/dice.ts";
import { note, title } from "../../core/events.ts";
import { nextRound, spendEffects } from "../../core/fighter-effects.ts";
import { isOver, standingChecks } from "../../core/ruleset.ts";
import type { Table } from "../../core/table.ts";
import { say } from "../../core/text.ts";
import { d20Event } from "./events.ts";
import type { EnergyBout, EnergyFighter } from "./types.ts";

export function isDown(fighter: EnergyFighter): boolean {
  return fighter.pools.hp <= 0;
}

export const { isUp, isFoe } = standingChecks(isDown);

/** Whether these two fence. If not, they fight plain d20 melee. */
export function fences(a: EnergyFighter, b: EnergyFighter): boolean {
  return !a.profile.unfit && !b.profile.unfit && (a.pools.energy > 0 || b.pools.energy > 0);
}

export function canFence(bout: EnergyBout, fighter: EnergyFighter): boolean {
  return isUp(fighter) && bout.fighters.some((other) => isFoe(fighter, other) && fences(fighter, other));
}

/** A turn that only a hidden foe called for would give that foe away. */
export function canMelee({ fighters }: EnergyBout, fighter: EnergyFighter): boolean {
  const isSeen = (foe: EnergyFighter): boolean => !foe.hidden || fighter.hidden === true;
  const counts = (foe: EnergyFighter): boolean =>
    isSeen(foe) || !fighters.some((one) => isFoe(fighter, one) && isSeen(one));
  return isUp(fighter) && fighters.some((other) => isFoe(fighter, other) && !fences(fighter, other) && counts(other));
}

export function isFencingDue(bout: EnergyBout): boolean {
  return !bout.shared.fenced && bout.fighters.some((fighter) => canFence(bout, fighter));
}

function withoutInitiative(bout: EnergyBout): EnergyFighter[] {
  return bout.fighters.filter((fighter) => fighter.score === null && canMelee(bout, fighter));
}

export function nextInMelee(bout: EnergyBout): EnergyFighter | undefined {
  const acting = bout.acting && stillActing(bout, (fighter) => !fighter.state.acted && canMelee(bout, fighter));
  if (acting) return acting;
  return bout.fighters.find((fighter) => !fighter.state.acted && canMelee(bout, fighter));
}

export function nextToAct(bout: EnergyBout): EnergyFighter | undefined {
  return isFencingDue(bout) || withoutInitiative(bout).length > 0 ? undefined : nextInMelee(bout);
}

/** Those who only fence have no initiative, and stay at the top. */
function precedence({ scene }: EnergyBout, a: EnergyFighter, b: EnergyFighter): number {
  if (a.score === null || b.score === null) return Number(b.score === null) - Number(a.score === null);
  const byWeapon = scene.fencersFirst ? Number(a.profile.unfit) - Number(b.profile.unfit) : 0;
  let order = byWeapon || b.score - a.score || b.profile.initiative.total - a.profile.initiative.total;
  const [ours, theirs] = [a.state.rollOffs, b.state.rollOffs];
  for (let index = 0; order === 0 && index < Math.max(ours.length, theirs.length); index++) {
    order = (theirs[index] ?? 0) - (ours[index] ?? 0);
  }
  return order;
}

function breakTies(bout: EnergyBout, table: Table, rollers: readonly EnergyFighter[]): void {
  const tied = rollers.filter((a) => bout.fighters.some((b) => a !== b && precedence(bout, a, b) === 0));
  // A tie with someone hidden is settled untold.
  const told = tied.filter((a) => bout.fighters.some((b) => a !== b && !b.hidden && precedence(bout, a, b) === 0));
  if (told.some(({ hidden }) => !hidden)) table.tell?.(note(say("energy.told.tied")));
  for (const fighter of tied) {
    const roll = table.roll(fighter, "rollOff", D20);
    fighter.state.rollOffs = [...fighter.state.rollOffs, roll];
    if (told.includes(fighter)) table.tell?.(d20Event(fighter, say("energy.roll.rollOff"), roll));
  }
  if (tied.length > 0) breakTies(bout, table, tied);
}

/** Rolls for everyone who has a plain melee to fight and no initiative yet. False if there is nobody. */
export function rollInitiative(bout: EnergyBout, table: Table): boolean {
  const rollers = withoutInitiative(bout);
  if (rollers.length === 0) return false;
  const seen = rollers.filter(({ hidden }) => !hidden);
  if (seen.length > 0) table.tell?.(title(say("energy.told.melee")));
  for (const fighter of rollers) {
    const initiative = spendEffects(fighter, fighter.profile.initiative);
    const roll = table.roll(fighter, "initiative", D20);
    fighter.score = roll + initiative.total;
    table.tell?.(d20Event(fighter, say("energy.roll.initiative"), roll, initiative));
  }
  breakTies(bout, table, rollers);
  const mixed = new Set(seen.map(({ profile }) => profile.unfit)).size > 1;
  if (mixed && bout.scene.fencersFirst) table.tell?.(note(say("energy.told.fencersFirst")));
  settle(bout);
  return true;
}

export function settle(bout: EnergyBout): void {
  bout.fighters.sort((a, b) => precedence(bout, a, b));
  if (!bout.shared.fenced || nextInMelee(bout) || isOver({ isDown }, bout)) return;
  nextRound(bout);
  bout.shared.fenced = false;
  for (const { state } of bout.fighters) {
    state.acted = false;
    state.intent = null;
  }
}
