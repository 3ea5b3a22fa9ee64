import { DamageSum } from "../../core/damage-sum.ts";
import { NO_BONUS } from "../../core/effects.ts";
import { note, outcome, type RollEvent } from "../../core/events.ts";
import { spendEffects } from "../../core/fighter-effects.ts";
import { plus, type Rating } from "../../core/rating.ts";
import { ruledDamage } from "../../core/rulings.ts";
import type { Table } from "../../core/table.ts";
import { say } from "../../core/text.ts";
import { isDead } from "./status.ts";
import { CERTAIN_DEATH, type Location } from "./fields.ts";
import { readyWeapons } from "./hands.ts";
import { armourOf, crippledBy, injuryOf, stuns } from "./injury.ts";
import type { PhraseFighter, Stroke, Turn } from "./types.ts";
import { rollHealth } from "./three-dice.ts";
import { attackMade, term, sentence } from "./text.ts";

const BETWEEN_DEATH_ROLLS = 5;

/** All that is added to the dice of a blow that has landed. */
export function spendAdds(by: PhraseFighter, { damage: { adds, effects = NO_BONUS } }: Stroke): Rating {
  const own = plus(NO_BONUS, say("phrase.sum.adds"), adds - effects.total);
  return spendEffects(by, { total: adds, terms: [...own.terms, ...effects.terms] });
}

export function damageEvent(by: PhraseFighter, { damage }: Stroke, total: number, rating: Rating): RollEvent {
  return { type: "roll", fighter: by.id, label: term("damage"), dice: damage.dice, total, test: "plus", rating };
}

function rollDamage(table: Table, by: PhraseFighter, stroke: Stroke, greatest: boolean): number {
  const { dice } = stroke.damage;
  const adds = spendAdds(by, stroke);
  if (greatest) {
    table.tell?.(note(sentence("greatest", by)));
    return dice.count * dice.sides + adds.total;
  }
  const rolled = table.roll(by, "damage", dice);
  table.tell?.(damageEvent(by, stroke, rolled, adds));
  return rolled + adds.total;
}

function survives(table: Table, target: PhraseFighter, before: number): boolean {
  if (isDead(target)) return false;
  for (let line = -target.limits.hp; line >= target.pools.hp; line -= BETWEEN_DEATH_ROLLS) {
    if (line < before && !rollHealth(table, target, "death")) return false;
  }
  return true;
}

function applyDamage(table: Table, target: PhraseFighter, injury: number, location: Location): void {
  const { pools, limits, state, profile } = target;
  const before = pools.hp;
  // The mark may have been ticked while it counted for nothing.
  if (before > 0) pools.unconscious = 0;
  pools.hp = Math.max(-CERTAIN_DEATH * limits.hp, before - injury);
  state.shock += injury;
  if (!survives(table, target, before)) {
    pools.dead = 1;
    return table.tell?.(outcome(sentence("dead", target)));
  }
  const limbs = crippledBy(profile, injury, location);
  if (limbs && pools[limbs] < limits[limbs]) {
    pools[limbs] += 1;
    if (limbs === "arms") {
      state.drawn = null;
      readyWeapons(target);
    }
    table.tell?.(outcome(sentence(`crippled.${limbs}`, target)));
  }
  if (!stuns(profile, injury)) return;
  state.stunned = true;
  // Whoever is stunned strikes no more in this turn.
  table.endCount?.(target);
  const falls = !state.prone && pools.legs === 0 && !rollHealth(table, target, "knockdown");
  state.prone ||= falls;
  table.tell?.({ ...outcome(sentence(falls ? "knockedDown" : "stunned", target)), why: sentence("why.stun", target) });
}

/** Poison works on the body, like a wound to the torso. */
export function hurt(fighter: PhraseFighter, damage: number, table: Table): void {
  applyDamage(table, fighter, damage, fighter.profile.locations[0]);
}

/** The steps of `injuryOf`, for the card. */
function injurySum(sum: DamageSum, { profile }: PhraseFighter, { harm }: Stroke, location: Location): DamageSum {
  const { health } = profile.stats.values;
  sum
    .atLeast(harm === "crushing" ? 0 : 1)
    .less(say("phrase.sum.armour"), armourOf(profile, "resistance", harm, location))
    .less(say("phrase.sum.bone"), location.resistance)
    .times(say(`phrase.sum.${harm}`, { where: say(`phrase.where.${location.part}`) }), location[harm]);
  return harm === "impaling" && location.part === "torso" ? sum.atMost(health, say("phrase.sum.through")) : sum;
}

/** All that decides the injury from a blow that has landed. */
function woundKey(
  by: PhraseFighter,
  target: PhraseFighter,
  { damage, harm }: Stroke,
  { part }: Location,
  greatest: boolean,
): string {
  const { dice, adds } = damage;
  const special = (by.effects ?? target.ruling) && JSON.stringify([by.effects, target.ruling, target.pools.hp]);
  return `wound ${dice.count} ${adds} ${harm} ${part} ${greatest} ${special}`;
}

/** Lands a blow, and gives the injury that it leaves. A counted touch leaves none. */
export function wound(
  { bout, table, closing }: Turn,
  by: PhraseFighter,
  target: PhraseFighter,
  stroke: Stroke,
  location: Location,
  greatest: boolean,
): number {
  if (closing) table.shortcut?.(() => woundKey(by, target, stroke, location, greatest), by);
  const rolled = rollDamage(table, by, stroke, greatest);
  const dealt = injuryOf(target.profile, rolled, stroke.harm, location);
  const ruled = target.ruling && ruledDamage(target, "hp", dealt, target.pools.hp - 1);
  const injury = ruled ?? dealt;
  if (table.tell) {
    const start = greatest ? new DamageSum().plus(say("phrase.sum.greatest"), rolled) : new DamageSum(rolled);
    const sum = injurySum(start, target, stroke, location).ruled(ruled);
    table.tell(sum.atMost(target.pools.hp + CERTAIN_DEATH * target.limits.hp).line(by));
  }
  table.tally?.(by, "hits", 1);
  table.tally?.(by, "damage", injury);
  table.tally?.(target, "taken", injury);
  if (closing) table.endCount?.(by);
  table.tell?.(
    outcome(
      sentence(injury > 0 ? "wounded" : "soaked", by, target, { injury, where: say(`phrase.where.${location.part}`) }),
      attackMade({ by, target, stroke }, "hit"),
    ),
  );
  const lasts = bout.goal?.counts !== "touches";
  if (lasts) applyDamage(table, target, injury, location);
  table.land?.({ by: by.id, target: target.id, weapon: stroke.blade.weapon.id, amount: injury, blood: injury > 0 });
  return lasts ? injury : 0;
}
