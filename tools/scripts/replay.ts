import type { LoadedRuleset } from "../../src/core/ruleset.ts";
import type { Armoury } from "../../src/features/script/armoury.ts";
import { stepper } from "../../src/features/script/replay.ts";
import type { Script } from "../../src/features/script/script.ts";
import { inEnglish } from "../english.ts";
import { at } from "./script.ts";

/** The line to print after each step of a script. Throws at the first step that is malformed. */
export function* replay(script: Script, loadedRuleset: LoadedRuleset, armoury: Armoury): Generator<object> {
  if (!script.steps) throw new Error('field "steps" is missing');
  const play = stepper(script, loadedRuleset, armoury);
  for (const [index, step] of script.steps.entries()) {
    const line = at(`step ${index + 1}`, () => play(step));
    yield "refused" in line ? { ...line, reason: inEnglish(line.reason) } : line;
  }
}
