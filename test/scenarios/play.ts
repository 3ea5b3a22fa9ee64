import { readShelf } from "../../tools/packs/sources.ts";
import { loadScript } from "../../tools/scripts/read.ts";
import { replay } from "../../tools/scripts/replay.ts";

const shelves = new Map();

/** The lines that `replay` prints for a script. */
export async function linesOf(json, warn?: (warning: string) => void): Promise<any[]> {
  const loaded = await loadScript(json, true);
  const { ruleset } = loaded.loadedRuleset;
  if (!shelves.has(ruleset)) shelves.set(ruleset, readShelf(ruleset));
  return [...replay(loaded, shelves.get(ruleset), warn)];
}
