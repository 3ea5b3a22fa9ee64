import { type Dice, formulaWith } from "../../core/dice.ts";
import { STUNTS } from "../../core/stunts.ts";
import type { SubOption, Option } from "../../core/table.ts";
import { labelFor, say, type Text } from "../../core/text.ts";
import { offHandAllows, handRefusal, checkCost, refusal, trickRefusal } from "./costs.ts";
import type { OffHandUse, Style, Weapon } from "./fields.ts";
import { planOf } from "./style.ts";
import { entangledHand, handFor, handsOf, sparesOf } from "./hands.ts";
import { catchRating, damageRating, leastCritical, ratingOf } from "./ratings.ts";
import type { Action, Catch, RatedFighter, CombatMode, Hand, Strike } from "./types.ts";

const FIST: Dice = { count: 1, sides: 4 };
const STYLES: readonly Style[] = ["pure", "duelling", "melee"];

export function describeMove(id: string): { id: string; label: Text; hint: Text } {
  return { id, label: say(`court.move.${id}`), hint: say(`court.hint.${id}`) };
}

export function withWeapon(id: string, weapon: Weapon | null): Text {
  return weapon ? say(`court.with.${id}`, { weapon: labelFor(weapon) }) : say(`court.move.${id}`);
}

export const PLANS: Readonly<Record<OffHandUse, Option>> = {
  parry: { id: "parry", label: say("court.choice.parry") },
  attacks: { id: "attacks", label: say("court.choice.attacks") },
};

/** The current plan comes first, which makes it the default. */
function planSubOptions(fighter: RatedFighter): SubOption[] {
  if (!fighter.profile.skills["fencing-off-hand"] || !handsOf(fighter).off) return [];
  const options = planOf(fighter) === "parry" ? [PLANS.parry, PLANS.attacks] : [PLANS.attacks, PLANS.parry];
  return [{ id: "plan", label: say("court.subOption.plan"), options }];
}

function strikeWith(fighter: RatedFighter, mode: CombatMode, id: string, hand: Hand, weapon: Weapon | null): Strike {
  const dice = weapon ? { count: weapon.values.dice, sides: weapon.values.sides } : FIST;
  const damage = damageRating(fighter.profile, mode, weapon);
  const formula = formulaWith(dice, damage.total);
  const armed = weapon && dice.count > 0;
  return {
    type: "strike",
    id,
    label: withWeapon(id, weapon),
    hint: armed || id === "punch" ? say("court.hint.strike", { formula }) : undefined,
    rating: ratingOf(fighter, mode, "strike", weapon && hand),
    aimed: true,
    odds: { chances: ["hits"], means: ["damage"] },
    cost: 1,
    hand,
    weapon,
    critical: leastCritical(fighter, mode),
    dice,
    damage,
  };
}

function strikes(fighter: RatedFighter, mode: CombatMode): Strike[] {
  const hands = handsOf(fighter);
  const [main, off] = (["main", "off"] as const).map((hand): Strike => {
    const strike = strikeWith(fighter, mode, hand === "main" ? "strike" : "strike-off", hand, hands[hand]);
    const harmless = strike.dice.count === 0 ? refusal("harmless") : undefined;
    return { ...strike, refusal: handRefusal(fighter, hand) ?? harmless, minor: !hands[hand] || !!harmless };
  }) as [Strike, Strike];
  return main.refusal ? [main, off, strikeWith(fighter, mode, "punch", "main", null)] : [main, off];
}

function tricks(fighter: RatedFighter, mode: CombatMode): Action[] {
  const trick = <T extends Catch["type"] | "blind">(type: T, cost: number): Action & { type: T } =>
    ({
      ...describeMove(type),
      type,
      cost,
      hand: "off",
      aimed: true,
      rating: type === "blind" ? undefined : catchRating(fighter, mode, "strike"),
      refusal: trickRefusal(fighter, type),
      minor: !offHandAllows(fighter, type),
      odds: { chances: [`${type}s`] },
    }) as Action & { type: T };
  return [trick("disarm", 1), trick("entangle", 1), trick("blind", 2)];
}

function rearmActions(fighter: RatedFighter, mode: CombatMode): Action[] {
  const found: Action[] = [];
  const caught = entangledHand(fighter);
  if (caught) {
    const odds = { chances: ["frees"], own: ["frees"] };
    const rating = ratingOf(fighter, mode, "dodge");
    found.push({ ...describeMove("escape"), type: "escape", cost: 1, hand: caught, rating, odds });
  }
  const spares = sparesOf(fighter);
  if (spares.length === 0) return found;
  const options = spares.map((spare): Option => ({ id: spare.id, label: labelFor(spare) }));
  const weapons = { id: "weapon", label: say("court.subOption.weapon"), options };
  const minor = !spares.some((spare) => handRefusal(fighter, handFor(spare)));
  return [
    ...found,
    { ...describeMove("ready"), type: "ready", cost: 1, hand: "main", weapons, subOptions: [weapons], minor },
  ];
}

function others(style: Style): Action[] {
  const turns = STYLES.slice(STYLES.indexOf(style) + 1).map((to): Action => ({
    ...describeMove(`turn-${to}`),
    type: "turn",
    style: to,
    cost: 0,
    hand: "main",
    minor: true,
  }));
  return [
    { ...describeMove("wait"), type: "wait", cost: 0, hand: "main", passive: true },
    // Players try a stunt instead. Bout scripts still name this.
    { ...describeMove("other"), type: "other", cost: 1, hand: "main", minor: true, unlisted: true },
    ...turns,
    ...STUNTS.map((stunt): Action => ({ ...stunt, cost: 1, hand: "main" })),
  ];
}

export function actionsOf(fighter: RatedFighter, mode: CombatMode, style: Style): Action[] {
  const plan = planSubOptions(fighter);
  const all = [...strikes(fighter, mode), ...tricks(fighter, mode), ...rearmActions(fighter, mode), ...others(style)];
  return all.map((action) => {
    const subOptions = [...(action.subOptions ?? []), ...plan];
    const releasesHold = fighter.state.holds && action.hand === "off" && action.aimed;
    const hint = releasesHold && action.hint ? say("court.hint.letsGo", { hint: action.hint }) : action.hint;
    return checkCost(fighter.state, { ...action, hint, subOptions: subOptions.length > 0 ? subOptions : undefined });
  });
}
