import type { Fight } from "../../referee/fight.ts";
import { describeUndo } from "../../referee/undo.ts";
import { words } from "../words.ts";
import { namesIn } from "./fights.ts";

/** What Undo would take back, for the GM. Empty if nothing. */
export function undoHint(fight: Fight): string {
  return describeUndo(fight)
    .map((text) => words(text, namesIn(fight)))
    .join("\n");
}
