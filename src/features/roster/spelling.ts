/** Looks up a language key, without the system's prefix. */
export type Translate = (key: string) => string | undefined;

/** Every language that a roster may be in. Exports use the first. */
export type Languages = readonly [Translate, ...Translate[]];

/** One line, with single spaces and without the invisible marks that pasting brings. */
export function tidy(text: string): string {
  return text
    .replace(/[\u00ad\u200b\ufeff]/g, "")
    .replace(/\s+/g, " ")
    .trim()
    .normalize("NFC");
}

function wordsOf(text: string): string[] {
  const plain = text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().replaceAll("&", " and ");
  return plain.match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** From strict to loose. The middle one tells "Initiative bonus" from "initiativeBonus" in any letter case. */
const FOLDS = [
  tidy,
  (text: string): string => wordsOf(text).join(" "),
  (text: string): string => wordsOf(text).join(""),
];

/** Finds things by what people call them, whatever the letter case, accents, spaces and punctuation. */
export class Glossary<T> {
  readonly #folds = FOLDS.map(() => new Map<string, T[]>());

  add(thing: T, ...names: readonly string[]): this {
    for (const [level, known] of this.#folds.entries()) {
      for (const key of names.map(FOLDS[level]!).filter(Boolean)) {
        const things = known.get(key) ?? [];
        if (!things.includes(thing)) known.set(key, [...things, thing]);
      }
    }
    return this;
  }

  /** The closest matches, in the order that they were added. */
  find(name: string): readonly T[] {
    for (const [level, known] of this.#folds.entries()) {
      const found = known.get(FOLDS[level]!(name));
      if (found) return found;
    }
    return [];
  }
}

export function namesOf(languages: Languages, key: string): string[] {
  return languages.flatMap((translate) => translate(key) ?? []);
}

/** The other names that people use, which each language lists with commas between. */
export function aliasesOf(languages: Languages, name: string): string[] {
  return namesOf(languages, `roster.alias.${name}`).flatMap((list) => list.split(","));
}
