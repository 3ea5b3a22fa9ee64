import { bestBy } from "../../../core/best.ts";
import { spreadOf } from "../../../core/dice.ts";
import { isLegal } from "../../../core/table.ts";
import { threatOf } from "../attack.ts";
import { parryMargin } from "../defend.ts";
import type { Location } from "../fields.ts";
import { movesetOf } from "../moveset.ts";
import { NEW_SECOND } from "../profile.ts";
import { defencesAgainst, mayRiposte, RETREAT_BONUS, retreatRefusal } from "../responses.ts";
import { highestSuccess, THREE_DICE } from "../three-dice.ts";
import type { PhraseBout, PhraseFighter, FighterState, Stroke, Threat } from "../types.ts";
import { blowValue, chanceOf, landingChance, markValue } from "./odds.ts";

export function withState(fighter: PhraseFighter, state: Partial<FighterState>): PhraseFighter {
  return { ...fighter, state: { ...fighter.state, ...state } };
}

/** In hit points. */
const WORTHWHILE_BLOW = 2;

/** A riposte goes at the torso, which heavy armour makes a poor mark. */
function isWorthRiposting(fighter: PhraseFighter, { profile }: PhraseFighter): boolean {
  const [stroke] = movesetOf(fighter).plain;
  return stroke !== undefined && blowValue(stroke, profile, profile.locations[0], undefined) >= WORTHWHILE_BLOW;
}

/** The target's best defence against this stroke, or undefined if they have none. One with a good riposte will not retreat. */
export function bestDefenceAgainst(
  by: PhraseFighter,
  target: PhraseFighter,
  stroke: Stroke,
  location: Location,
): number | undefined {
  const basicDefences = defencesAgainst(target, movesetOf(target), threatOf({ by, stroke, location, context: {} }, 1));
  const usable = basicDefences.filter((defence) => isLegal(defence) && defence.id !== "circle-parry");
  if (usable.length === 0) return undefined;
  const retreats = !retreatRefusal(target) && !(mayRiposte(target) && isWorthRiposting(target, by));
  return Math.max(...usable.map(({ rating }) => rating.total)) + (retreats ? RETREAT_BONUS : 0);
}

export function defenceChance(bestDefence: number | undefined, modifier = 0): number {
  return bestDefence === undefined ? 0 : chanceOf(bestDefence + modifier);
}

/** The mean margin of a parry at this rating, given that it holds. */
export function meanParryMargin(fighter: PhraseFighter, threat: Threat, rating: number): number {
  const holding = spreadOf(THREE_DICE).slice(0, highestSuccess(rating) + 1);
  const sum = holding.reduce((total, chance, roll) => total + chance * parryMargin(fighter, threat, rating, roll), 0);
  return Math.round(sum / chanceOf(rating));
}

/** What one plain attack is worth: on the torso, or with `aimed` wherever the target's armour makes it pay best. */
export function basicAttackValue(
  { goal }: PhraseBout,
  by: PhraseFighter,
  target: PhraseFighter,
  { modifier = 0, aimed = false } = {},
): number {
  const stroke = movesetOf(by).plain.find(isLegal);
  if (!stroke) return 0;
  const { profile } = target;
  const skillAt = (location: Location): number => stroke.rating.total + modifier + location.modifier;
  const marks = aimed && profile.suits.length > 0 ? profile.locations : profile.locations.slice(0, 1);
  const mark = bestBy(marks, (location) => markValue(stroke, skillAt(location), profile, location, goal))!;
  const held = defenceChance(bestDefenceAgainst(by, target, stroke, mark));
  return landingChance(skillAt(mark), held) * blowValue(stroke, profile, mark, goal);
}

/** What the foe's next turn is likely to cost. A stunned foe loses it. */
export function dangerFrom(bout: PhraseBout, foe: PhraseFighter, fighter: PhraseFighter): number {
  const { stunned, acted, shock } = foe.state;
  return stunned
    ? 0
    : basicAttackValue(bout, foe, acted ? withState(fighter, NEW_SECOND) : fighter, { modifier: -shock, aimed: true });
}

/** What a riposte would cost, if this foe can make one. */
export function riposteRisk(bout: PhraseBout, foe: PhraseFighter, fighter: PhraseFighter): number {
  return mayRiposte(foe) ? basicAttackValue(bout, foe, fighter) : 0;
}
