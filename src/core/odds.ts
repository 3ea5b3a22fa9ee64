/**
 * The odds on a button, found by running the rules themselves.
 *
 * The step is played again from its start with the button's answer, once for each way that the later dice and hidden
 * choices can go (`Forks`), on an `OddsTable` that adds up what the rules tally. Weighting each run by its chance gives
 * exact figures. Rules may mark where paths meet, and what follows is then counted once (`Shortcuts`).
 * Fighters who have no bearing on the answer are left out first (`withoutBystanders`). Where there are
 * still too many paths, `estimateOdds` samples them instead.
 */
import type { Answer } from "./answer.ts";
import { withoutBystanders } from "./bystanders.ts";
import { type Branch, Forks, type Picker } from "./forks.ts";
import { assumingArrival } from "./map/facts.ts";
import { figuresOf, Shortcuts } from "./odds-shortcuts.ts";
import { type Click, OddsTable, type Pending } from "./odds-table.ts";
import { draw, seeded } from "./random.ts";
import type { OddsShown } from "./table.ts";

export type { Pending };

export type Odds = Record<string, number>;

/** Runs of a step between two fighters. A step that involves more gets fewer, in proportion. */
export const MOST_RUNS = 30_000;
/** Runs between two pauses: a few milliseconds' worth. */
const SLICE = 25;
/** A count that is still going after this many runs has its total estimated, to give up early. */
const LONG_COUNT = 500;
const PATH_SAMPLES = 50;
/** An estimated chance is then within 2 points, 19 times in 20. */
const SAMPLES = 2500;
/** A step that involves more fighters than this gets no estimate either. */
const MOST_SAMPLED = 12;

/** Knuth's estimate of the number of paths: the product of the forks' widths along a random path. */
function pathsEstimated(click: Click): number {
  const random = seeded(1);
  let sum = 0;
  for (let sample = 0; sample < PATH_SAMPLES; sample++) {
    let paths = 1;
    const picker: Picker = {
      pick(list) {
        const branches = list();
        paths *= branches.length;
        return branches[Math.floor(random() * branches.length)]!.value;
      },
    };
    new OddsTable(click, () => picker).play();
    sum += paths;
  }
  return sum / PATH_SAMPLES;
}

/** Each way that a click can turn out. It ends with true once it has given them all, or false if they are too many. */
export function* outcomesOf(whole: Click, mostRuns = MOST_RUNS): Generator<Branch<OddsTable>, boolean> {
  const click = withoutBystanders(whole);
  const budget = (mostRuns * 2) / Math.max(2, click.start.fighters.length);
  const forks = new Forks();
  const pickerFor = (): Forks => forks;
  const shortcuts = new Shortcuts(forks);
  for (let runs = 1; runs <= budget; runs++) {
    const value = new OddsTable(click, pickerFor, shortcuts).play();
    if (value.clicked?.odds) shortcuts.record(value.clicked.odds, value.tallies, value.skipped);
    yield { value, chance: forks.chance };
    if (!forks.advance()) return true;
    // The estimate is rough, so only a hopeless count is given up early. It knows nothing of shortcuts.
    if (runs === LONG_COUNT && !shortcuts.isUsed && pathsEstimated(click) > budget * 2) break;
  }
  return false;
}

/** Random paths, each as likely as it is in play. Seeded, so that a button's figures do not flicker. */
function* samplesOf(whole: Click): Generator<Branch<OddsTable>, boolean> {
  const click = withoutBystanders(whole);
  if (click.start.fighters.length > MOST_SAMPLED) return false;
  const random = seeded(1);
  const randomPicker: Picker = { pick: (list) => draw(list(), ({ chance }) => chance, random).value };
  for (let run = 0; run < SAMPLES; run++) yield { value: new OddsTable(click, () => randomPicker).play(), chance: 1 };
  return true;
}

function* sumUp(outcomes: Generator<Branch<OddsTable>, boolean>): Generator<void, Odds | undefined> {
  const sums: Odds = {};
  let shown: OddsShown | undefined;
  let possible = 0;
  let outcome = outcomes.next();
  for (let runs = 1; !outcome.done; runs++, outcome = outcomes.next()) {
    if (runs % SLICE === 0) yield;
    const { value: run, chance } = outcome.value;
    if (!run.clicked) continue;
    if (!(shown = run.clicked.odds)) return undefined;
    possible += chance;
    const figures = figuresOf(shown, run.tallies, run.skipped);
    for (const key in figures) sums[key] = (sums[key] ?? 0) + chance * figures[key]!;
  }
  if (!outcome.value || !shown) return undefined;
  return Object.fromEntries(Object.entries(sums).map(([key, sum]) => [key, sum / possible]));
}

function clickOn(pending: Pending, chooser: string, answer: Answer): Click {
  return { ...pending, start: assumingArrival(pending.start, chooser), chooser, answer };
}

/** `oddsOf` in slices: it pauses every few milliseconds, so that a page can spread the work over its idle time. */
export function countOdds(
  pending: Pending,
  chooser: string,
  answer: Answer,
  mostRuns = MOST_RUNS,
): Generator<void, Odds | undefined> {
  return sumUp(outcomesOf(clickOn(pending, chooser, answer), mostRuns));
}

/** The same figures from samples, for a click that has too many paths to count. */
export function estimateOdds(pending: Pending, chooser: string, answer: Answer): Generator<void, Odds | undefined> {
  return sumUp(samplesOf(clickOn(pending, chooser, answer)));
}

/**
 * The exact figures for one button, by the keys of its option's `odds`, counted from the click to the chooser's next
 * real decision. Undefined when the option shows none, the answer is not legal now, or there are too many paths.
 */
export function oddsOf(pending: Pending, chooser: string, answer: Answer, mostRuns = MOST_RUNS): Odds | undefined {
  const counting = countOdds(pending, chooser, answer, mostRuns);
  for (;;) {
    const { done, value } = counting.next();
    if (done) return value;
  }
}
