import { D20, type Dice, formulaOf } from "../../core/dice.ts";
import { note, outcome, type RollEvent } from "../../core/events.ts";
import { inSituation, plus, type Rating } from "../../core/rating.ts";
import type { Table } from "../../core/table.ts";
import { say, type Text } from "../../core/text.ts";
import { isDown } from "./board.ts";
import type { Posture } from "./fields.ts";
import { term } from "./profile.ts";
import type { EnergyBout, EnergyFighter, Profile, Strike } from "./types.ts";
import { judged, rolled, told } from "./telling.ts";
import { DEAD } from "./vitality.ts";

const PRONE = -4;

export interface Footing {
  readonly modifier?: number;
  readonly attackerProne?: boolean;
  readonly targetProne?: boolean;
}

/** The lowest roll that hits: a 1 never does, and a 20 always does. */
function rollNeeded(bonus: number, target: Profile, prone?: boolean): number {
  return Math.min(20, Math.max(2, target.armorClass.total + (prone ? PRONE : 0) - bonus));
}

export function hitChance({ rating }: Strike, target: Profile, prone?: boolean): number {
  return (21 - rollNeeded(rating.total, target, prone)) / 20;
}

/** A close estimate, which leaves out criticals and the least damage of 1. */
export function likelyDamage(strikes: readonly Strike[], target: Profile, prone?: boolean): number {
  return strikes.reduce((sum, strike) => {
    const mean = (strike.dice.count * (strike.dice.sides + 1)) / 2 + strike.damage.total;
    return sum + hitChance(strike, target, prone) * Math.max(1, mean);
  }, 0);
}

/** The normal attacks that a posture allows against a foe who is out of Energy. */
export function strikesFrom(profile: Profile, posture: Posture, mainOnly = false): readonly Strike[] {
  if (posture !== "offensive") return profile.single;
  return profile.double && profile.feats.has("two-weapon-fighting") && !mainOnly ? profile.double : profile.full;
}

export function harmOf({ dice, damage, weapon }: Strike): Text {
  const formula = formulaOf(dice) + (damage.total ? `${damage.total > 0 ? "+" : ""}${damage.total}` : "");
  return say("energy.hint.harm", { formula, harm: say(`energy.choice.${weapon.harm}`) });
}

export function stateOf({ pools }: EnergyFighter): "disabled" | "dying" | "dead" | undefined {
  if (pools.hp > 0) return undefined;
  return pools.hp === 0 ? "disabled" : pools.hp > DEAD ? "dying" : "dead";
}

export function wound(
  table: Table,
  by: EnergyFighter,
  target: EnergyFighter,
  strike: Strike,
  amount: number,
  key: string,
): void {
  const before = stateOf(target);
  const lost = Math.min(amount, target.pools.hp - DEAD);
  target.pools.hp -= lost;
  table.land?.({ by: by.id, target: target.id, weapon: strike.weaponId, amount: lost, blood: true });
  table.tally?.(by, "damage", amount);
  table.tell?.(outcome(told(key, by, target, { amount })));
  const state = stateOf(target);
  if (state && state !== before) table.tell?.(outcome(told(state, target)));
}

export function rollDamage(table: Table, by: EnergyFighter, strike: Strike, times = 1): number {
  const dice: Dice = { count: strike.dice.count * times, sides: strike.dice.sides };
  const total = table.roll(by, "damage", dice);
  const rating = plus(strike.damage, term("critical"), strike.damage.total * (times - 1));
  table.tell?.({ ...rolled(by, say("energy.roll.damage"), total, rating), dice });
  return Math.max(1, total + rating.total);
}

function attackEvent(by: EnergyFighter, label: Text, roll: number, rating: Rating, hits: boolean): RollEvent {
  return judged(rolled(by, label, roll, rating), hits ? "hit" : "miss", hits);
}

/** One normal d20 attack, straight at hit points. */
export function attack(
  table: Table,
  by: EnergyFighter,
  target: EnergyFighter,
  strike: Strike,
  footing: Footing = {},
): void {
  const rating = plus(inSituation(strike.rating, footing.modifier), term("prone"), footing.attackerProne ? PRONE : 0);
  const needed = rollNeeded(rating.total, target.profile, footing.targetProne);
  const { threat, multiplier } = strike.weapon;
  const roll = table.roll(by, "attack", D20, [needed - 1, Math.max(needed, threat) - 1]);
  table.tell?.(attackEvent(by, strike.label, roll, rating, roll >= needed));
  if (roll < needed) return table.tell?.(outcome(told("missed", by, target)));
  let critical = false;
  if (roll >= threat) {
    const second = table.roll(by, "confirm", D20, [needed - 1]);
    critical = second >= needed;
    table.tell?.(attackEvent(by, say("energy.roll.confirm"), second, rating, critical));
  }
  table.tally?.(by, "hits", 1);
  const damage = rollDamage(table, by, strike, critical ? multiplier : 1);
  wound(table, by, target, strike, damage, critical ? "criticalHit" : "hit");
}

/** Attacks one after another, until the target falls or the duel's terms are met. `why` opens them on the card. */
export function assail(
  bout: EnergyBout,
  table: Table,
  by: EnergyFighter,
  target: EnergyFighter,
  strikes: readonly Strike[],
  footing: Footing & { readonly why?: string },
): void {
  for (const strike of strikes) {
    if (bout.halted || isDown(target) || isDown(by)) return;
    if (footing.why && strike === strikes[0]) table.tell?.(note(told(footing.why, by, target)));
    attack(table, by, target, strike, footing);
  }
}
