import { abilityModifier } from "../../core/actor-stats.ts";
import { plus, rate, type Rating } from "../../core/rating.ts";
import { labelFor, say } from "../../core/text.ts";
import type { TempoStats } from "./fields.ts";

type Statistic = "attack" | "defense" | "ranged" | "initiative" | "damage" | "hitPoints" | "move";
export type Statistics = Readonly<Record<Statistic, number>>;

const [TYPED, BASE, HALF_BONUS] = [say("source.typed"), say("source.base"), say("source.tempo.halfBonus")];

/** Henchmen and mooks get no style move, no Special and no doubling of hit points. */
export function isPrincipal({ rank }: TempoStats): boolean {
  return rank === "star" || rank === "boss";
}

function mapStatistics<T>(of: (name: Statistic) => T): Record<Statistic, T> {
  const names = ["attack", "defense", "ranged", "initiative", "damage", "hitPoints", "move"] as const;
  return Object.fromEntries(names.map((name) => [name, of(name)])) as Record<Statistic, T>;
}

/** Each statistic, and where it comes from. */
export function ratingsOf(fencer: TempoStats): Record<Statistic, Rating> {
  const { values } = fencer;
  if (values.method === "typed") return mapStatistics((name) => rate(TYPED, values[name]));
  const [might, agility, reflexes, body] =
    values.method === "native"
      ? (["physique", "agility", "reflexes", "physique"] as const)
      : (["strength", "dexterity", "dexterity", "constitution"] as const);
  const fromBase = (name: typeof might | typeof agility | typeof reflexes): Rating =>
    plus(rate(BASE, 5), say(`tempo.field.${name}`), abilityModifier(values[name]));
  const realistic = plus(rate(say(`tempo.field.${body}`), values[body]), say("source.tempo.hitDie"), values.hitDie);
  const half = values.baseAttackBonus / 2;
  const quickness = { name: say(`tempo.field.${reflexes}`), modifier: abilityModifier(values[reflexes]) };
  return {
    attack: plus(fromBase(might), HALF_BONUS, Math.floor(half)),
    defense: plus(fromBase(agility), HALF_BONUS, Math.ceil(half)),
    ranged: plus(fromBase(reflexes), HALF_BONUS, Math.floor(half)),
    initiative: rate(
      say("source.tempo.initiative", { ...quickness, bonus: values.initiativeBonus }),
      // Adding 0 turns the -0 of a rounded-up -0.5 into 0.
      Math.ceil((quickness.modifier + values.initiativeBonus) / 2) + 0,
    ),
    damage: rate(say(`tempo.field.${might}`), abilityModifier(values[might])),
    hitPoints:
      values.method === "d20-hp"
        ? rate(TYPED, values.hitPoints)
        : plus(realistic, say("source.tempo.doubled"), isPrincipal(fencer) ? realistic.total : 0),
    move: fromBase(agility),
  };
}

export function statisticsOf(fencer: TempoStats): Statistics {
  if (fencer.values.method === "typed") return fencer.values;
  const ratings = ratingsOf(fencer);
  return mapStatistics((name) => ratings[name].total);
}

export function hitPointRating(fencer: TempoStats): Rating {
  const { method, hitPoints } = fencer.values;
  const own = method === "typed" ? rate(TYPED, hitPoints) : ratingsOf(fencer).hitPoints;
  const specials = isPrincipal(fencer) ? fencer.special : [];
  return specials.reduce((sum, special) => plus(sum, labelFor(special), special.values.hitPoints), own);
}

export function mostHitPoints(fencer: TempoStats): number {
  return Math.max(1, hitPointRating(fencer).total);
}
