import { type Dice, formulaOf } from "../../core/dice.ts";
import type { SubOption, Option } from "../../core/table.ts";
import { say, type Text } from "../../core/text.ts";
import { allows, handRefusal, priced, refusal, trickRefusal } from "./costs.ts";
import type { OffHandUse, Style, Weapon } from "./fields.ts";
import { planOf } from "./footing.ts";
import { entangledHand, handFor, handsOf, sparesOf } from "./hands.ts";
import { catchRating, damageRating, ratingOf } from "./ratings.ts";
import type { Action, Catch, CourtFighter, Footing, Hand, Strike } from "./types.ts";

const FIST: Dice = { count: 1, sides: 4 };
const STYLES: readonly Style[] = ["pure", "duelling", "melee"];

export function named(id: string): { id: string; label: Text; hint: Text } {
  return { id, label: say(`court.move.${id}`), hint: say(`court.hint.${id}`) };
}

export function withWeapon(id: string, weapon: Weapon | null): Text {
  return weapon ? say(`court.with.${id}`, { weapon: { raw: weapon.name } }) : say(`court.move.${id}`);
}

export const PLANS: Readonly<Record<OffHandUse, Option>> = {
  parry: { id: "parry", label: say("court.choice.parry") },
  attacks: { id: "attacks", label: say("court.choice.attacks") },
};

/** The choice that stands comes first, so that leaving the dial alone keeps it. */
function planDials(fighter: CourtFighter): SubOption[] {
  if (!fighter.profile.skills["fencing-off-hand"] || !handsOf(fighter).off) return [];
  const options = planOf(fighter) === "parry" ? [PLANS.parry, PLANS.attacks] : [PLANS.attacks, PLANS.parry];
  return [{ id: "plan", label: say("court.subOption.plan"), options }];
}

function blow(fighter: CourtFighter, footing: Footing, id: string, hand: Hand, weapon: Weapon | null): Strike {
  const dice = weapon ? { count: weapon.values.dice, sides: weapon.values.sides } : FIST;
  const damage = damageRating(fighter.profile, footing, weapon);
  const formula = formulaOf(dice) + (damage.total > 0 ? `+${damage.total}` : damage.total || "");
  const armed = weapon && dice.count > 0;
  return {
    type: "strike",
    id,
    label: withWeapon(id, weapon),
    hint: armed || id === "punch" ? say("court.hint.strike", { formula }) : undefined,
    rating: ratingOf(fighter, footing, "strike", weapon && hand),
    aimed: true,
    odds: { chances: ["hits"], means: ["damage"] },
    cost: 1,
    hand,
    weapon,
    dice,
    damage,
  };
}

function strikes(fighter: CourtFighter, footing: Footing): Strike[] {
  const hands = handsOf(fighter);
  const [main, off] = (["main", "off"] as const).map((hand): Strike => {
    const strike = blow(fighter, footing, hand === "main" ? "strike" : "strike-off", hand, hands[hand]);
    const harmless = strike.dice.count === 0 ? refusal("harmless") : undefined;
    return { ...strike, refusal: handRefusal(fighter, hand) ?? harmless, minor: !hands[hand] || !!harmless };
  }) as [Strike, Strike];
  return main.refusal ? [main, off, blow(fighter, footing, "punch", "main", null)] : [main, off];
}

function tricks(fighter: CourtFighter, footing: Footing): Action[] {
  const trick = <T extends Catch["type"] | "blind">(type: T, cost: number): Action & { type: T } =>
    ({
      ...named(type),
      type,
      cost,
      hand: "off",
      aimed: true,
      rating: type === "blind" ? undefined : catchRating(fighter, footing, "strike"),
      refusal: trickRefusal(fighter, type),
      minor: !allows(fighter, type),
      odds: { chances: [`${type}s`] },
    }) as Action & { type: T };
  return [trick("disarm", 1), trick("entangle", 1), trick("blind", 2)];
}

function recoveries(fighter: CourtFighter, footing: Footing): Action[] {
  const found: Action[] = [];
  const caught = entangledHand(fighter);
  if (caught) {
    const odds = { chances: ["frees"], own: ["frees"] };
    const rating = ratingOf(fighter, footing, "dodge");
    found.push({ ...named("escape"), type: "escape", cost: 1, hand: caught, rating, odds });
  }
  const spares = sparesOf(fighter);
  if (spares.length === 0) return found;
  const options = spares.map(({ id, name }): Option => ({ id, label: { raw: name } }));
  const weapons = { id: "weapon", label: say("court.subOption.weapon"), options };
  const minor = !spares.some((spare) => handRefusal(fighter, handFor(spare)));
  return [...found, { ...named("ready"), type: "ready", cost: 1, hand: "main", weapons, subOptions: [weapons], minor }];
}

function others(style: Style): Action[] {
  const turns = STYLES.slice(STYLES.indexOf(style) + 1).map((to): Action => ({
    ...named(`turn-${to}`),
    type: "turn",
    style: to,
    cost: 0,
    hand: "main",
    minor: true,
  }));
  return [
    { ...named("wait"), type: "wait", cost: 0, hand: "main", passive: true },
    { ...named("other"), type: "other", cost: 1, hand: "main", minor: true },
    ...turns,
  ];
}

export function actionsOf(fighter: CourtFighter, footing: Footing, style: Style): Action[] {
  const plan = planDials(fighter);
  const all = [
    ...strikes(fighter, footing),
    ...tricks(fighter, footing),
    ...recoveries(fighter, footing),
    ...others(style),
  ];
  return all.map((action) => {
    const dials = [...(action.subOptions ?? []), ...plan];
    const lets = fighter.state.holds && action.hand === "off" && action.aimed;
    const hint = lets && action.hint ? say("court.hint.letsGo", { hint: action.hint }) : action.hint;
    return priced(fighter.state, { ...action, hint, dials: dials.length > 0 ? dials : undefined });
  });
}
