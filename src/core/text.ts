/** Words that each client puts into its own language. */
export interface Text {
  /** A language key, without the system's prefix. */
  readonly key?: string;
  readonly args?: Readonly<Record<string, TextArg>>;
  /** A user's own words. Shown when there is no key, or no translation for it. */
  readonly raw?: string;
  /** A fighter's id. Each client shows the name that it is allowed to know. */
  readonly fighter?: string;
}

export type TextArg = Text | string | number;

export function say(key: string, args?: Readonly<Record<string, TextArg>>): Text {
  return args ? { key, args } : { key };
}

/** Makes a ruleset's `refusal`, which gives the text under its language key `ID.refusal.REASON`. */
export function refusalsOf(rulesetId: string): (reason: string, args?: Text["args"]) => Text {
  return (reason, args) => say(`${rulesetId}.refusal.${reason}`, args);
}

/** An item, a skill or an effect. One that still has a shipped name has a language key too. */
export interface Named {
  readonly name: string;
  readonly key?: string;
}

export function labelFor({ name, key }: Named): Text {
  return key ? { key, raw: name } : { raw: name };
}

export function nameOf(fighter: { readonly id: string }): Text {
  return { fighter: fighter.id };
}

/** The ids of the fighters whom a text names. */
export function namedIn(text: TextArg): string[] {
  if (typeof text !== "object") return [];
  return text.fighter === undefined ? Object.values(text.args ?? {}).flatMap(namedIn) : [text.fighter];
}

export interface Translator {
  readonly translate: (key: string) => string | undefined;
  readonly name: (fighter: string) => string;
}

/** Plain text, never HTML. Arguments go in once, so braces in a name stay braces. */
export function renderText(text: TextArg, translator: Translator): string {
  if (typeof text !== "object") return String(text);
  if (text.fighter !== undefined) return translator.name(text.fighter);
  const pattern = text.key === undefined ? undefined : translator.translate(text.key);
  if (pattern === undefined) return text.raw ?? text.key ?? "";
  return pattern.replace(/(?:\b(d|qu)e )?\{(\w+)\}/g, (whole, particle: string | undefined, name: string) => {
    const arg = text.args?.[name];
    if (arg === undefined) return whole;
    const words = renderText(arg, translator);
    // French has "de Pierre" but "d’Armand".
    return particle ? particle + (/^[AEIOUÉÈÂÎ]/.test(words) ? "’" : "e ") + words : words;
  });
}

/** Something that cannot be done, and why. Nothing has changed when one is thrown. */
export class Refusal extends Error {
  readonly reason: Text;

  constructor(reason: Text) {
    super(reason.key);
    this.reason = reason;
  }
}

/** What to tell a user about anything that was thrown. */
export function reasonOf(error: unknown): Text {
  return error instanceof Refusal ? error.reason : { raw: error instanceof Error ? error.message : String(error) };
}
