import { withEffects } from "../../core/effects.ts";
import { plus, rate, type Rating } from "../../core/rating.ts";
import type { Text } from "../../core/text.ts";
import { offHanded, skillOf } from "./hands.ts";
import type { Blade, RatedFighter, BasicDefence, Hands } from "./types.ts";
import { hint, move, refusal, term } from "./text.ts";

const CIRCLE = 2;
const LIGHT_LOAD = 1;
const SMALL_SHIELD = 2;

function twoThirds(skill: number): Rating {
  return rate(term("twoThirds"), Math.floor((skill * 2) / 3));
}

function half(skill: number): Rating {
  return rate(term("half"), Math.floor(skill / 2));
}

function defence(
  id: string,
  means: BasicDefence["means"],
  rating: Rating,
  usesPerSecond: number,
  why?: Text,
): BasicDefence {
  return { id, label: move(id), hint: hint(id), means, rating, usesPerSecond, refusal: why };
}

function hasFencingParry({ profile }: RatedFighter, { shield }: Hands, { weapon }: Blade): boolean {
  const light = profile.stats.values.load <= LIGHT_LOAD && (shield?.values.passive ?? 0) <= SMALL_SHIELD;
  return light && weapon.values.kind === "fencing";
}

function parryWith(fighter: RatedFighter, hands: Hands, blade: Blade): BasicDefence {
  const { hand, skill } = blade;
  const { kind } = blade.weapon.values;
  const id = hand === "main" ? "parry" : "off-parry";
  if (kind === "main-gauche") return defence(id, hand, twoThirds(skill.total), 1, blade.refusal);
  const level = (hand === "off" ? offHanded(fighter.profile, skill) : skill).total;
  if (hand === "main" && hasFencingParry(fighter, hands, blade))
    return defence(id, hand, twoThirds(level), 2, blade.refusal);
  return defence(id, hand, plus(half(level), term("knife"), kind === "knife" ? -1 : 0), 1, blade.refusal);
}

function circleParry(fighter: RatedFighter, hands: Hands, blade: Blade): BasicDefence {
  const rating = plus(
    twoThirds(blade.skill.total + fighter.profile.levels["circle-parry"]),
    move("circle-parry"),
    CIRCLE,
  );
  const why = blade.refusal ?? (hasFencingParry(fighter, hands, blade) ? undefined : refusal("fencingParry"));
  return defence("circle-parry", "main", rating, 2, why);
}

/** The basic defences, before armour and before anything that an attack does to them. */
export function basicDefencesOf(fighter: RatedFighter, hands: Hands): BasicDefence[] {
  const { main, off, shield } = hands;
  const basicDefences = [main, off].flatMap((blade) => (blade ? [parryWith(fighter, hands, blade)] : []));
  if (shield) basicDefences.push(defence("block", "shield", half(skillOf(fighter.profile, "shield").total), 1));
  basicDefences.push(defence("dodge", "body", rate(term("move"), fighter.moveScore), Infinity));
  if (main?.weapon.values.kind === "fencing") basicDefences.push(circleParry(fighter, hands, main));
  return basicDefences.map((one) => ({ ...one, rating: withEffects(one.rating, fighter.profile.stats, "defence") }));
}
