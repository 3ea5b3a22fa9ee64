import { D20 } from "../../core/dice.ts";
import type { AttackMade, RollEvent } from "../../core/events.ts";
import type { Rating } from "../../core/rating.ts";
import { nameOf, say, type Text, type TextArg } from "../../core/text.ts";
import type { EnergyFighter, Strike } from "./types.ts";

export function d20Event(fighter: EnergyFighter, label: Text, total: number, rating?: Rating): RollEvent {
  return { type: "roll", fighter: fighter.id, label, dice: D20, total, test: "plus", rating };
}

export function withVerdict(roll: RollEvent, verdict: string, success?: boolean): RollEvent {
  return { ...roll, verdict: say(`energy.verdict.${verdict}`), success };
}

/** A sentence about one fighter, and perhaps a foe. */
export function sentence(
  key: string,
  fighter: EnergyFighter,
  foe?: EnergyFighter,
  args?: Record<string, TextArg>,
): Text {
  return say(`energy.told.${key}`, { name: nameOf(fighter), ...(foe && { foe: nameOf(foe) }), ...args });
}

const STROKES = { pierce: "thrust", "pierce-or-slash": "thrust", slash: "cut", bludgeon: "blow" } as const;

/** `move` is the posture of a fencing roll, or "attack" for a normal one. */
export function attackMade(
  by: EnergyFighter,
  target: EnergyFighter,
  { weapon, weaponId }: Strike,
  outcome: AttackMade["outcome"],
  move = "attack",
): AttackMade {
  const armed = weapon.length === "short" && STROKES[weapon.harm] === "thrust" ? "stab" : STROKES[weapon.harm];
  const stroke = weaponId === null ? "fist" : armed;
  return { by: by.id, target: target.id, item: weaponId, move, outcome, stroke };
}
