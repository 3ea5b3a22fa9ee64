import { blade } from "../../core/map/reach.ts";
import type { Stunt } from "../../core/stunts.ts";
import { nameOf, type Text } from "../../core/text.ts";
import { distanceRefusal } from "./attacks.ts";
import { actsAfter, isClose, isFoe, isUp } from "./board.ts";
import { menuOf } from "./menu.ts";
import { refusal } from "./requirements.ts";
import type { Attack, TempoBout, TempoFighter } from "./types.ts";
import { fallsToAnyHit } from "./wound.ts";

const MOST_ASSAILANTS = 4;
export const SCATTER_REACH = blade(2);

/** How many more can get at this fighter hand to hand this round. */
export function roomAround({ state }: TempoFighter): number {
  return MOST_ASSAILANTS - state.flanks - state.assailants;
}

export function hasRoom(fighter: TempoFighter): boolean {
  return roomAround(fighter) > 0;
}

function notFoeRefusal(target: TempoFighter): Text {
  return refusal(isUp(target) ? "friend" : "down", { name: nameOf(target) });
}

export function stuntRefusal(
  bout: TempoBout,
  by: TempoFighter,
  { aim }: Stunt,
  target: TempoFighter,
): Text | undefined {
  if (!isFoe(by, target)) return notFoeRefusal(target);
  const names = { name: nameOf(target) };
  if (aim === "take-tempo" && !actsAfter(bout, by, target)) return refusal("ahead", names);
  if (aim === "disarm" && !menuOf(target).hands.main.weapon) return refusal("unarmed", names);
  return aim === "scatter" && !fallsToAnyHit(target) ? refusal("noMook", names) : undefined;
}

export function attackRefusal(attacker: TempoFighter, attack: Attack, target: TempoFighter): Text | undefined {
  if (!isFoe(attacker, target)) return notFoeRefusal(target);
  if (attack.move.stroke !== "shot" && !hasRoom(target)) return refusal("crowd", { name: nameOf(target) });
  return distanceRefusal(attack, isClose(attacker, target));
}

export function mayStrikeFree(foe: TempoFighter, mover: TempoFighter): boolean {
  return isFoe(foe, mover) && isUp(foe) && !foe.state.struckFree && !foe.state.surprised;
}
