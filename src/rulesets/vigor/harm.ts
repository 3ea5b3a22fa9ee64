import type { DamageSum } from "../../core/damage-sum.ts";
import { D6 } from "../../core/dice.ts";
import { type AttackMade, outcome } from "../../core/events.ts";
import { plus, type Rating } from "../../core/rating.ts";
import { ruledDamage } from "../../core/rulings.ts";
import type { Table } from "../../core/table.ts";
import { nameOf, say } from "../../core/text.ts";
import { HEAVY_ARMOUR } from "./profile.ts";
import type { AttackStats, VigorBout, VigorFighter } from "./types.ts";

const TERMS = {
  defense: say("vigor.term.defense"),
  block: say("vigor.term.block"),
  armour: say("vigor.term.armour"),
};

export function isDonning({ profile, state }: VigorFighter): boolean {
  return state.donning > 0 && profile.armour === HEAVY_ARMOUR;
}

export function armourOf(fighter: VigorFighter): number {
  return isDonning(fighter) ? 0 : fighter.profile.armour;
}

/** All that is added to the die of a blow, and taken from it. */
export function marginOf(attackStats: AttackStats, target: VigorFighter, defense: number, block: number): Rating {
  let met = plus(plus(attackStats.attack, TERMS.defense, -defense), TERMS.block, -block);
  // These are copies, so that only the target's own rating uses its effects up.
  for (const { label, value } of target.profile.guard.terms) met = plus(met, label, value);
  return plus(met, TERMS.armour, -Math.max(0, armourOf(target) - attackStats.piercing));
}

/** Our house rule for a melee blow that meets no shield. Without it, fists could never get through a gambeson. */
export const LEAST_BLOW = 1;

export function damageOf(rolled: number, margin: Rating, least = 0): number {
  return Math.max(least, rolled + margin.total);
}

/** Whether this d6 lets a fighter who has this many wounds live through another. */
export function isSurvived(roll: number, wounds: number): boolean {
  return roll > wounds;
}

/** Whether a blow would cost vigor, and not a wound. */
export function onlyTires({ pools }: VigorFighter): boolean {
  return pools.wounds === 0 && pools.vigor > 0;
}

function survives(table: Table, fighter: VigorFighter): boolean {
  const { wounds } = fighter.pools;
  const total = table.roll(fighter, "fatal", D6, [wounds]);
  const success = isSurvived(total, wounds);
  table.tell?.({
    type: "roll",
    fighter: fighter.id,
    label: say("vigor.roll.fatal"),
    dice: D6,
    total,
    test: "plus",
    needs: wounds + 1,
    success,
    verdict: say(success ? "vigor.verdict.lives" : "vigor.verdict.fatal"),
  });
  return success;
}

type Result = "fallen" | "soaked" | "tired" | "worn-out" | "wounded" | "fatal";

function take(table: Table, target: VigorFighter, damage: number): Result {
  const { pools } = target;
  if (pools.dying > 0) return "fallen";
  if (damage === 0) return "soaked";
  if (onlyTires(target)) {
    pools.vigor = Math.max(0, pools.vigor - damage);
    return pools.vigor === 0 ? "worn-out" : "tired";
  }
  if (pools.wounds === 0 || survives(table, target)) {
    pools.wounds += 1;
    return "wounded";
  }
  pools.dying = 1;
  return "fatal";
}

export function hurt(fighter: VigorFighter, damage: number, table: Table): void {
  take(table, fighter, damage);
}

/** What the card needs to tell a blow. */
export interface Telling {
  readonly sum: DamageSum;
  readonly attack: AttackMade;
}

export function takeDamage(
  { goal }: VigorBout,
  table: Table,
  by: VigorFighter,
  attackStats: AttackStats,
  target: VigorFighter,
  dealt: number,
  telling?: Telling,
): void {
  const before = target.pools.vigor;
  // Once wounded, any damage at all is another wound.
  const ruled = target.ruling && ruledDamage(target, "vigor", dealt, target.pools.wounds > 0 ? 0 : before - 1);
  const damage = ruled ?? dealt;
  if (telling) {
    const sum = telling.sum.ruled(ruled);
    const tires = before > 0 && target.pools.wounds === 0 && target.pools.dying === 0;
    table.tell?.(tires ? sum.atMost(before).line(by, say("vigor.sum.vigor")) : sum.line(by, say("vigor.sum.damage")));
  }
  const counted = goal?.counts === "touches";
  const result = counted ? "touched" : take(table, target, damage);
  const blood = result === "wounded" || result === "fatal";
  const amount = blood ? 1 : counted ? damage : before - target.pools.vigor;
  table.land?.({ by: by.id, target: target.id, weapon: attackStats.weapon?.id ?? null, amount, damage, blood });
  table.tally?.(by, "hits", damage);
  table.tally?.(by, "damage", damage);
  table.tally?.(target, "hurt", damage);
  table.tally?.(target, "taken", damage);
  table.tell?.(
    outcome(say(`vigor.told.${result}`, { name: nameOf(by), foe: nameOf(target), damage }), telling?.attack),
  );
}
