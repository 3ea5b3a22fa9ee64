import { stemmer as english } from "@orama/stemmers/english";
import { stemmer as french } from "@orama/stemmers/french";
import MiniSearch, { type Query } from "minisearch";

/** What a search reads. */
export interface Searchable {
  readonly name: string;
  /** Other words that it answers to, such as its kind and its name in other languages. */
  readonly keywords?: readonly string[];
  readonly text: string;
}

export interface Found<T> {
  readonly entry: T;
  /** The indexed terms that matched. */
  readonly terms: readonly string[];
}

/** A run of text, marked if it is one of the words sought. */
export interface Run {
  readonly text: string;
  readonly marked: boolean;
}

export const LONGEST_QUERY = 100;
const EXCERPT = 150;
const LEAD_IN = 40;
const STEMMERS: Readonly<Record<string, (word: string) => string>> = { en: english, fr: french };
const WORD = /[\p{L}\p{M}\p{N}]+/gu;
/** "Sword" finds a broadsword, but "arm" does not find "disarm". Shorter words are never taken for slips either. */
const SHORTEST_PART = 4;
const BOOST = { name: 12, parts: 5, keywords: 5 };

function wordsOf(text: string): string[] {
  return text.toLowerCase().normalize().match(WORD) ?? [];
}

function unaccented(word: string): string {
  return word.normalize("NFD").replace(/\p{M}/gu, "").replaceAll("œ", "oe");
}

/** So that "armor", "saber" and "defense" meet their British spellings. */
function american(word: string): string {
  return word
    .replace(/(?<=..)our(?=s?$)/, "or")
    .replace(/(?<=[bt])re(?=s?$)/, "er")
    .replace(/(?<=f)ence(?=s?$)/, "ense");
}

/** A name run together, and the ends of its words: "long-sword" and "longsword" find each other. */
function partsOf(name: string): string[] {
  const words = wordsOf(name);
  const joined = words.slice(1).map((word, index) => words[index]! + word);
  const ends = words.flatMap((word) =>
    Array.from({ length: word.length - SHORTEST_PART }, (_, at) => word.slice(at + 1)),
  );
  return [...joined, ...ends];
}

/** A ranked search that forgives case, accents, punctuation, plurals and a slip of one letter. */
export class Search<T extends Searchable> {
  readonly #entries: readonly T[];
  readonly #stem: (word: string) => string;
  readonly #known = new Map<string, string[]>();
  #index?: MiniSearch;

  constructor(entries: readonly T[], language: string) {
    this.#entries = entries;
    const stem = STEMMERS[language] ?? english;
    this.#stem = stem === english ? (word): string => stem(american(word)) : stem;
  }

  /** What holds every word, the best first. An empty query finds everything, in order. */
  find(query: string): Found<T>[] {
    if (!query.trim()) return this.#entries.map((entry) => ({ entry, terms: [] }));
    const index = (this.#index ??= this.#build());
    const words = wordsOf(query.slice(0, LONGEST_QUERY));
    // A tiny word, such as "of", would match the start of anything. The last may still be being typed.
    const telling = words.filter((word, at) => word.length > 2 || at === words.length - 1);
    const queries = telling.map((word): Query => {
      const [typed, ...stems] = this.#termsOf(word) as [string, ...string[]];
      const strict: Query = { combineWith: "OR", queries: [{ queries: [typed], prefix: true }, ...stems] };
      const mayBeSlip = word.length >= SHORTEST_PART && index.search(strict).length === 0;
      return mayBeSlip ? { combineWith: "OR", queries: [typed, ...stems], fuzzy: 1 } : strict;
    });
    const found = index.search({ combineWith: "AND", queries }).map(({ id, terms }) => {
      const entry = this.#entries[id as number]!;
      return { entry, terms, closeness: this.#closeness(entry.name, words) };
    });
    return found.sort((a, b) => b.closeness - a.closeness);
  }

  /** A line or two of the text, from just before the first word that matched. */
  excerpt({ entry: { text }, terms }: Found<T>): Run[] {
    const hits = (terms.length > 0 ? [...text.matchAll(WORD)] : [])
      .filter(([word]) => this.#termsOf(word.toLowerCase().normalize()).some((term) => terms.includes(term)))
      .map(({ 0: word, index }) => [index, index + word.length] as const);
    const [first = 0, firstEnd = 0] = hits[0] ?? [];
    const start = firstEnd <= EXCERPT - LEAD_IN ? 0 : Math.min(first, text.indexOf(" ", first - LEAD_IN) + 1 || first);
    const lastSpace = text.lastIndexOf(" ", start + EXCERPT);
    const end = start + EXCERPT >= text.length || lastSpace <= start ? start + EXCERPT : lastSpace;
    const runs: Run[] = [{ text: start > 0 ? "… " : "", marked: false }];
    let at = start;
    for (const [from, to] of hits.filter(([, stop]) => stop <= end)) {
      runs.push({ text: text.slice(at, from), marked: false }, { text: text.slice(from, to), marked: true });
      at = to;
    }
    runs.push({ text: text.slice(at, end) + (end < text.length ? " …" : ""), marked: false });
    return runs.filter((run) => run.text);
  }

  /** The word as it is typed, and then its stems. French is stemmed with its accents, which people often leave out. */
  #termsOf(word: string): string[] {
    let terms = this.#known.get(word);
    if (!terms) {
      const plain = unaccented(word);
      terms = [...new Set([plain, unaccented(this.#stem(word)), this.#stem(plain), plain.replace(/(?<=...)s$/, "")])];
      this.#known.set(word, terms);
    }
    return terms;
  }

  /** 2 for the very name, and 1 for the name in another form. */
  #closeness(name: string, words: readonly string[]): number {
    const [named, sought] = [wordsOf(name), words].map((all) => this.#termsOf(all.join(""))) as [string[], string[]];
    return named[0] === sought[0] ? 2 : Number(named.some((term) => sought.includes(term)));
  }

  #build(): MiniSearch {
    const index = new MiniSearch({
      fields: ["name", "parts", "keywords", "text"],
      tokenize: wordsOf,
      processTerm: (word): string[] => this.#termsOf(word),
      searchOptions: { boost: BOOST, tokenize: (term): string[] => [term], processTerm: (term): string => term },
    });
    for (const [id, { name, keywords = [], text }] of this.#entries.entries())
      index.add({ id, name, parts: partsOf(name).join(" "), keywords: keywords.join(" "), text });
    return index;
  }
}
