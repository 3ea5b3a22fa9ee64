import { readFileSync, statSync } from "node:fs";
import { parseScript, type Script } from "../../src/features/script/script.ts";
import { explain } from "../english.ts";

export { fightersOf, openWith, parseScript } from "../../src/features/script/script.ts";

const MOST_BYTES = 20_000_000;

/** Runs `work`, and puts `where` before the message of whatever goes wrong. */
export function at<T>(where: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw new Error(`${where}: ${explain(error)}`, { cause: error });
  }
}

export function readScript(file: string): Script {
  if (statSync(file).size > MOST_BYTES) throw new Error(`a script can be at most ${MOST_BYTES / 1e6} MB`);
  return parseScript(JSON.parse(new TextDecoder().decode(readFileSync(file))));
}
