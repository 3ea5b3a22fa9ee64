import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { startUpBytes } from "../../tools/bench/start-up-size.ts";

test("the entry script and what it imports statically stay under 80 KB gzipped", () => {
  const entry = gzipSync(readFileSync("dist/tempo-fencing.mjs")).length;
  expect(startUpBytes()).toBeGreaterThan(entry);
  expect(startUpBytes()).toBeLessThan(80_000);
});
