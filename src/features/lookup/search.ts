/** What a search reads. */
export interface Searchable {
  readonly name: string;
  readonly text: string;
}

/** A run of text, marked if it is one of the words sought. */
export interface Run {
  readonly text: string;
  readonly marked: boolean;
}

export const LONGEST_QUERY = 100;
const EXCERPT = 150;
const LEAD_IN = 40;

/** Drops case and accents, and makes hyphens and apostrophes alike. Each character keeps its place. */
function fold(text: string): string {
  return text
    .replace(/[^ -~]/g, (letter) => letter.normalize("NFD")[0]!.toLowerCase()[0]!)
    .replace(/[-‐–]/g, " ")
    .replaceAll("’", "'")
    .toLowerCase();
}

export function wordsOf(query: string): string[] {
  return [...new Set(fold(query.slice(0, LONGEST_QUERY).normalize()).match(/\S+/g))];
}

/** Where `word` begins a word of the text: "arm" finds "armour", and not "disarm". */
function startsIn(folded: string, word: string): number[] {
  const starts: number[] = [];
  for (let at = folded.indexOf(word); at >= 0; at = folded.indexOf(word, at + word.length)) {
    if (!/[a-z0-9]/.test(folded[at - 1] ?? "")) starts.push(at);
  }
  return starts;
}

/** Folds everything once. The function that it returns gives what holds every word, the best first. */
export function searcher<T extends Searchable>(entries: readonly T[]): (words: readonly string[]) => T[] {
  const folded = entries.map((entry) => ({ entry, name: fold(entry.name), text: fold(entry.text) }));
  return (words) => {
    const phrase = words.join(" ");
    const found = folded.flatMap(({ entry, name, text }) => {
      const elsewhere = words.filter((word) => !name.includes(word));
      const mentions = elsewhere.map((word) => startsIn(text, word).length);
      if (mentions.includes(0)) return [];
      const tier = name === phrase ? 0 : name.startsWith(phrase) ? 1 : 2 + elsewhere.length;
      return { entry, tier, mentions: mentions.reduce((sum, count) => sum + count, 0) };
    });
    return found.sort((a, b) => a.tier - b.tier || b.mentions - a.mentions).map(({ entry }) => entry);
  };
}

/** A line or two of the text, from just before the first word sought. */
export function excerpt(text: string, words: readonly string[]): Run[] {
  const folded = fold(text);
  const hits = words
    .flatMap((word) => startsIn(folded, word).map((at) => [at, at + word.length] as const))
    .sort(([a, aEnd], [b, bEnd]) => a - b || bEnd - aEnd);
  const [first = 0, firstEnd = 0] = hits[0] ?? [];
  const start = firstEnd <= EXCERPT - LEAD_IN ? 0 : Math.min(first, text.indexOf(" ", first - LEAD_IN) + 1 || first);
  const lastSpace = text.lastIndexOf(" ", start + EXCERPT);
  const end = start + EXCERPT >= text.length || lastSpace <= start ? start + EXCERPT : lastSpace;
  const runs: Run[] = [{ text: start > 0 ? "… " : "", marked: false }];
  let at = start;
  for (const [from, to] of hits) {
    if (from < at || to > end) continue;
    runs.push({ text: text.slice(at, from), marked: false }, { text: text.slice(from, to), marked: true });
    at = to;
  }
  runs.push({ text: text.slice(at, end) + (end < text.length ? " …" : ""), marked: false });
  return runs.filter((run) => run.text);
}
