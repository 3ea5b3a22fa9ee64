import { fighterIn } from "../../core/bout.ts";
import { isUp } from "./board.ts";
import { allows } from "./costs.ts";
import type { Weapon } from "./fields.ts";
import { entangledHand, handFor, handsOf, putInHand } from "./hands.ts";
import type { Catch, CourtBout, Fencing, Hand, Throw } from "./shape.ts";

/** Does what a successful disarm or entangle does to the weapon in the victim's hand, and names it. */
export function seize(
  by: Fencing,
  victim: Fencing,
  hand: Hand,
  type: Catch["type"],
  { natural, total }: Throw,
): "broken" | "disarmed" | "entangled" {
  const weapon = handsOf(victim)[hand]!;
  if (natural === 20 && weapon.values.kind === "blade" && handsOf(by).off!.values.breaks) {
    victim.marks.lost = [...victim.marks.lost, weapon.id];
    return "broken";
  }
  if (type === "disarm") {
    putInHand(victim, hand, null);
    return "disarmed";
  }
  victim.marks.entangled = { by: by.id, weapon: weapon.id, natural, total };
  by.marks.holds = victim.id;
  return "entangled";
}

/** An entangled weapon that makes way for another stays with the foe. */
export function ready(fighter: Fencing, weapon: Weapon): void {
  const { marks } = fighter;
  const hand = handFor(weapon);
  if (entangledHand(fighter) === hand) marks.lost = [...marks.lost, marks.entangled!.weapon];
  if (hand === "off") marks.holds = null;
  putInHand(fighter, hand, weapon);
}

function isHeld(bout: CourtBout, victim: Fencing): boolean {
  const holder = fighterIn(bout, victim.marks.entangled?.by);
  if (holder?.marks.holds !== victim.id || !entangledHand(victim)) return false;
  return isUp(holder) && isUp(victim) && allows(holder, "entangle");
}

/** Ends every entangle of which either end has gone. */
export function releaseLoose(bout: CourtBout): void {
  for (const victim of bout.fighters) {
    if (victim.marks.entangled && !isHeld(bout, victim)) victim.marks.entangled = null;
  }
  for (const { id, marks } of bout.fighters) {
    if (marks.holds && fighterIn(bout, marks.holds)?.marks.entangled?.by !== id) marks.holds = null;
  }
}
