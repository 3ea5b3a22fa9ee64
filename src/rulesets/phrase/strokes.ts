import { D6, formulaWith } from "../../core/dice.ts";
import { NO_BONUS, withEffects } from "../../core/effects.ts";
import { plus, type Rating } from "../../core/rating.ts";
import type { Text } from "../../core/text.ts";
import type { Manoeuvre } from "./fields.ts";
import { offHanded } from "./hands.ts";
import type { Blade, Damage, RatedFighter, Harm, Rated, Stroke } from "./types.ts";
import { LEAST_SKILL } from "./three-dice.ts";
import { hint, move, refusal, term } from "./text.ts";

const OFF_LINE = -6;
const PRONE = -4;

export function lowSkillRefusal(skill: number): Text | undefined {
  return skill < LEAST_SKILL ? refusal("hopeless") : undefined;
}

/** Whether the stroke can land across this many paces. */
export function reaches({ reach, stretch }: Stroke, gap: number): boolean {
  return reach + stretch >= gap;
}

/** A cap is the highest that the weapon can roll: 7 stands for 1d6+1. */
function capped({ dice, adds }: Damage, bonus: number, cap: number): Damage {
  const over = cap > 0 && dice.count * dice.sides + adds + bonus > cap;
  return over ? { dice: D6, adds: cap - D6.sides } : { dice, adds: adds + bonus };
}

export function damageFormula({ dice, adds }: Damage): string {
  return formulaWith(dice, adds);
}

function attackRating(fighter: RatedFighter, { weapon, hand, skill }: Blade, reach: number): Rating {
  const { profile, offLine, inCloseCombat } = fighter;
  let rating = hand === "off" ? offHanded(profile, skill) : plus(skill, term("offLine"), offLine ? OFF_LINE : 0);
  rating = withEffects(plus(rating, term("prone"), fighter.prone ? PRONE : 0), profile.stats, "attack");
  const short = reach === 0 || weapon.values.kind === "main-gauche";
  if (short || !inCloseCombat) return rating;
  return plus(rating, move("close-combat"), profile.levels[reach > 1 ? "close-combat-long" : "close-combat"]);
}

/** The weapon's thrust and cut, as far as it has them. */
export function plainStrokes(fighter: RatedFighter, blade: Blade | undefined): Stroke[] {
  if (!blade) return [];
  const { values } = blade.weapon;
  const effects = withEffects(NO_BONUS, fighter.profile.stats, "damage");
  const stroke = (name: string, way: "thrust" | "swing", edge: Harm): Stroke => {
    const id = blade.hand === "off" ? `off-${name}` : name;
    const { dice, adds } = capped(fighter.profile[way], values[`${way}Adds`], values[`${way}Cap`]);
    const damage = { dice, adds: adds + effects.total, effects };
    const harm = values.blunt ? "crushing" : edge;
    const reach = values[`${way}Reach`];
    const rating = attackRating(fighter, blade, reach);
    return {
      id,
      label: move(id),
      hint: hint(harm, { formula: damageFormula(damage) }),
      blade,
      harm,
      damage,
      reach,
      stretch: 0,
      rating,
      refusal: blade.refusal ?? lowSkillRefusal(rating.total),
    };
  };
  return [
    ...(values.thrusts ? [stroke("thrust", "thrust", "impaling")] : []),
    ...(values.swings ? [stroke(values.blunt ? "swing" : "cut", "swing", "cutting")] : []),
  ];
}

/** Feints and ripostes go with any weapon; the other manoeuvres come from the Fencing skill. */
export function manoeuvre({ profile }: RatedFighter, blade: Blade, id: Manoeuvre, base: Rating = blade.skill): Rated {
  const rating = plus(base, move(id), profile.levels[id]);
  const suits = id === "feint" || id === "riposte" || blade.weapon.values.kind === "fencing";
  return {
    id,
    label: move(id),
    hint: hint(id),
    rating,
    refusal: blade.refusal ?? (suits ? lowSkillRefusal(rating.total) : refusal("fencing")),
  };
}

export function manoeuvreStroke(fighter: RatedFighter, base: Stroke | undefined, id: Manoeuvre): Stroke | undefined {
  if (!base) return undefined;
  const stroke = { ...base, ...manoeuvre(fighter, base.blade, id, base.rating) };
  if (id !== "lunge" && id !== "fleche") return stroke;
  const damage = id === "lunge" ? { ...base.damage, adds: base.damage.adds + 1 } : base.damage;
  return {
    ...stroke,
    damage,
    stretch: 1,
    refusal: stroke.refusal ?? (fighter.prone ? refusal("prone") : undefined),
  };
}
