import { D20 } from "../../core/dice.ts";
import type { RollEvent } from "../../core/events.ts";
import type { Rating } from "../../core/rating.ts";
import { nameOf, say, type Text, type TextArg } from "../../core/text.ts";
import type { EnergyFighter } from "./types.ts";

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
