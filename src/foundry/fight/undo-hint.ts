import type { Fight } from "../../referee/fight.ts";
import { onUse } from "../on-use.ts";
import { words } from "../words.ts";
import { namesIn } from "./fights.ts";

const loadUndo = onUse(() => import("../../referee/undo.ts"));

/** What Undo would take back, for the GM. Empty if nothing. */
export async function undoHint(fight: Fight): Promise<string> {
  const { describeUndo } = await loadUndo();
  return describeUndo(fight)
    .map((text) => words(text, namesIn(fight)))
    .join("\n");
}
