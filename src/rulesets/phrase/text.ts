import { nameOf, say, type Text } from "../../core/text.ts";
import type { PhraseFighter } from "./types.ts";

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
