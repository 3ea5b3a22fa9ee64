import { spawnSync } from "node:child_process";
import { check, type Results } from "../report.ts";

/** These take their sample sizes from test/support/sample-size.ts. */
const FILES = [
  "test/core/simulate.test.ts",
  "test/rulesets/contract.test.ts",
  "test/rulesets/odds.test.ts",
  "test/rulesets/tempo/master.test.ts",
];

/** Runs at full size the statistical tests of which the suite runs only a quick sample. */
export default function (): Results {
  const { status } = spawnSync(process.execPath, ["node_modules/vitest/vitest.mjs", "run", ...FILES], {
    env: { ...process.env, NODE_ENV: "test", LONG_RUN: "1" },
    // Standard output is kept for the benchmark's own figures.
    stdio: ["ignore", process.stderr, process.stderr],
  });
  const passed = status === 0;
  check(passed, "the simulator, the odds and Tempo's master pass their tests at full size");
  return {
    figures: { longTestsPassed: passed },
    rows: [["The simulator, the odds and Tempo's master, at full sample size", passed ? "pass" : "fail", "pass"]],
  };
}
