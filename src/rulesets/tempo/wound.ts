import { DamageSum } from "../../core/damage-sum.ts";
import { outcome, type RollEvent } from "../../core/events.ts";
import { spendEffects } from "../../core/fighter-effects.ts";
import { plus, type Rating } from "../../core/rating.ts";
import { ruledDamage } from "../../core/rulings.ts";
import type { Table } from "../../core/table.ts";
import { nameOf, say } from "../../core/text.ts";
import { damageOf } from "./d20.ts";
import { attackMade } from "./events.ts";
import type { Attack, TempoFighter } from "./types.ts";

export function damageEvent(by: TempoFighter, { dice }: Attack, total: number, bonus: Rating, soak = 0): RollEvent {
  const rating = plus(bonus, say("tempo.term.soak"), -soak);
  return { type: "roll", fighter: by.id, label: say("tempo.roll.damage"), dice, total, test: "plus", rating };
}

export function fallsToAnyHit({ profile }: TempoFighter): boolean {
  return profile.fencer.rank === "mook";
}

function loseExactly({ pools }: TempoFighter, damage: number): number {
  const lost = Math.min(pools.hp, damage);
  pools.hp -= lost;
  return lost;
}

/** Takes the damage, and gives the hit points that it cost. */
export function loseHitPoints(target: TempoFighter, damage: number): number {
  return loseExactly(target, fallsToAnyHit(target) ? target.pools.hp : damage);
}

export function wound(table: Table, by: TempoFighter, target: TempoFighter, attack: Attack, purpose: string): void {
  const rolled = table.roll(by, purpose, attack.dice);
  const soak = target.profile.soak[attack.harm];
  const bonus = spendEffects(by, by.profile.damage);
  const dealt = damageOf(rolled, bonus.total, soak);
  const ruled = target.ruling && ruledDamage(target, "hp", dealt, target.pools.hp - 1);
  const damage = ruled ?? dealt;
  const had = target.pools.hp;
  // Even a mook loses only what the GM says.
  const lost = ruled === undefined ? loseHitPoints(target, damage) : loseExactly(target, ruled);
  table.land?.({
    by: by.id,
    target: target.id,
    weapon: attack.wielded.weapon?.id ?? null,
    amount: lost,
    damage,
    blood: lost > 0,
  });
  table.tally?.(by, "damage", damage);
  table.tally?.(target, "taken", damage);
  if (!table.tell) return;
  const result = target.pools.hp === 0 ? "felled" : damage > 0 ? "wounded" : "soaked";
  table.tell(damageEvent(by, attack, rolled, bonus, soak));
  const sum = new DamageSum(rolled + bonus.total - soak).atLeast(0).ruled(ruled).atMost(had);
  if (ruled === undefined && fallsToAnyHit(target)) sum.becomes(say("tempo.sum.mook"), had);
  table.tell(sum.line(by));
  const text = say(`tempo.told.${result}`, { name: nameOf(by), foe: nameOf(target), damage });
  table.tell(outcome(text, attackMade(by, target, attack, "hit")));
}
