import { cpus } from "node:os";
import { basename } from "node:path";
import { parseArgs } from "node:util";
import { closeBrowser, launchedVersion } from "../../test/browser/harness/browser.ts";
import { runScript } from "../build/script.ts";
import { markdownTable, type Options, type Results } from "./report.ts";

type Section = (options: Options) => Results | Promise<Results>;

/** Each file in `sections` is one section, which is named after the file and is its default export. */
const SECTIONS = new Map(
  Object.entries(import.meta.glob<Section>("./sections/*.ts", { import: "default" })).map(([path, load]) => [
    basename(path, ".ts"),
    load,
  ]),
);

function machine(chromium: string | undefined): string {
  const parts = [`${cpus().length} × ${cpus()[0]?.model.trim()}`, `Node.js ${process.versions.node}`];
  return (chromium ? [...parts, `Chromium ${chromium}`] : parts).join(", ");
}

runScript(async () => {
  const { values, positionals } = parseArgs({
    options: { json: { type: "boolean" }, bouts: { type: "string" }, only: { type: "string" } },
    allowPositionals: true,
  });
  if (values.bouts !== undefined && !/^[1-9]\d*$/.test(values.bouts))
    throw new Error(`--bouts must be a whole number above 0, not "${values.bouts}".`);
  const options = { bouts: values.bouts === undefined ? undefined : Number(values.bouts), only: values.only };
  const names = [...SECTIONS.keys()];
  const unknown = positionals.find((name) => !SECTIONS.has(name));
  if (unknown) throw new Error(`The benchmark has no section "${unknown}". It has: ${names.join(", ")}.`);
  const results: Results[] = [];
  let chromium: string | undefined;
  // A section that throws fails the run, but the others are still measured.
  for (const name of positionals.length > 0 ? positionals : names) {
    const began = Date.now();
    try {
      const section = await SECTIONS.get(name)!();
      results.push(await section(options));
      console.error(`${name}: ${Math.round((Date.now() - began) / 1000)} s`);
    } catch (error) {
      console.error(`${name} failed:`, error);
      process.exitCode = 1;
    }
    chromium ??= await launchedVersion();
    await closeBrowser();
  }
  console.log(
    values.json
      ? JSON.stringify(Object.assign({}, ...results.map(({ figures }) => figures), { machine: machine(chromium) }))
      : `Measured on ${machine(chromium)}.\n\n${markdownTable(results.flatMap(({ rows }) => rows))}`,
  );
});
