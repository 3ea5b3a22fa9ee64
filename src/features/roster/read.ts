import { Refusal, say } from "../../core/text.ts";
import { headerGlossary, statisticColumns } from "./columns.ts";
import { readGrid } from "./csv.ts";
import type { Draft, ItemCatalogue } from "./draft.ts";
import { headerScore, overflowTest, placeColumns } from "./layout.ts";
import { type Note, Notes } from "./notes.ts";
import { RowReader } from "./row-reader.ts";
import type { Languages } from "./spelling.ts";

export interface Entry {
  readonly row: number;
  readonly draft: Draft;
}

export interface Roster {
  /** The rows that have no error. */
  readonly entries: readonly Entry[];
  readonly errors: readonly Note[];
  readonly warnings: readonly Note[];
}

/** Throws a Refusal if the text cannot be read as a roster at all. */
export function readRoster(text: string, catalogue: ItemCatalogue, languages: Languages): Roster {
  const glossary = headerGlossary(statisticColumns(catalogue.ruleset), languages);
  const grid = readGrid(text, (cells) => headerScore(glossary, cells));
  const findings = { errors: new Notes(), warnings: new Notes() };
  const { errors, warnings } = findings;
  const reader = new RowReader(catalogue, languages, placeColumns(grid, glossary, findings), findings);
  const overflows = overflowTest(grid);
  const header = grid.header.cells.join("\n");
  // Two rosters that were pasted one under the other repeat the header.
  const lines = grid.lines.filter(({ cells }) => cells.join("\n") !== header);
  if (lines.length === 0) throw new Refusal(say("roster.error.noRows"));
  const entries: Entry[] = [];
  const names = new Set<string>();
  for (const line of lines) {
    const { row } = line;
    if (overflows(line)) {
      errors.add(say(grid.delimiter === "," ? "roster.error.overflowComma" : "roster.error.overflow"), row);
      continue;
    }
    const draft = reader.read(line);
    if (!draft) continue;
    if (names.has(draft.name)) warnings.add(say("roster.warning.sameName"), row);
    names.add(draft.name);
    entries.push({ row, draft });
  }
  return { entries, errors: errors.list, warnings: warnings.list };
}
