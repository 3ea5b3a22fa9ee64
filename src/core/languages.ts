/** What the compendia are written in, and what a client gets if its own language is not shipped. */
export const SOURCE_LANGUAGE = "en";

/** By shipped document and then by language, as HTML. */
export type Descriptions = Record<string, Record<string, string> | undefined>;
export const DESCRIPTIONS_FILE = "lang/descriptions.json";

/** Each language has its own copy of a compendium, whose documents have the same ids. */
export function packName(pack: string, language: string): string {
  return language === SOURCE_LANGUAGE ? pack : `${pack}-${language}`;
}

/** Names a shipped item or fencer in any language. An item of no ruleset is among the house rules. */
export function shippedId(ruleset: string | undefined, type: string, identifier: string): string {
  return `${ruleset ?? "house"}.${type}.${identifier}`;
}
