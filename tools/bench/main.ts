import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { closeBrowser, sharedBrowser } from "../../test/browser/harness/browser.ts";
import { runScript } from "../build/script.ts";
import { benchEvening } from "./evening.ts";
import { benchExchange, benchLatency } from "./exchange.ts";
import { markdownTable, type Results } from "./report.ts";
import { benchRulesets, benchAutoPlay } from "./rounds.ts";
import { benchSimulator } from "./simulator.ts";
import { benchStartUp, benchWindows } from "./windows.ts";

const PARTS: Readonly<Record<string, () => Promise<Results>>> = {
  exchange: benchExchange,
  latency: benchLatency,
  volleys: benchAutoPlay,
  evening: benchEvening,
  rulesets: benchRulesets,
  startup: benchStartUp,
  windows: benchWindows,
  simulator: benchSimulator,
};

async function machine(): Promise<string> {
  const browser = (await sharedBrowser()).version();
  return `${cpus().length} × ${cpus()[0]?.model.trim()}, Node.js ${process.versions.node}, Chromium ${browser}`;
}

runScript(async () => {
  const { values, positionals } = parseArgs({ options: { json: { type: "boolean" } }, allowPositionals: true });
  const names = Object.keys(PARTS);
  const unknown = positionals.find((name) => !names.includes(name));
  if (unknown) throw new Error(`The benchmark has no part "${unknown}". It has: ${names.join(", ")}.`);
  const results: Results[] = [];
  const hardware = await machine();
  // One part's failure costs neither the others' figures nor the exit status.
  for (const name of positionals.length > 0 ? positionals : names) {
    const began = Date.now();
    try {
      results.push(await PARTS[name]!());
      console.error(`${name}: ${Math.round((Date.now() - began) / 1000)} s`);
    } catch (error) {
      console.error(`${name} failed:`, error);
      process.exitCode = 1;
    }
    await closeBrowser();
  }
  console.log(
    values.json
      ? JSON.stringify(Object.assign({}, ...results.map(({ figures }) => figures), { machine: hardware }))
      : `Measured on ${hardware}.\n\n${markdownTable(results.flatMap(({ rows }) => rows))}`,
  );
});
