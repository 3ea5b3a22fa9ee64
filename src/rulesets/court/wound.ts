import { DamageSum } from "../../core/damage-sum.ts";
import { type LineEvent, note, type RollEvent } from "../../core/events.ts";
import { spendEffects } from "../../core/fighter-effects.ts";
import { changeGear, gearValue } from "../../core/gear-changes.ts";
import { ruledDamage } from "../../core/rulings.ts";
import type { Table } from "../../core/table.ts";
import { say } from "../../core/text.ts";
import { defeatOf, imaginaryHitPoints } from "./status.ts";
import { MIN_HIT_POINTS } from "./pools.ts";
import { combatModeOf } from "./style.ts";
import { attackMade, outcomeLine, sentence } from "./events.ts";
import type { CourtBout, CourtFighter, Strike, Threat } from "./types.ts";
import { isFencing } from "./skills.ts";

export function damageEvent(by: CourtFighter, { dice, damage }: Strike, total: number): RollEvent {
  return { type: "roll", fighter: by.id, label: say("court.roll.damage"), dice, total, test: "plus", rating: damage };
}

export function withSpentDamage(by: CourtFighter, strike: Strike): Strike {
  return by.effects ? { ...strike, damage: spendEffects(by, strike.damage) } : strike;
}

export function damageOf({ damage }: Strike, rolled: number, critical: boolean): number {
  return Math.max(0, rolled + damage.total) * (critical ? 2 : 1);
}

export function armorPointsLeft(fighter: CourtFighter): number {
  const { suit } = fighter.profile;
  return suit ? Math.max(0, suit.values.points - gearValue(fighter, suit, "wear")) : 0;
}

/** Armour that has lost all its points stops nothing, and a competition takes no account of it. */
export function armorTakes(bout: CourtBout, fighter: CourtFighter, total: number): boolean {
  return !bout.scene.blunted && total <= (fighter.profile.suit?.values.rating ?? 0) && armorPointsLeft(fighter) > 0;
}

export function loseHitPoints({ pools }: CourtFighter, damage: number): void {
  pools.hp = Math.max(MIN_HIT_POINTS, pools.hp - damage);
}

/** Takes the damage from the right pools, and names what happened. */
function applyDamage(bout: CourtBout, target: CourtFighter, threat: Threat, damage: number, pierces: number): string {
  const { pools, limits } = target;
  if (bout.scene.blunted) {
    pools.imaginary = limits.imaginary - Math.max(0, imaginaryHitPoints(target) - damage);
    loseHitPoints(target, pierces);
    return pierces > 0 ? "pierced" : "touched";
  }
  if (armorTakes(bout, target, threat.total)) {
    const suit = target.profile.suit!;
    const left = Math.max(0, armorPointsLeft(target) - damage);
    changeGear(target, suit, "wear", suit.values.points - left);
    return left > 0 ? "armor" : "armorRuined";
  }
  const bruises = isFencing(combatModeOf(bout, threat.by, target)) ? 0 : Math.min(pools.sdc, damage);
  pools.sdc -= bruises;
  loseHitPoints(target, damage - bruises);
  return damage > 0 && bruises === damage ? "bruised" : "wounded";
}

/** The damage that would leave the target on 1 hit point. */
function allButOne(bout: CourtBout, by: CourtFighter, target: CourtFighter): number {
  if (bout.scene.blunted) return imaginaryHitPoints(target) - 1;
  return target.pools.hp - 1 + (isFencing(combatModeOf(bout, by, target)) ? 0 : target.pools.sdc);
}

/** The rest of the way from a blow's damage to what it costs. Ask before the damage is applied. */
function costLine(bout: CourtBout, sum: DamageSum, target: CourtFighter, { by, total }: Threat): LineEvent {
  const { hp, sdc } = target.pools;
  if (bout.scene.blunted) return sum.atMost(imaginaryHitPoints(target)).line(by, say("court.sum.imaginary"));
  if (armorTakes(bout, target, total)) return sum.atMost(armorPointsLeft(target)).line(by, say("court.sum.armor"));
  if (!isFencing(combatModeOf(bout, by, target))) sum.less(say("court.sum.sdc"), sdc);
  return sum.atMost(hp - MIN_HIT_POINTS).line(by);
}

export function wound(bout: CourtBout, table: Table, target: CourtFighter, threat: Threat): void {
  const { by, critical } = threat;
  const strike = withSpentDamage(by, threat.strike);
  const { blunted } = bout.scene;
  const rolled = table.roll(by, "damage", strike.dice);
  const armored = armorTakes(bout, target, threat.total);
  const dealt = damageOf(strike, rolled, critical);
  const ruled = target.ruling && ruledDamage(target, "hp", dealt, armored ? undefined : allButOne(bout, by, target));
  const damage = ruled ?? dealt;
  if (table.tell) {
    if (armored) table.tell(note(sentence("armorInWay", by, target)));
    table.tell(damageEvent(by, strike, rolled));
    const sum = new DamageSum(rolled + strike.damage.total)
      .atLeast(0)
      .times(say("court.sum.critical"), critical ? 2 : 1);
    table.tell(costLine(bout, sum.ruled(ruled), target, threat));
  }
  const pierces = blunted && critical ? Math.min(damage, damageOf(strike, rolled, false)) : 0;
  const { hp: before, sdc } = target.pools;
  const result = applyDamage(bout, target, threat, damage, pierces);
  table.land?.({
    by: by.id,
    target: target.id,
    weapon: strike.weapon?.id ?? null,
    amount: damage,
    blood: target.pools.hp < before,
    ...(blunted && { pierces }),
  });
  table.tally?.(by, "hits", 1);
  table.tally?.(by, "damage", armored ? 0 : damage);
  table.tally?.(target, "taken", armored ? 0 : damage);
  if (!table.tell) return;
  const bruises = sdc - target.pools.sdc;
  const line =
    result === "wounded" && bruises > 0
      ? outcomeLine("throughSdc", by, target, { damage, bruises, rest: damage - bruises })
      : outcomeLine(result, by, target, { damage, pierces });
  table.tell({
    ...line,
    attack: { ...attackMade(by, target, strike, "hit"), ...(armored && { harmless: true }) },
    ...(pierces > 0 && { why: say("court.told.whyPierced") }),
  });
  const defeat = defeatOf(target);
  if (defeat) table.tell(outcomeLine(defeat, target));
}
