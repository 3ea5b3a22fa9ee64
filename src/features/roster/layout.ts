import { say } from "../../core/text.ts";
import { isBlank } from "./cells.ts";
import { type Column, letterOf, NAME } from "./columns.ts";
import type { Grid, Line } from "./csv.ts";
import type { Notes } from "./notes.ts";
import { type Glossary, tidy } from "./spelling.ts";

/** A column, as one roster has it. */
export interface Placed {
  readonly column: Column;
  readonly index: number;
  readonly letter: string;
  readonly header: string;
}

export interface Findings {
  /** Nothing is added while there is one. */
  readonly errors: Notes;
  readonly warnings: Notes;
}

export function headerScore(glossary: Glossary<Column>, cells: readonly string[]): number {
  const columns = new Set(cells.flatMap((cell) => glossary.find(cell)[0] ?? []));
  return columns.has(NAME) ? columns.size : 0;
}

export function placeColumns(grid: Grid, glossary: Glossary<Column>, { errors, warnings }: Findings): Placed[] {
  const { header, lines, above } = grid;
  const placed: Placed[] = [];
  for (const row of above) warnings.add(say("roster.warning.above"), row);
  for (const [index, cell] of header.cells.entries()) {
    const [letter, name] = [letterOf(index), tidy(cell).slice(0, 40)];
    const [column] = glossary.find(cell);
    const twin = placed.find((earlier) => earlier.column === column);
    if (twin)
      errors.add(say("roster.error.doubled", { name, other: twin.header, at: twin.letter }), header.row, letter);
    else if (column) placed.push({ column, index, letter, header: name });
    else if (name) warnings.add(say("roster.warning.unknown", { name }), undefined, letter);
    else if (lines.some(({ cells }) => !isBlank(cells[index] ?? "")))
      warnings.add(say("roster.warning.unnamed"), undefined, letter);
  }
  return placed;
}

/** Says whether a row's cells may have slid to the right, as they do after a "2,5" between commas. */
export function overflowTest({ delimiter, header, lines }: Grid): (line: Line) => boolean {
  const width = header.cells.length;
  const named = header.cells.findLastIndex(Boolean) + 1;
  const even = lines.length > 1 && lines.every(({ cells }) => cells.length === lines[0]!.cells.length);
  return ({ cells }) => {
    if (cells.length <= width) return false;
    if (cells.slice(named).some(Boolean)) return true;
    // A separator at the end of a row is harmless, unless a split number could have put it there.
    const splits = cells.some((cell, index) => /\d$/.test(cell) && /^\d/.test(cells[index + 1] ?? ""));
    return delimiter === "," && splits && !even;
  };
}
