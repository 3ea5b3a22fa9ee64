import { explain } from "../english.ts";
import { shippedCatalogue } from "../packs/shipped.ts";
import { loadScript, readJson } from "../scripts/read.ts";
import { replay } from "../scripts/replay.ts";

export const usage = `tempo-fencing replay FILE...
  Plays bout scripts through their ruleset, and prints one JSON line for each step.`;

/** Waits for the reader, so that lines never pile up in memory. False once the reader has gone. */
function print(line: object): Promise<boolean> {
  return new Promise((resolve) => process.stdout.write(`${JSON.stringify(line)}\n`, (error) => resolve(!error)));
}

export async function run(files: string[]): Promise<void> {
  if (files.length === 0) throw new Error(`Name at least one script.\n\n${usage}`);
  const catalogues = shippedCatalogue();
  for (const file of files) {
    try {
      const loaded = await loadScript(await readJson(file), true);
      const warn = (message: string): void => console.error(`${file}: ${message}`);
      for (const line of replay(loaded, catalogues[loaded.loadedRuleset.ruleset.id]!, warn))
        if (!(await print(line))) return;
    } catch (error) {
      console.error(`${file}: ${explain(error)}`);
      process.exitCode = 1;
    }
  }
}
