import { actionsOf } from "./actions.ts";
import type { Style } from "./fields.ts";
import { footingOf, planOf, styleOf } from "./footing.ts";
import { handsOf } from "./hands.ts";
import { attacksRating, leastCritical, ratingOf } from "./ratings.ts";
import type { CourtBout, CourtFighter, Footing, Menu } from "./types.ts";
import { offHandGain } from "./skills.ts";

function drawUp(fighter: CourtFighter, footing: Footing, style: Style): Menu {
  const hands = handsOf(fighter);
  return {
    footing,
    hands,
    attacks: attacksRating(fighter, footing).total,
    extras: hands.off ? offHandGain(fighter.profile, footing, "either") : 0,
    initiative: ratingOf(fighter, footing, "initiative"),
    critical: leastCritical(fighter, footing),
    actions: actionsOf(fighter, footing, style),
    defences: [],
  };
}

/** Tells apart all the marks that shape a menu. No move costs more than two attacks. */
function keyOf(fighter: CourtFighter, footing: Footing, style: Style): number | string {
  const { use, attacks, extras, blind, holds, grip, lost, entangled } = fighter.state;
  let key = style === "pure" ? 0 : style === "duelling" ? 1 : 2;
  key = key * 3 + (use === null ? 0 : use === "parry" ? 1 : 2);
  key = key * 3 + Math.min(attacks, 2);
  key = key * 3 + Math.min(extras, 2);
  key = key * 2 + Number(footing === "pressed");
  key = key * 2 + Number(planOf(fighter) === "parry");
  key = key * 2 + Number(blind > 0);
  key = key * 2 + Number(holds !== null);
  if (!grip && !entangled && lost.length === 0) return key;
  const { main, off } = handsOf(fighter);
  return `${key} ${main?.id} ${off?.id} ${entangled?.weapon} ${lost.join()}`;
}

/** The fighter's moves against this foe. Rating them is slow beside a simulated attack, so each menu is kept. */
export function menuOf(bout: CourtBout, fighter: CourtFighter, foe: CourtFighter | undefined): Menu {
  const style = styleOf(bout, fighter);
  const footing = footingOf(bout, fighter, foe);
  const key = keyOf(fighter, footing, style);
  let menu = fighter.profile.menus.get(key);
  if (!menu) fighter.profile.menus.set(key, (menu = drawUp(fighter, footing, style)));
  return menu;
}
