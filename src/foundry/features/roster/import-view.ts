import type { LoadedRuleset } from "../../../core/ruleset.ts";
import { type Note, spans } from "../../../features/roster/notes.ts";
import type { Entry, Roster } from "../../../features/roster/read.ts";
import { t, words } from "../../words.ts";
import { draftView } from "./draft-view.ts";
import type { ActorImport } from "./actor-import.ts";

const MOST_SHOWN = 100;
const MOST_SPANS = 12;

function placeOf({ rows, column }: Note): string {
  const all = spans(rows);
  const listed = [...all.slice(0, MOST_SPANS), ...(all.length > MOST_SPANS ? ["…"] : [])].join(", ");
  const said = rows.length > 0 && t(rows.length > 1 ? "roster.at.rows" : "roster.at.row", { rows: listed });
  if (column === undefined) return said || "";
  return said ? t("roster.at.cell", { rows: said, column }) : t("roster.at.column", { column });
}

/** The first of a long list, and a line that says how many more there are. */
export function firstOf<T>(all: readonly T[], view: (one: T) => unknown): object | undefined {
  const more = all.length > MOST_SHOWN && t("roster.more", { count: all.length - MOST_SHOWN });
  return all.length > 0 ? { list: all.slice(0, MOST_SHOWN).map(view), more } : undefined;
}

export function rosterView(loadedRuleset: LoadedRuleset, roster: Roster, isLeftOut: (entry: Entry) => boolean): object {
  const noteView = (note: Note): object => ({ place: placeOf(note), text: words(note.text) });
  return {
    notes: (["errors", "warnings"] as const)
      .filter((kind) => roster[kind].length > 0)
      .map((kind) => ({ kind, title: t(`roster.${kind}`), ...firstOf(roster[kind], noteView) })),
    entries: firstOf(roster.entries, (entry) => ({
      ...draftView(loadedRuleset, entry.draft),
      row: entry.row,
      leftOut: isLeftOut(entry),
    })),
  };
}

export function statusOf({ errors, entries }: Roster): string {
  const count = errors.reduce((sum, { rows }) => sum + Math.max(1, rows.length), 0);
  return count > 0 ? t("roster.faulty", { count }) : t("roster.ready", { count: entries.length });
}

export function failureOf({ added, left }: ActorImport): string {
  if (added.length === 0) return t("roster.noneAdded");
  const [addedRows = "", leftRows = ""] = [added, left].map((part) => spans(part.map(({ row }) => row)).join(", "));
  return t("roster.partlyAdded", { added: added.length, addedRows, left: left.length, leftRows });
}
