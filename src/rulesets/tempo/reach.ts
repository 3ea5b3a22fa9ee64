import { nameOf, type Text } from "../../core/text.ts";
import { distanceRefusal } from "./attacks.ts";
import { isClose, isFoe, isUp } from "./board.ts";
import { refusal } from "./requirements.ts";
import type { Attack, TempoFighter } from "./types.ts";

const MOST_ASSAILANTS = 4;

/** How many more can get at this fighter hand to hand this round. */
export function roomAround({ state }: TempoFighter): number {
  return MOST_ASSAILANTS - state.flanks - state.assailants;
}

export function hasRoom(fighter: TempoFighter): boolean {
  return roomAround(fighter) > 0;
}

export function attackRefusal(attacker: TempoFighter, attack: Attack, target: TempoFighter): Text | undefined {
  if (!isFoe(attacker, target)) return refusal(isUp(target) ? "friend" : "down", { name: nameOf(target) });
  if (attack.move.stroke !== "shot" && !hasRoom(target)) return refusal("crowd", { name: nameOf(target) });
  return distanceRefusal(attack, isClose(attacker, target));
}

export function mayStrikeFree(foe: TempoFighter, mover: TempoFighter): boolean {
  return isFoe(foe, mover) && isUp(foe) && !foe.state.struckFree && !foe.state.surprised;
}
