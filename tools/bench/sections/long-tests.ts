import { spawnSync } from "node:child_process";
import { check, type Results } from "../report.ts";

/** The section runs every test file that imports this. */
const SIZES = "test/support/sample-size.ts";

/** Runs at full size the statistical tests of which the suite runs only a quick sample. */
export default function (): Results {
  const { status } = spawnSync(process.execPath, ["node_modules/vitest/vitest.mjs", "related", "--run", SIZES], {
    env: { ...process.env, NODE_ENV: "test", LONG_RUN: "1" },
    // Standard output is kept for the benchmark's own figures.
    stdio: ["ignore", process.stderr, process.stderr],
  });
  const passed = status === 0;
  check(passed, "the statistical tests pass at full size");
  return {
    figures: { longTestsPassed: passed },
    rows: [["The statistical tests, at full sample size", passed ? "pass" : "fail", "pass"]],
  };
}
