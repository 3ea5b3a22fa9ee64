import { withEffects } from "../../core/effects.ts";
import { plus, type Rating } from "../../core/rating.ts";
import { labelFor, say, type Text } from "../../core/text.ts";
import type { Gain, Weapon } from "./fields.ts";
import { planOf } from "./style.ts";
import { entangledHand, handsOf } from "./hands.ts";
import type { RatedFighter, CombatMode, Hand, Profile } from "./types.ts";
import * as skills from "./skills.ts";

type Rolled = "initiative" | "strike" | "parry" | "dodge";

const ZERO: Rating = { total: 0, terms: [] };
const BLINDED = -5;
const BONUS_TO = { initiative: "initiative", strike: "attack", parry: "defence", dodge: "defence" } as const;

function term(name: string): Text {
  return say(`court.term.${name}`);
}

/** Class and physical-skill bonuses, which pure fencing forbids. */
function withSpecials(
  rating: Rating,
  profile: Profile,
  mode: CombatMode,
  bonus: Rolled | "damage" | "attacks",
): Rating {
  if (mode === "pure") return rating;
  return profile.stats.special.reduce((sum, special) => plus(sum, labelFor(special), special.values[bonus]), rating);
}

function withWeaponSkill(
  rating: Rating,
  fighter: RatedFighter,
  mode: CombatMode,
  gain: Gain,
  hand: Hand | null,
): Rating {
  const { profile } = fighter;
  const weapon = hand && handsOf(fighter)[hand];
  if (!weapon) return rating;
  const { level } = profile.stats.values;
  if (!skills.isFencing(mode)) {
    const { family } = weapon.values;
    const skill = profile.stats.proficiency.find(
      ({ values }) => values.skill === "weapon-skill" && family !== "" && values.family === family,
    );
    return skill ? plus(rating, labelFor(skill), skills.gained(skill.values.gains, gain, level)) : rating;
  }
  const skill = profile.skills["fencing-blade"];
  const taught = hand === "main" ? weapon.values.kind === "blade" : profile.skills["fencing-off-hand"];
  if (!skill || !taught) return rating;
  const counted = hand === "main" ? skills.bladeLevel(profile, weapon) : level;
  return plus(rating, labelFor(skill), skills.gained(profile.settings.bladeTable, gain, counted));
}

/** Adds what training gives, with the weapon in `hand`. */
function withTraining(rating: Rating, fighter: RatedFighter, mode: CombatMode, gain: Gain, hand: Hand | null): Rating {
  const { profile } = fighter;
  const { optionalBonuses, optionalTable } = profile.settings;
  const training = skills.handToHandOf(profile, mode);
  const trained = plus(rating, training ? labelFor(training) : {}, skills.handToHandGain(profile, mode, gain));
  const armed = withWeaponSkill(trained, fighter, mode, gain, hand);
  if (!optionalBonuses || !profile.skills.fencing || skills.isFencing(mode)) return armed;
  return plus(armed, term("optional"), skills.gained(optionalTable, gain, profile.stats.values.level));
}

function withHandling(rating: Rating, weapon: Weapon | null, mode: CombatMode, roll: Rolled): Rating {
  if (!weapon || roll === "dodge" || (weapon.values.kind === "blade" && !skills.isFencing(mode))) return rating;
  return plus(rating, labelFor(weapon), weapon.values[roll]);
}

function attributeBonus(profile: Profile, mode: CombatMode, roll: Rolled): Rating {
  const fencing = skills.isFencing(mode);
  if (roll === (fencing ? "dodge" : "initiative")) return ZERO;
  const attribute = fencing ? "iq" : "pp";
  return plus(ZERO, term(attribute), skills.prowessScale(profile, profile.stats.values[attribute]));
}

/** A second weapon helps every parry, while it is free and not kept for extra attacks. */
function offHandParry(fighter: RatedFighter, mode: CombatMode): number {
  const { use, holds } = fighter.state;
  if ((use ?? planOf(fighter)) !== "parry" || holds || entangledHand(fighter) === "off") return 0;
  return handsOf(fighter).off ? skills.offHandGain(fighter.profile, mode, "either") : 0;
}

/** A null hand makes the roll with no weapon. */
export function ratingOf(fighter: RatedFighter, mode: CombatMode, roll: Rolled, hand: Hand | null = "main"): Rating {
  const { profile, state } = fighter;
  const hands = handsOf(fighter);
  let rating = withTraining(attributeBonus(profile, mode, roll), fighter, mode, roll, hand);
  rating = withSpecials(withHandling(rating, hand && hands[hand], mode, roll), profile, mode, roll);
  rating = withEffects(rating, profile.stats, BONUS_TO[roll]);
  if (roll === "initiative") return withHandling(rating, hands.off, mode, roll);
  if (roll === "parry") rating = plus(rating, term("offHand"), offHandParry(fighter, mode));
  return plus(rating, term("blinded"), state.blind > 0 ? BLINDED : 0);
}

/** A disarm or an entangle with the off-hand weapon. */
export function catchRating(fighter: RatedFighter, mode: CombatMode, roll: "strike" | "parry"): Rating {
  const bonus = skills.offHandGain(fighter.profile, mode, "catching");
  return plus(ratingOf(fighter, mode, roll, "off"), term("catching"), bonus);
}

export function damageRating(profile: Profile, mode: CombatMode, weapon: Weapon | null): Rating {
  const { pp, ps } = profile.stats.values;
  const attribute = mode === "pure" || (mode === "duelling" && pp >= ps) ? "pp" : "ps";
  const own = plus(ZERO, weapon ? labelFor(weapon) : {}, weapon?.values.damage);
  const total = plus(own, term(attribute), skills.strengthScale(profile, profile.stats.values[attribute]));
  return withEffects(withSpecials(total, profile, mode, "damage"), profile.stats, "damage");
}

export function attacksRating(fighter: RatedFighter, mode: CombatMode): Rating {
  const { profile } = fighter;
  const { baseAttacks, untrainedAttacks } = profile.settings;
  const base = skills.handToHandOf(profile, mode)
    ? plus(ZERO, term("trained"), baseAttacks)
    : plus(ZERO, term("untrained"), untrainedAttacks);
  return withSpecials(withTraining(base, fighter, mode, "attacks", "main"), profile, mode, "attacks");
}

export function leastCritical(fighter: RatedFighter, mode: CombatMode): number {
  return 20 - withTraining(ZERO, fighter, mode, "critical", "main").total;
}
