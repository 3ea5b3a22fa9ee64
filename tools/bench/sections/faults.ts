import { calmAndStormy } from "../../../test/referee/fault-runs.ts";
import { check, type Results, type Row } from "../report.ts";

const RUNS = [
  ["tempo", 1000],
  ["energy", 150],
] as const;

/** Long fights in which every write fails once, requests are repeated, delayed and lost, and the GM changes. */
export default async function (): Promise<Results> {
  const rows: Row[] = [];
  const faults: Record<string, object> = {};
  for (const [ruleset, exchanges] of RUNS) {
    const { calm, stormy, alike } = await calmAndStormy(ruleset, exchanges);
    check(alike, `${ruleset} ends the same whatever goes wrong`);
    check(stormy.counts.failed === calm.counts.writes, `every write in ${ruleset} failed once`);
    for (const [name, count] of Object.entries(stormy.counts))
      check(count > exchanges / 100, `${ruleset} has enough of "${name}"`);
    faults[ruleset] = { exchanges, alike, ...stormy.counts };
    const measure = `${exchanges} exchanges of ${ruleset} with ${stormy.counts.failed} failed writes`;
    rows.push([measure, alike ? "same result" : "different result", "same result"]);
  }
  return { figures: { faults }, rows };
}
