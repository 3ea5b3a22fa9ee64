import type { Fighter } from "../../core/bout.ts";
import { type EvenNumber, evenNumber, type Trial } from "../../core/even-number.ts";
import type { PolicyName } from "../../core/ruleset.ts";
import { type Forecast, Simulation } from "../../core/simulate.ts";
import { BOUTS, BOUTS_A_COUNT } from "./limits.ts";
import { planFrom, type Position } from "./position.ts";

/** What the Worker is asked to work out. */
export interface Task {
  readonly position: Position;
  /** By team. */
  readonly policies: Readonly<Record<string, PolicyName>>;
  /** Find how many of these make it even, instead of a forecast. */
  readonly group?: { readonly ids: readonly string[]; readonly unhurt: Fighter["pools"] };
}

export interface Results {
  readonly forecast?: Forecast;
  readonly trial?: Trial;
  readonly even?: EvenNumber;
}

export type Report = { readonly results: Results; readonly done: boolean } | { readonly failure: string };

/** One position always gives the same figures, so a difference between two checks comes from the fight. */
const SEED = 1;
const MILLISECONDS_A_REPORT = 150;

/** Works without a pause. It is stopped by ending its Worker. */
export async function runTask({ position, policies, group }: Task, report: (message: Report) => void): Promise<void> {
  const plan = { ...(await planFrom(position)), policies, seed: SEED };
  let reported = Date.now();
  const progress = (results: () => Results): void => {
    if (Date.now() - reported < MILLISECONDS_A_REPORT) return;
    reported = Date.now();
    report({ results: results(), done: false });
  };
  if (group) {
    const search = evenNumber(plan, group.ids, BOUTS_A_COUNT, group.unhurt);
    for (;;) {
      const { done, value } = search.next();
      if (done) return report({ results: { even: value }, done });
      progress(() => ({ trial: value }));
    }
  }
  const simulation = new Simulation(plan);
  while (simulation.run(1).bouts < BOUTS) progress(() => ({ forecast: simulation.forecast() }));
  report({ results: { forecast: simulation.forecast() }, done: true });
}
