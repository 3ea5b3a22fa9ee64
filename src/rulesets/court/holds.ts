import { fighterIn } from "../../core/bout.ts";
import { changeGear } from "../../core/gear-changes.ts";
import { hasWalkedApart } from "../../core/map/on-map.ts";
import { isUp } from "./status.ts";
import { offHandAllows } from "./costs.ts";
import type { Weapon } from "./fields.ts";
import { entangledHand, handFor, handsOf, putInHand } from "./hands.ts";
import type { Catch, CourtBout, CourtFighter, Hand, D20Roll } from "./types.ts";

/** The natural roll on which a catch may break a blade. */
export const BREAKING_ROLL = 20;

/** Does what a successful disarm or entangle does to the weapon in the victim's hand, and names it. */
export function applyCatch(
  by: CourtFighter,
  victim: CourtFighter,
  hand: Hand,
  type: Catch["type"],
  { natural, total }: D20Roll,
): "broken" | "disarmed" | "entangled" {
  const weapon = handsOf(victim)[hand]!;
  if (natural === BREAKING_ROLL && weapon.values.kind === "blade" && handsOf(by).off!.values.breaks) {
    victim.state.lost = [...victim.state.lost, weapon.id];
    changeGear(victim, weapon, "broken", true);
    return "broken";
  }
  if (type === "disarm") {
    putInHand(victim, hand, null);
    return "disarmed";
  }
  victim.state.entangled = { by: by.id, weapon: weapon.id, natural, total };
  by.state.holds = victim.id;
  return "entangled";
}

/** An entangled weapon that makes way for another stays with the foe. */
export function ready(fighter: CourtFighter, weapon: Weapon): void {
  const { state } = fighter;
  const hand = handFor(weapon);
  if (entangledHand(fighter) === hand) state.lost = [...state.lost, state.entangled!.weapon];
  if (hand === "off") state.holds = null;
  putInHand(fighter, hand, weapon);
}

function isHeld(bout: CourtBout, victim: CourtFighter): boolean {
  const holder = fighterIn(bout, victim.state.entangled?.by);
  if (holder?.state.holds !== victim.id || !entangledHand(victim) || hasWalkedApart(bout, holder, victim)) return false;
  return isUp(holder) && isUp(victim) && (victim.state.entangled!.imposed ?? offHandAllows(holder, "entangle"));
}

/** Ends every entangle of which either end has gone, or walked away. */
export function releaseBrokenHolds(bout: CourtBout): void {
  for (const victim of bout.fighters) {
    if (victim.state.entangled && !isHeld(bout, victim)) victim.state.entangled = null;
  }
  for (const { id, state } of bout.fighters) {
    if (state.holds && fighterIn(bout, state.holds)?.state.entangled?.by !== id) state.holds = null;
  }
}
