import type { Answer } from "./answer.ts";
import { withoutBystanders } from "./circle.ts";
import { type Branch, Forks } from "./forks.ts";
import { type Click, OddsTable, type Pending, type Tallies } from "./odds-table.ts";
import type { OddsShown } from "./table.ts";
import { Refusal } from "./text.ts";

export type { Pending };

/** Runs of a step between two fighters. A step that involves more gets fewer, in proportion. */
export const MOST_RUNS = 30_000;

export interface Foresight {
  readonly shown: OddsShown;
  /** The chooser's tallies at the end of each path. */
  readonly outcomes: readonly Branch<Tallies>[];
}

/** Every way that a click can turn out. Undefined when its option shows no odds, or past the budget of runs. */
export function foresee(whole: Click, mostRuns = MOST_RUNS): Foresight | undefined {
  const click = withoutBystanders(whole);
  const budget = (mostRuns * 2) / Math.max(2, click.start.fighters.length);
  const forks = new Forks();
  const pickerFor = (): Forks => forks;
  const outcomes: Branch<Tallies>[] = [];
  while (outcomes.length < budget) {
    const { clicked, tallies } = new OddsTable(click, pickerFor).play();
    if (!clicked?.odds) break;
    outcomes.push({ value: tallies, chance: forks.chance });
    if (!forks.advance()) return { shown: clicked.odds, outcomes };
  }
  return undefined;
}

/**
 * The exact figures for one button, by the keys of its option's `odds`, counted from the click to the chooser's next
 * real decision. Undefined when the option shows none, the answer is not legal now, or there are too many paths.
 */
export function oddsOf(
  pending: Pending,
  chooser: string,
  answer: Answer,
  mostRuns = MOST_RUNS,
): Record<string, number> | undefined {
  let foresight: Foresight | undefined;
  try {
    foresight = foresee({ ...pending, chooser, answer }, mostRuns);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
  if (!foresight) return undefined;
  const { shown, outcomes } = foresight;
  const mean = (key: string, measure: (tally: number) => number): [string, number] => [
    key,
    outcomes.reduce((sum, { value, chance }) => sum + chance * measure(value[key] ?? 0), 0),
  ];
  return Object.fromEntries([
    ...shown.chances.map((key) => mean(key, (tally) => +(tally > 0))),
    ...(shown.means ?? []).map((key) => mean(key, (tally) => tally)),
  ]);
}
