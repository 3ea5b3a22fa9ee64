import type { Fighter } from "../../../core/bout.ts";
import { type EvenNumber, evenNumber, type Trial } from "../../../core/even-number.ts";
import type { PolicyName } from "../../../core/ruleset.ts";
import { type Forecast, Simulation } from "../../../core/simulate.ts";
import { BOUTS, BOUTS_A_COUNT } from "./limits.ts";
import { planFrom, type Position } from "./position.ts";

/** What the Worker is asked to work out. */
export interface Errand {
  readonly position: Position;
  /** By team. */
  readonly policies: Readonly<Record<string, PolicyName>>;
  /** Find how many of these make it even, instead of a forecast. */
  readonly kin?: { readonly ids: readonly string[]; readonly unhurt: Fighter["pools"] };
}

export interface Findings {
  readonly forecast?: Forecast;
  readonly trial?: Trial;
  readonly even?: EvenNumber;
}

export type Report = { readonly findings: Findings; readonly done: boolean } | { readonly failure: string };

/** One position always gives the same figures, so a difference between two checks comes from the fight. */
const SEED = 1;
const MILLISECONDS_A_REPORT = 150;

/** Works without a pause. It is stopped by ending its Worker. */
export async function runErrand({ position, policies, kin }: Errand, report: (news: Report) => void): Promise<void> {
  const plan = { ...(await planFrom(position)), policies, seed: SEED };
  let reported = Date.now();
  const progress = (findings: () => Findings): void => {
    if (Date.now() - reported < MILLISECONDS_A_REPORT) return;
    reported = Date.now();
    report({ findings: findings(), done: false });
  };
  if (kin) {
    const search = evenNumber(plan, kin.ids, BOUTS_A_COUNT, kin.unhurt);
    for (;;) {
      const { done, value } = search.next();
      if (done) return report({ findings: { even: value }, done });
      progress(() => ({ trial: value }));
    }
  }
  const simulation = new Simulation(plan);
  while (simulation.run(1).bouts < BOUTS) progress(() => ({ forecast: simulation.forecast() }));
  report({ findings: { forecast: simulation.forecast() }, done: true });
}
