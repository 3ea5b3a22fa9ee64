import type { AttackMade } from "../../core/events.ts";
import { nameOf, say, type Text } from "../../core/text.ts";
import type { PhraseFighter, Stroke } from "./types.ts";

/** Looks up one section of the language file. Texts with no arguments are kept, as the simulator asks for them often. */
function textsIn(section: string): (name: string, args?: Text["args"]) => Text {
  const fixed = new Map<string, Text>();
  return (name, args) => {
    if (args) return say(`phrase.${section}.${name}`, args);
    let text = fixed.get(name);
    if (!text) fixed.set(name, (text = say(`phrase.${section}.${name}`)));
    return text;
  };
}

export const move = textsIn("move");
export const hint = textsIn("hint");
export const term = textsIn("term");
export const refusal = textsIn("refusal");

export function sentence(key: string, fighter: PhraseFighter, foe: PhraseFighter = fighter, args?: Text["args"]): Text {
  return say(`phrase.told.${key}`, { name: nameOf(fighter), foe: nameOf(foe), ...args });
}

export function attackMade(
  { by, target, stroke: { id, blade, harm } }: { by: PhraseFighter; target: PhraseFighter; stroke: Stroke },
  outcome: AttackMade["outcome"],
  guard?: AttackMade["guard"],
): AttackMade {
  const short = blade.weapon.values.kind === "knife" || blade.weapon.values.kind === "main-gauche";
  const stroke = harm === "crushing" ? "blow" : harm === "cutting" ? "cut" : short ? "stab" : "thrust";
  return { by: by.id, target: target.id, item: blade.weapon.id, move: id, outcome, stroke, ...(guard && { guard }) };
}
