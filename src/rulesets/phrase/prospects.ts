import { isLegal } from "../../core/table.ts";
import { threatOf } from "./attack.ts";
import { actionsLeft } from "./body.ts";
import type { Location } from "./fields.ts";
import { kitOf } from "./kit.ts";
import { NEW_SECOND } from "./profile.ts";
import { guardsAgainst, RETREAT_BONUS, retreatRefusal, spentRefusal } from "./responses.ts";
import type { PhraseFighter, FighterState, Stroke } from "./types.ts";
import { blowWorth, chanceOf, landingChance } from "./worth.ts";

export function supposing(fighter: PhraseFighter, state: Partial<FighterState>): PhraseFighter {
  return { ...fighter, state: { ...fighter.state, ...state } };
}

function mayRiposte(fighter: PhraseFighter): boolean {
  const { profile, state } = fighter;
  const parry = kitOf(fighter).guards[0]!;
  const able = !state.stunned && state.stance === "normal" && actionsLeft(fighter) > 1;
  return able && profile.trained.has("parry-riposte") && parry.means === "main" && !spentRefusal(fighter, parry);
}

/** The target's best defence against this stroke, or undefined if they have none. One who can riposte will stand. */
export function coverOf(
  by: PhraseFighter,
  target: PhraseFighter,
  stroke: Stroke,
  location: Location,
): number | undefined {
  const guards = guardsAgainst(target, threatOf({ by, stroke, location, occasion: {} }, 1));
  const usable = guards.filter((guard) => isLegal(guard) && guard.id !== "circle-parry");
  if (usable.length === 0) return undefined;
  const retreats = !retreatRefusal(target) && !mayRiposte(target);
  return Math.max(...usable.map(({ rating }) => rating.total)) + (retreats ? RETREAT_BONUS : 0);
}

export function holding(cover: number | undefined, modifier = 0): number {
  return cover === undefined ? 0 : chanceOf(cover + modifier);
}

/** What one plain attack on the torso is worth. */
export function menaceOf(by: PhraseFighter, target: PhraseFighter, modifier = 0): number {
  const stroke = kitOf(by).plain.find(isLegal);
  if (!stroke) return 0;
  const [torso] = target.profile.locations;
  const held = holding(coverOf(by, target, stroke, torso));
  return landingChance(stroke.rating.total + modifier, held) * blowWorth(stroke, target.profile, torso);
}

/** What the foe's next turn is likely to cost. A stunned foe loses it. */
export function dangerFrom(foe: PhraseFighter, fighter: PhraseFighter): number {
  const { stunned, acted, shock } = foe.state;
  return stunned ? 0 : menaceOf(foe, acted ? supposing(fighter, NEW_SECOND) : fighter, -shock);
}

/** What a riposte would cost, if this foe can make one. */
export function riposteRisk(foe: PhraseFighter, fighter: PhraseFighter): number {
  return mayRiposte(foe) ? menaceOf(foe, fighter) : 0;
}
