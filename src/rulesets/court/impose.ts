import { handsOf, leadingHand, putInHand } from "./hands.ts";
import { MIN_HIT_POINTS } from "./pools.ts";
import type { CourtFighter } from "./types.ts";

/** What an escape from an imposed hold has to match. */
const MIDDLING_ROLL = { natural: 10, total: 10 };

/** Blindness lasts for this round. A defeat takes the fewest hit points that bring it about. */
export function impose(fighter: CourtFighter, condition: string, foe: CourtFighter | undefined): void {
  const { state, pools, limits, profile } = fighter;
  const hand = leadingHand(fighter);
  if (condition === "blinded") state.blind = 1;
  else if (condition === "breach") state.breach = true;
  else if (condition === "disarmed" && hand) putInHand(fighter, hand, null);
  else if (condition === "entangled" && hand && foe) {
    state.entangled = { ...MIDDLING_ROLL, imposed: true, by: foe.id, weapon: handsOf(fighter)[hand]!.id };
    foe.state.holds = fighter.id;
  } else if (condition === "beaten") pools.imaginary = limits.imaginary;
  else if (condition === "coma") pools.hp = 0;
  else if (condition === "dead") pools.hp = Math.max(MIN_HIT_POINTS, -profile.stats.values.pe - 1);
}
