import { cachedMenu } from "../../core/menu-cache.ts";
import { actionsOf } from "./actions.ts";
import type { Style } from "./fields.ts";
import { combatModeOf, planOf, styleOf } from "./style.ts";
import { handsOf } from "./hands.ts";
import { attacksRating, ratingOf } from "./ratings.ts";
import type { CourtBout, CourtFighter, CombatMode, Menu, Profile, RatedState } from "./types.ts";
import { offHandGain } from "./skills.ts";

/** No move costs more attacks than this, so having more changes no menu. */
const HIGHEST_COST = 2;

interface MenuInputs extends Omit<RatedState, "entangled"> {
  readonly mode: CombatMode;
  readonly style: Style;
  readonly entangledWeapon: string | undefined;
}

function buildMenu(profile: Profile, { mode, style, entangledWeapon: weapon, ...state }: MenuInputs): Menu {
  const fighter = { profile, state: { ...state, entangled: weapon === undefined ? null : { weapon } } };
  const hands = handsOf(fighter);
  return {
    fighter,
    mode,
    hands,
    attacks: attacksRating(fighter, mode).total,
    extras: hands.off ? offHandGain(fighter.profile, mode, "either") : 0,
    initiative: ratingOf(fighter, mode, "initiative"),
    actions: actionsOf(fighter, mode, style),
  };
}

const cached = cachedMenu(buildMenu);

/** The fighter's moves against this foe. */
export function menuOf(bout: CourtBout, fighter: CourtFighter, foe: CourtFighter | undefined): Menu {
  const { use, attacks, extras, blind, holds, grip, lost, entangled } = fighter.state;
  const style = styleOf(bout, fighter);
  return cached(fighter.profile, {
    mode: combatModeOf(bout, fighter, foe, style),
    style,
    plan: planOf(fighter),
    blind,
    holds,
    grip,
    lost,
    entangledWeapon: entangled?.weapon,
    use,
    extras: Math.min(extras, HIGHEST_COST),
    attacks: Math.min(attacks, HIGHEST_COST),
  });
}
