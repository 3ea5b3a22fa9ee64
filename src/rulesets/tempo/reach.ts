import { type Place, stepsBetween } from "../../core/map/place.ts";
import { nameOf, type Text } from "../../core/text.ts";
import { distanceRefusal } from "./attacks.ts";
import { isClose, isFoe, isUp } from "./board.ts";
import { refusal } from "./requirements.ts";
import type { Attack, TempoFighter, TempoBout } from "./types.ts";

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

export function reaches(a: Place, b: Place): boolean {
  return stepsBetween(a, b) <= 1;
}

export function reachAdvice(
  bout: TempoBout,
  attacker: TempoFighter,
  attack: Attack,
  target: TempoFighter,
): Text | undefined {
  if (!bout.scene.reach || attack.move.stroke === "shot" || !attacker.place || !target.place) return undefined;
  return reaches(attacker.place, target.place) ? undefined : refusal("reach", { name: nameOf(target) });
}

export function mayStrikeFree(foe: TempoFighter, mover: TempoFighter): boolean {
  return isFoe(foe, mover) && isUp(foe) && !foe.state.struckFree && !foe.state.surprised;
}

/** Foes whose reach the mover is in at some point of the path, and out of at the next. */
export function provokedBy(bout: TempoBout, mover: TempoFighter, path: readonly Place[]): TempoFighter[] {
  if (!bout.scene.freeAttacks) return [];
  return bout.fighters.filter((foe) => {
    const { place } = foe;
    if (!place || !mayStrikeFree(foe, mover)) return false;
    return path.some((to, index) => index > 0 && reaches(place, path[index - 1]!) && !reaches(place, to));
  });
}
