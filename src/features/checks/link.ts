/** The words of a link in a journal, such as `[[/check riding hard]]`. */
import { LARGEST_MODIFIER } from "../../core/answer.ts";
import { DIFFICULTIES, type Difficulty } from "../../core/checks.ts";
import { readValue, toIdentifier, whole } from "../../core/fields.ts";
import { readFormula } from "../../core/harm.ts";
import { Refusal, say } from "../../core/text.ts";
import { WINS } from "./group-check.ts";

/** A check before its attribute or skill has been looked up. */
export interface NamedCheck {
  readonly name: string;
  readonly difficulty?: Difficulty;
  readonly modifier?: number;
}

export type Link =
  | { readonly type: "check"; readonly check: NamedCheck }
  | { readonly type: "contest"; readonly checks: readonly [NamedCheck, NamedCheck]; readonly wins: number }
  | { readonly type: "damage" | "heal"; readonly formula: string };

function readCheck(typed: string): NamedCheck {
  const words = typed.trim().split(/\s+/);
  let [difficulty, modifier]: [Difficulty?, number?] = [];
  if (/^[+−–-]\d/.test(words.at(-1)!))
    modifier = readValue(whole(0, -LARGEST_MODIFIER, LARGEST_MODIFIER), words.pop(), "modifier") as number;
  if (Object.hasOwn(DIFFICULTIES, words.at(-1)?.toLowerCase() ?? ""))
    difficulty = words.pop()!.toLowerCase() as Difficulty;
  const name = words.join(" ");
  if (!toIdentifier(name)) throw new Refusal(say("check.refusal.noName"));
  return { name, difficulty, modifier };
}

/** Throws a Refusal that says what is wrong with it. */
export function readLink(type: string, words: string): Link {
  if (type === "damage" || type === "heal") {
    readFormula(words);
    return { type, formula: words.trim() };
  }
  if (type === "check") return { type, check: readCheck(words) };
  const [, sides = "", wins = 1] = /^(.*?)(?:\s+wins=(\S*))?\s*$/is.exec(words)!;
  const [first = "", ...others] = sides.split(/\s+vs\.?\s+/i);
  if (others.length > 1) throw new Refusal(say("check.refusal.twoSides"));
  return {
    type: "contest",
    checks: [readCheck(first), readCheck(others[0] ?? first)],
    wins: readValue(WINS, wins, "wins") as number,
  };
}
