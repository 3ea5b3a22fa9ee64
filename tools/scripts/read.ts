import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import * as v from "valibot";
import { type LoadedRuleset, loadRuleset } from "../../src/core/ruleset.ts";
import { Name, type Shorthand } from "../../src/core/script-fields.ts";
import { parseScript, type Script } from "../../src/features/script/script.ts";
import { DEFAULT_RULESET, rulesetNamed } from "../../src/rulesets/index.ts";
import { at } from "../errors.ts";

const MOST_BYTES = 20_000_000;
const SHORTHANDS = import.meta.glob<Shorthand>("../../src/rulesets/*/shorthand.ts", { import: "shorthand" });
const Named = v.object({ ruleset: v.optional(Name, DEFAULT_RULESET) }, "a script is a JSON object");

export interface LoadedScript {
  /** In the general form, but for any steps in shorthand. */
  readonly script: Script;
  readonly loadedRuleset: LoadedRuleset;
  /** Only if the script is written in it. */
  readonly shorthand?: Shorthand;
}

/** Reads no further than the limit, since a pipe or a device has no size to ask for. */
export async function readJson(file: string): Promise<unknown> {
  const bytes = await buffer(createReadStream(file, { end: MOST_BYTES }));
  if (bytes.length > MOST_BYTES) throw new Error(`a script can be at most ${MOST_BYTES / 1e6} MB`);
  return at("it is not JSON in UTF-8", () => JSON.parse(new TextDecoder().decode(bytes)) as unknown);
}

/** `replaying` is false where the steps will be ignored. */
export async function loadScript(json: unknown, replaying: boolean): Promise<LoadedScript> {
  const { ruleset: id } = v.parse(Named, json);
  const loadedRuleset = await loadRuleset(at('field "ruleset"', () => rulesetNamed(id)));
  const shorthand = await SHORTHANDS[`../../src/rulesets/${id}/shorthand.ts`]?.();
  if (!shorthand?.isUsedIn(json as object)) return { script: parseScript(json), loadedRuleset };
  return { script: parseScript(shorthand.toGeneral(json as object, replaying)), loadedRuleset, shorthand };
}
