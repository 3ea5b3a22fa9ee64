import type { Text } from "../../core/text.ts";

export interface Note {
  /** As a spreadsheet numbers them. None if it is about the whole roster. */
  readonly rows: readonly number[];
  /** A spreadsheet's letter. */
  readonly column?: string;
  readonly text: Text;
}

/** The same words about one column are said once, for all the rows that they concern. */
export class Notes {
  readonly #notes = new Map<string, Note & { rows: number[] }>();

  add(text: Text, row?: number, column?: string): void {
    const key = JSON.stringify([column, text]);
    const note = this.#notes.get(key) ?? { rows: [], column, text };
    if (row !== undefined && note.rows.at(-1) !== row) note.rows.push(row);
    this.#notes.set(key, note);
  }

  get list(): Note[] {
    return [...this.#notes.values()];
  }
}

/** Rising numbers, as in "2–5, 9". */
export function spans(rows: readonly number[]): string[] {
  const starts = rows.filter((row, index) => rows[index - 1] !== row - 1);
  const ends = rows.filter((row, index) => rows[index + 1] !== row + 1);
  return starts.map((start, index) => (start === ends[index] ? `${start}` : `${start}–${ends[index]}`));
}
