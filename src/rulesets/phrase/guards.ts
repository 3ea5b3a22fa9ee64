import { plus, rate, type Rating } from "../../core/rating.ts";
import type { Text } from "../../core/text.ts";
import { moveOf } from "./body.ts";
import { offHanded, skillOf } from "./hands.ts";
import type { Blade, PhraseFighter, Guard, Hands } from "./types.ts";
import { hint, move, refusal, term } from "./words.ts";

const CIRCLE = 2;
const LIGHT_LOAD = 1;
const SMALL_SHIELD = 2;

function twoThirds(skill: number): Rating {
  return rate(term("twoThirds"), Math.floor((skill * 2) / 3));
}

function half(skill: number): Rating {
  return rate(term("half"), Math.floor(skill / 2));
}

function guard(id: string, means: Guard["means"], rating: Rating, most: number, why?: Text): Guard {
  return { id, label: move(id), hint: hint(id), means, rating, most, refusal: why };
}

function fencesFreely({ profile }: PhraseFighter, { shield }: Hands, { weapon }: Blade): boolean {
  const light = profile.fencer.values.load <= LIGHT_LOAD && (shield?.values.passive ?? 0) <= SMALL_SHIELD;
  return light && weapon.values.kind === "fencing";
}

function parryWith(fighter: PhraseFighter, hands: Hands, blade: Blade): Guard {
  const { hand, skill } = blade;
  const { kind } = blade.weapon.values;
  const id = hand === "main" ? "parry" : "off-parry";
  if (kind === "main-gauche") return guard(id, hand, twoThirds(skill.total), 1, blade.refusal);
  const level = (hand === "off" ? offHanded(fighter.profile, skill) : skill).total;
  if (hand === "main" && fencesFreely(fighter, hands, blade))
    return guard(id, hand, twoThirds(level), 2, blade.refusal);
  return guard(id, hand, plus(half(level), term("knife"), kind === "knife" ? -1 : 0), 1, blade.refusal);
}

function circleParry(fighter: PhraseFighter, hands: Hands, blade: Blade): Guard {
  const rating = plus(
    twoThirds(blade.skill.total + fighter.profile.levels["circle-parry"]),
    move("circle-parry"),
    CIRCLE,
  );
  const why = blade.refusal ?? (fencesFreely(fighter, hands, blade) ? undefined : refusal("fencingParry"));
  return guard("circle-parry", "main", rating, 2, why);
}

/** The plain defences, before armour and before anything that an attack does to them. */
export function guardsOf(fighter: PhraseFighter, hands: Hands): Guard[] {
  const { main, off, shield } = hands;
  const guards = [main, off].flatMap((blade) => (blade ? [parryWith(fighter, hands, blade)] : []));
  if (shield) guards.push(guard("block", "shield", half(skillOf(fighter.profile, "shield").total), 1));
  guards.push(guard("dodge", "body", rate(term("move"), moveOf(fighter)), Infinity));
  if (main?.weapon.values.kind === "fencing") guards.push(circleParry(fighter, hands, main));
  return guards;
}
