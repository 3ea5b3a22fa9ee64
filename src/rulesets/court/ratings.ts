import { plus, type Rating } from "../../core/rating.ts";
import { say, type Text } from "../../core/text.ts";
import type { Gain, Weapon } from "./fields.ts";
import { planOf } from "./footing.ts";
import { entangledHand, handsOf } from "./hands.ts";
import type { CourtFighter, Footing, Hand, Profile } from "./types.ts";
import * as skills from "./skills.ts";

type Rolled = "initiative" | "strike" | "parry" | "dodge";

const NOTHING: Rating = { total: 0, terms: [] };
const BLINDED = -5;

function term(name: string): Text {
  return say(`court.term.${name}`);
}

/** Class and physical-skill bonuses, which pure fencing forbids. */
function withSpecials(
  rating: Rating,
  profile: Profile,
  footing: Footing,
  bonus: Rolled | "damage" | "attacks",
): Rating {
  if (footing === "pure") return rating;
  return profile.fencer.special.reduce((sum, { name, values }) => plus(sum, { raw: name }, values[bonus]), rating);
}

function withWeaponSkill(
  rating: Rating,
  fighter: CourtFighter,
  footing: Footing,
  gain: Gain,
  hand: Hand | null,
): Rating {
  const { profile } = fighter;
  const weapon = hand && handsOf(fighter)[hand];
  if (!weapon) return rating;
  const { level } = profile.fencer.values;
  if (!skills.isFencing(footing)) {
    const { family } = weapon.values;
    const skill = profile.fencer.proficiency.find(
      ({ values }) => values.skill === "weapon-skill" && family !== "" && values.family === family,
    );
    return skill ? plus(rating, { raw: skill.name }, skills.gained(skill.values.gains, gain, level)) : rating;
  }
  const skill = profile.skills["fencing-blade"];
  const taught = hand === "main" ? weapon.values.kind === "blade" : profile.skills["fencing-off-hand"];
  if (!skill || !taught) return rating;
  const counted = hand === "main" ? skills.bladeLevel(profile, weapon) : level;
  return plus(rating, { raw: skill.name }, skills.gained(profile.settings.bladeTable, gain, counted));
}

/** Adds what training gives, with the weapon in `hand`. */
function withTraining(rating: Rating, fighter: CourtFighter, footing: Footing, gain: Gain, hand: Hand | null): Rating {
  const { profile } = fighter;
  const { optionalBonuses, optionalTable } = profile.settings;
  const name = skills.handToHandOf(profile, footing)?.name;
  const drilled = plus(rating, { raw: name }, skills.handToHandGain(profile, footing, gain));
  const armed = withWeaponSkill(drilled, fighter, footing, gain, hand);
  if (!optionalBonuses || !profile.skills.fencing || skills.isFencing(footing)) return armed;
  return plus(armed, term("optional"), skills.gained(optionalTable, gain, profile.fencer.values.level));
}

function withHandling(rating: Rating, weapon: Weapon | null, footing: Footing, roll: Rolled): Rating {
  if (!weapon || roll === "dodge" || (weapon.values.kind === "blade" && !skills.isFencing(footing))) return rating;
  return plus(rating, { raw: weapon.name }, weapon.values[roll]);
}

function attributeBonus(profile: Profile, footing: Footing, roll: Rolled): Rating {
  const fencing = skills.isFencing(footing);
  if (roll === (fencing ? "dodge" : "initiative")) return NOTHING;
  const attribute = fencing ? "iq" : "pp";
  return plus(NOTHING, term(attribute), skills.prowessScale(profile, profile.fencer.values[attribute]));
}

/** A second weapon helps every parry, while it is free and not kept for extra attacks. */
function offHandParry(fighter: CourtFighter, footing: Footing): number {
  const { use, holds } = fighter.state;
  if ((use ?? planOf(fighter)) !== "parry" || holds || entangledHand(fighter) === "off") return 0;
  return handsOf(fighter).off ? skills.offHandGain(fighter.profile, footing, "either") : 0;
}

/** A null hand makes the roll with no weapon. */
export function ratingOf(fighter: CourtFighter, footing: Footing, roll: Rolled, hand: Hand | null = "main"): Rating {
  const { profile, state } = fighter;
  const hands = handsOf(fighter);
  let rating = withTraining(attributeBonus(profile, footing, roll), fighter, footing, roll, hand);
  rating = withSpecials(withHandling(rating, hand && hands[hand], footing, roll), profile, footing, roll);
  if (roll === "initiative") return withHandling(rating, hands.off, footing, roll);
  if (roll === "parry") rating = plus(rating, term("offHand"), offHandParry(fighter, footing));
  return plus(rating, term("blinded"), state.blind > 0 ? BLINDED : 0);
}

/** A disarm or an entangle with the off-hand weapon. */
export function catchRating(fighter: CourtFighter, footing: Footing, roll: "strike" | "parry"): Rating {
  const bonus = skills.offHandGain(fighter.profile, footing, "catching");
  return plus(ratingOf(fighter, footing, roll, "off"), term("catching"), bonus);
}

export function damageRating(profile: Profile, footing: Footing, weapon: Weapon | null): Rating {
  const { pp, ps } = profile.fencer.values;
  const attribute = footing === "pure" || (footing === "duelling" && pp >= ps) ? "pp" : "ps";
  const own = plus(NOTHING, { raw: weapon?.name }, weapon?.values.damage);
  const landed = plus(own, term(attribute), skills.strengthScale(profile, profile.fencer.values[attribute]));
  return withSpecials(landed, profile, footing, "damage");
}

export function attacksRating(fighter: CourtFighter, footing: Footing): Rating {
  const { profile } = fighter;
  const { baseAttacks, untrainedAttacks } = profile.settings;
  const base = skills.handToHandOf(profile, footing)
    ? plus(NOTHING, term("trained"), baseAttacks)
    : plus(NOTHING, term("untrained"), untrainedAttacks);
  return withSpecials(withTraining(base, fighter, footing, "attacks", "main"), profile, footing, "attacks");
}

export function leastCritical(fighter: CourtFighter, footing: Footing): number {
  return 20 - withTraining(NOTHING, fighter, footing, "critical", "main").total;
}
