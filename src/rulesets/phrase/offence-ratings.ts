import { plus, type Rating } from "../../core/rating.ts";
import { type Choice, chosenSetting } from "../../core/table.ts";
import { say } from "../../core/text.ts";
import type { Location } from "./fields.ts";
import { LEAST_SKILL } from "./three-dice.ts";
import type { Offence, Part, Stroke } from "./types.ts";

/** The rating of a stroke at a location. Only a part that strikes has a modifier of its own. */
export function strikeRating({ label }: Offence, part: Part, stroke: Stroke, location: Location): Rating {
  const unaimed = part.type === "strike" ? plus(stroke.rating, label, part.modifier) : stroke.rating;
  return location.modifier ? plus(unaimed, say(`phrase.choice.${location.part}`), location.modifier) : unaimed;
}

export function partRating(action: Offence, part: Part, stroke: Stroke, location: Location): Rating {
  return part.type === "strike" ? strikeRating(action, part, stroke, location) : part.move.rating;
}

/** Trickery stops short of taking any of the action's rolls below the least skill. */
export function trickeryOf(choice: Choice<Offence>, shock: number): number {
  const action = choice.option;
  const { amount } = chosenSetting(choice, action.trickery);
  if (amount === 0) return 0;
  const { location } = chosenSetting(choice, action.aims);
  const skills = action.parts.map(
    (part) => partRating(action, part, chosenSetting(choice, action.strokes), location).total,
  );
  return Math.max(0, Math.min(amount, Math.min(...skills) - shock + (choice.modifier ?? 0) - LEAST_SKILL));
}
