import type { Catalogue } from "../../src/features/script/items.ts";
import {
  openWith,
  playStep,
  type Refused,
  type ScriptBout,
  setUp,
  summaryOf,
  unlessRefused,
} from "../../src/features/script/replay.ts";
import { parseStep } from "../../src/features/script/script.ts";
import { inEnglish } from "../english.ts";
import { at } from "../errors.ts";
import type { LoadedScript } from "./read.ts";

type Warn = (message: string) => void;

function generalStepper(start: ScriptBout, warn: Warn): (step: unknown) => object {
  let now = start;
  return (step) => {
    const played = playStep(now, parseStep(step, now.stats));
    if ("refused" in played) return played;
    now = played.after;
    played.warnings?.forEach((warning) => warn(warning));
    return { ...summaryOf(now), ratings: played.ratings };
  };
}

/** The line to print after each step of a script. Throws at the first step that is malformed. */
export function* replay(
  { script, loadedRuleset, shorthand }: LoadedScript,
  catalogue: Catalogue,
  warn?: Warn,
): Generator<object> {
  if (!script.steps) throw new Error('field "steps" is missing');
  const start = setUp(script, loadedRuleset, catalogue);
  openWith(start, script.open?.rolls);
  const playShort = shorthand?.stepper(start.loadedRuleset.rules, start.bout, catalogue.items);
  let where = "";
  const play = playShort
    ? (step: unknown): object => unlessRefused(() => playShort(step))
    : generalStepper(start, (message) => warn?.(`${where}: ${message}`));
  for (const [index, step] of script.steps.entries()) {
    where = `step ${index + 1}`;
    const line = at(where, () => play(step));
    yield "refused" in line ? { refused: true, reason: inEnglish((line as Refused).reason) } : line;
  }
}
