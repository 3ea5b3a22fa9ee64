import { nameOf, say, type Text } from "../../core/text.ts";
import type { PhraseFighter } from "./types.ts";

function under(section: string): (name: string, args?: Text["args"]) => Text {
  const fixed = new Map<string, Text>();
  return (name, args) => {
    if (args) return say(`phrase.${section}.${name}`, args);
    let text = fixed.get(name);
    if (!text) fixed.set(name, (text = say(`phrase.${section}.${name}`)));
    return text;
  };
}

export const move = under("move");
export const hint = under("hint");
export const term = under("term");
export const refusal = under("refusal");

export function told(key: string, fighter: PhraseFighter, foe: PhraseFighter = fighter, args?: Text["args"]): Text {
  return say(`phrase.told.${key}`, { name: nameOf(fighter), foe: nameOf(foe), ...args });
}
