import { loadRuleset } from "../../src/core/ruleset.ts";
import { ruleset } from "../../src/rulesets/tempo/ruleset.ts";
import { explain } from "../english.ts";
import { shippedCatalogue } from "../packs/shipped.ts";
import { replay } from "../scripts/replay.ts";
import { readScript } from "../scripts/script.ts";

export const usage = `tempo-fencing replay FILE...
  Plays bout scripts through the Tempo rules, and prints one JSON line for each step.`;

export async function run(files: string[]): Promise<void> {
  if (files.length === 0) throw new Error(`Name at least one script.\n\n${usage}`);
  const loadedRuleset = await loadRuleset(ruleset);
  const shelf = shippedCatalogue()[ruleset.id]!;
  for (const file of files) {
    let lines = "";
    let fault: string | undefined;
    try {
      for (const line of replay(readScript(file), loadedRuleset, shelf)) lines += `${JSON.stringify(line)}\n`;
    } catch (error) {
      fault = `${file}: ${explain(error)}`;
    }
    process.stdout.write(lines);
    if (fault === undefined) continue;
    console.error(fault);
    process.exitCode = 1;
  }
}
