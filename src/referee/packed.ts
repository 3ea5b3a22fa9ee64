import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";

// Browsers and Node both have these, but the rules compile with the types of neither.
declare function atob(base64: string): string;
declare function btoa(bytes: string): string;

/** Shorter JSON is stored as it is, where a person can read it. */
const LONGEST_PLAIN = 6000;

/** No JSON begins with it. */
const MARK = "deflate:";

/** A value as the text of a flag. A long one is compressed: a round's events repeat the same keys many times over. */
export function pack(value: unknown): string {
  const json = JSON.stringify(value);
  return json.length <= LONGEST_PLAIN ? json : MARK + btoa(strFromU8(deflateSync(strToU8(json)), true));
}

/** Throws if the text is damaged. */
export function unpack(text: string): unknown {
  return JSON.parse(
    text.startsWith(MARK) ? strFromU8(inflateSync(strToU8(atob(text.slice(MARK.length)), true))) : text,
  );
}
