import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";

// Browsers and Node both have these, but the rules compile with the types of neither.
declare function atob(base64: string): string;
declare function btoa(bytes: string): string;

/** Shorter JSON is stored as it is, where a person can read it. */
const LONGEST_PLAIN = 6000;

/** A value as the JSON of a flag. A long one is compressed: a round's events repeat the same keys many times over. */
export function pack(value: unknown): string {
  const json = JSON.stringify(value);
  if (json.length <= LONGEST_PLAIN) return json;
  // The format stays outside, where any version of the system can read it. So does a card's combat, for a search.
  const { format, combat } = value as { format?: number; combat?: string };
  return JSON.stringify({ format, combat, deflated: btoa(strFromU8(deflateSync(strToU8(json)), true)) });
}

/** The value behind what `pack` wrote, once that is parsed. Throws if it is damaged. */
export function inflated(parsed: unknown): unknown {
  const { deflated } = parsed as { deflated?: string };
  return deflated === undefined ? parsed : JSON.parse(strFromU8(inflateSync(strToU8(atob(deflated), true))));
}

export function unpack(text: string): unknown {
  return inflated(JSON.parse(text));
}
