import { expect, test } from "vitest";
import { calmAndStormy } from "./fault-runs.ts";

// The benchmark's `faults` section runs the same for longer.
test.each([
  ["tempo", 80],
  ["energy", 30],
] as const)("%s: %i exchanges end the same whatever goes wrong", async (ruleset, exchanges) => {
  const { calm, stormy } = await calmAndStormy(ruleset, exchanges);
  expect(stormy.state).toEqual(calm.state);
  expect(stormy.counts.failed).toBe(calm.counts.writes);
  for (const count of Object.values(stormy.counts)) expect(count).toBeGreaterThan(exchanges / 100);
});
