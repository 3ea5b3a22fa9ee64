import { type Place, stepsBetween } from "../../core/ground.ts";
import { nameOf, type Text } from "../../core/text.ts";
import { distanceRefusal } from "./attacks.ts";
import { isClose, isUp } from "./board.ts";
import { refusal } from "./needs.ts";
import type { Attack, Fencing, TempoBout } from "./shape.ts";

const MOST_ASSAILANTS = 4;

export function isFoe(fighter: Fencing, other: Fencing): boolean {
  return other.team !== fighter.team && isUp(other);
}

/** How many more can get at this fighter hand to hand this round. */
export function roomAround({ marks }: Fencing): number {
  return MOST_ASSAILANTS - marks.flanks - marks.assailants;
}

export function hasRoom(fighter: Fencing): boolean {
  return roomAround(fighter) > 0;
}

export function attackRefusal(attacker: Fencing, attack: Attack, target: Fencing): Text | undefined {
  if (!isFoe(attacker, target)) return refusal(isUp(target) ? "friend" : "down", { name: nameOf(target) });
  if (attack.move.stroke !== "shot" && !hasRoom(target)) return refusal("crowd", { name: nameOf(target) });
  return distanceRefusal(attack, isClose(attacker, target));
}

export function reaches(a: Place, b: Place): boolean {
  return stepsBetween(a, b) <= 1;
}

export function reachAdvice(bout: TempoBout, attacker: Fencing, attack: Attack, target: Fencing): Text | undefined {
  if (!bout.scene.reach || attack.move.stroke === "shot" || !attacker.place || !target.place) return undefined;
  return reaches(attacker.place, target.place) ? undefined : refusal("reach", { name: nameOf(target) });
}

export function mayStrikeFree(foe: Fencing, mover: Fencing): boolean {
  return isFoe(foe, mover) && isUp(foe) && !foe.marks.struckFree && !foe.marks.surprised;
}

/** Foes whose reach the mover is in at some point of the path, and out of at the next. */
export function provokedBy(bout: TempoBout, mover: Fencing, path: readonly Place[]): Fencing[] {
  if (!bout.scene.freeAttacks) return [];
  return bout.fighters.filter((foe) => {
    const { place } = foe;
    if (!place || !mayStrikeFree(foe, mover)) return false;
    return path.some((to, index) => index > 0 && reaches(place, path[index - 1]!) && !reaches(place, to));
  });
}
