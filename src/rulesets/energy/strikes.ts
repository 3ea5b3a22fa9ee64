import { DamageSum } from "../../core/damage-sum.ts";
import { D20, type Dice, formulaWith } from "../../core/dice.ts";
import { type AttackMade, note, outcome, type RollEvent } from "../../core/events.ts";
import { spendEffects } from "../../core/fighter-effects.ts";
import { inSituation, plus } from "../../core/rating.ts";
import { ruledDamage } from "../../core/rulings.ts";
import type { Table } from "../../core/table.ts";
import { say, type Text } from "../../core/text.ts";
import { isDown } from "./turn-order.ts";
import type { Posture } from "./fields.ts";
import { term } from "./profile.ts";
import type { EnergyBout, EnergyFighter, Profile, Strike } from "./types.ts";
import { attackMade, withVerdict, d20Event, sentence } from "./events.ts";
import { DEATH_HIT_POINTS } from "./pools.ts";

const PRONE = -4;
export const LEAST_DAMAGE = 1;

export interface AttackContext {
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

/** The normal attacks that a posture allows against a foe who is out of Energy. */
export function strikesFrom(profile: Profile, posture: Posture, mainOnly = false): readonly Strike[] {
  if (posture !== "offensive") return profile.single;
  return profile.double && profile.feats.has("two-weapon-fighting") && !mainOnly ? profile.double : profile.full;
}

export function damageHint({ dice, damage, weapon }: Strike): Text {
  const formula = formulaWith(dice, damage.total);
  return say("energy.hint.harm", { formula, harm: say(`energy.choice.${weapon.harm}`) });
}

export function injuryOf({ pools }: EnergyFighter): "disabled" | "dying" | "dead" | undefined {
  if (pools.hp > 0) return undefined;
  return pools.hp === 0 ? "disabled" : pools.hp > DEATH_HIT_POINTS ? "dying" : "dead";
}

/** Takes the damage, and gives the hit points that it cost. */
export function loseHitPoints({ pools }: EnergyFighter, damage: number): number {
  const lost = Math.min(damage, pools.hp - DEATH_HIT_POINTS);
  pools.hp -= lost;
  return lost;
}

export function wound(
  table: Table,
  by: EnergyFighter,
  target: EnergyFighter,
  strike: Strike,
  rolled: number,
  key: "scratch" | "criticalScratch" | "hit" | "criticalHit",
  made?: AttackMade,
): void {
  const isScratch = key === "scratch" || key === "criticalScratch";
  const dealt = Math.max(LEAST_DAMAGE, rolled);
  const ruled = target.ruling && ruledDamage(target, "hp", dealt, target.pools.hp - 1);
  const amount = ruled ?? dealt;
  if (table.tell) {
    const sum = isScratch ? new DamageSum().plus(say(`energy.sum.${key}`), rolled) : new DamageSum(rolled);
    table.tell(
      sum
        .atLeast(LEAST_DAMAGE)
        .ruled(ruled)
        .atMost(target.pools.hp - DEATH_HIT_POINTS)
        .line(by),
    );
  }
  const before = injuryOf(target);
  const lost = loseHitPoints(target, amount);
  table.land?.({
    by: by.id,
    target: target.id,
    weapon: strike.weaponId,
    amount: lost,
    damage: amount,
    blood: amount > 0,
  });
  table.tally?.(by, "damage", amount);
  table.tell?.(outcome(sentence(isScratch ? "scratch" : key, by, target, { amount }), made));
  const state = injuryOf(target);
  if (state && state !== before) table.tell?.(outcome(sentence(state, target)));
}

export function rollDamage(table: Table, by: EnergyFighter, strike: Strike, times = 1): number {
  const dice: Dice = { count: strike.dice.count * times, sides: strike.dice.sides };
  const total = table.roll(by, "damage", dice);
  const bonus = spendEffects(by, strike.damage);
  const rating = plus(bonus, term("critical"), bonus.total * (times - 1));
  table.tell?.({
    ...d20Event(by, times > 1 ? say("energy.critical.damage", { times }) : say("energy.roll.damage"), total, rating),
    dice,
  });
  return total + rating.total;
}

function againstArmor(roll: RollEvent, target: EnergyFighter, needs: number): RollEvent {
  const hits = roll.total >= needs;
  return { ...withVerdict(roll, hits ? "hit" : "miss", hits), needs, setBy: target.id };
}

/** One normal d20 attack, straight at hit points. */
export function attack(
  table: Table,
  by: EnergyFighter,
  target: EnergyFighter,
  strike: Strike,
  context: AttackContext = {},
): void {
  const rating = plus(
    inSituation(spendEffects(by, strike.rating), context.modifier),
    term("prone"),
    context.attackerProne ? PRONE : 0,
  );
  const needed = rollNeeded(rating.total, target.profile, context.targetProne);
  spendEffects(target, target.profile.armorClass);
  const { threat, multiplier } = strike.weapon;
  const roll = table.roll(by, "attack", D20, [needed - 1, Math.max(needed, threat) - 1]);
  table.tell?.(againstArmor(d20Event(by, strike.label, roll, rating), target, needed));
  if (roll < needed)
    return table.tell?.(outcome(sentence("missed", by, target), attackMade(by, target, strike, "missed")));
  let critical = false;
  if (roll >= threat) {
    const second = table.roll(by, "confirm", D20, [needed - 1]);
    critical = second >= needed;
    table.tell?.(
      withVerdict(
        againstArmor(d20Event(by, say("energy.roll.confirm"), second, rating), target, needed),
        critical ? "critical" : "ordinary",
        critical,
      ),
    );
  }
  table.tally?.(by, "hits", 1);
  const damage = rollDamage(table, by, strike, critical ? multiplier : 1);
  wound(
    table,
    by,
    target,
    strike,
    damage,
    critical ? "criticalHit" : "hit",
    table.tell && attackMade(by, target, strike, "hit"),
  );
}

/** Attacks one after another, until the target falls or the duel's terms are met. `why` is the key of the line that introduces them. */
export function makeAttacks(
  bout: EnergyBout,
  table: Table,
  by: EnergyFighter,
  target: EnergyFighter,
  strikes: readonly Strike[],
  context: AttackContext & { readonly why?: string },
): void {
  for (const strike of strikes) {
    if (bout.halted || isDown(target) || isDown(by)) return;
    if (context.why && strike === strikes[0]) table.tell?.(note(sentence(context.why, by, target)));
    attack(table, by, target, strike, context);
  }
}
