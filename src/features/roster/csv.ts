import Papa from "papaparse";
import { Refusal, say } from "../../core/text.ts";
import { tidy } from "./spelling.ts";

export const MOST_BYTES = 1_000_000;
export const MOST_FENCERS = 1000;
const MOST_COLUMNS = 200;
/** The header must be among this many lines that have words in them. */
const HEADER_WITHIN = 30;
const LONGEST_HEADER = 10_000;
/** A tab comes first, so that a lone column of names keeps its commas. */
const DELIMITERS = ["\t", ";", ",", "|"];

/** What a spreadsheet would take for a formula, a number, a date or a truth value. Apostrophes may go before it. */
const NOT_TEXT = /^'*(?:[=+\-@＝＋－＠]|[\d.(][\d\s.,:/%e+()-]*$|(?:true|false|vrai|faux)$)/i;
const WORDS = /[\p{L}\p{N}]/u;

export interface Line {
  /** As a spreadsheet numbers it. */
  readonly row: number;
  readonly cells: readonly string[];
}

export interface Grid {
  readonly delimiter: string;
  /** The rows with words in them that come before the header. */
  readonly above: readonly number[];
  readonly header: Line;
  /** Without the empty rows. */
  readonly lines: readonly Line[];
}

export function checkSize(bytes: number): void {
  if (bytes > MOST_BYTES) throw new Refusal(say("roster.error.tooBig"));
}

export function decode(bytes: Uint8Array): string {
  checkSize(bytes.length);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Refusal(say("roster.error.notText"));
  }
}

function unescaped(cell: string): string {
  return cell.startsWith("'") && NOT_TEXT.test(cell) ? cell.slice(1) : cell;
}

/** People type a space after the separator, which would stop a quoted cell from counting as one. */
function closeUp(text: string, delimiter: string): string {
  const spaced = new RegExp(`(^|[${delimiter}]) *("[^"]*(?:""[^"]*)*") *(?=[${delimiter}]|$)`, "gm");
  return text.replace(spaced, "$1$2");
}

function firstRow(text: string, delimiter: string): string[] {
  return Papa.parse<string[]>(closeUp(text, delimiter), { delimiter, newline: "\n", preview: 1 }).data[0] ?? [];
}

interface Start {
  readonly index: number;
  readonly delimiter: string;
  readonly above: readonly number[];
}

/** Each line is tried by itself, so that a stray quotation mark in a title spoils nothing. */
function findHeader(lines: readonly string[], score: (cells: readonly string[]) => number): Start {
  const declared = /^"?sep=(.)/i.exec(lines[0]!)?.[1];
  const delimiters = declared && DELIMITERS.includes(declared) ? [declared] : DELIMITERS;
  const worded: number[] = [];
  let best: (Start & { score: number }) | undefined;
  for (let index = declared ? 1 : 0; index < lines.length && worded.length < HEADER_WITHIN; index++) {
    if (!WORDS.test(lines[index]!)) continue;
    // A header that wraps inside its cells takes several lines.
    const text = lines
      .slice(index, index + HEADER_WITHIN)
      .join("\n")
      .slice(0, LONGEST_HEADER);
    for (const delimiter of delimiters) {
      const found = score(firstRow(text, delimiter).slice(0, MOST_COLUMNS));
      if (found > (best?.score ?? 0)) best = { index, delimiter, above: [...worded], score: found };
    }
    worded.push(declared ? index : index + 1);
  }
  if (!best) throw new Refusal(say(worded.length > 0 ? "roster.error.noHeader" : "roster.error.empty"));
  return best;
}

/** `score` says how much a row looks like the header, and gives 0 if it cannot be. */
export function readGrid(text: string, score: (cells: readonly string[]) => number): Grid {
  checkSize(text.length);
  checkSize(new TextEncoder().encode(text).length);
  if (text.includes("\0")) throw new Refusal(say("roster.error.notText"));
  const all = text.replace(/^\ufeff/, "").split(/\r\n?|\n/);
  const { index, delimiter, above } = findHeader(all, score);
  // A spreadsheet does not show the `sep=` line as a row.
  let row = index - Number(/^"?sep=./i.test(all[0]!));
  const lines: Line[] = [];
  Papa.parse<string[]>(closeUp(all.slice(index).join("\n"), delimiter), {
    delimiter,
    newline: "\n",
    step({ data, errors }) {
      row += 1;
      if (errors.length > 0) throw new Refusal(say("roster.error.quotes", { row }));
      if (!data.some((cell) => /[^\s\-=_*:`]/.test(cell))) return;
      if (data.findLastIndex((cell) => cell.trim() !== "") >= MOST_COLUMNS)
        throw new Refusal(say("roster.error.tooWide", { row, most: MOST_COLUMNS }));
      lines.push({ row, cells: data.slice(0, MOST_COLUMNS).map((cell) => unescaped(cell.trim())) });
      if (lines.length > MOST_FENCERS + 1) throw new Refusal(say("roster.error.tooLong"));
    },
  });
  return { delimiter, above, header: lines[0]!, lines: lines.slice(1) };
}

/** The mark at the start makes Excel read the file as UTF-8. */
export function writeGrid(rows: readonly (readonly (string | number)[])[], delimiter: string): string {
  const cells = rows.map((row) => row.map((cell) => (typeof cell === "string" ? tidy(cell) : cell)));
  // Other separators are quoted too, for a spreadsheet that is set to split on them.
  const quotes = (cell: unknown): boolean => typeof cell === "string" && /[,;|]/.test(cell);
  return `\ufeff${Papa.unparse(cells, { delimiter, quotes, escapeFormulae: NOT_TEXT })}\r\n`;
}
