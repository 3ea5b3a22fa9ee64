import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { scratch } from "../tools/scratch.ts";

const COMMAND = ["bin/tempo-fencing.js", "replay"];
const DUEL = "test/scenarios/worked-duel.json";
const BRAWL = "test/scenarios/brawl.json";
const load = (file: string) => JSON.parse(readFileSync(file, "utf8"));
const expected = (file: string) => load(file).steps.map((step) => step.expect);

const saved = (text: string) => scratch({ "script.json": text })("script.json");

function replay(...files: string[]) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [...COMMAND, ...files], { encoding: "utf8" });
  const lines = stdout.split("\n").slice(0, -1);
  return { status, stderr, lines: lines.map((line) => ({ ...JSON.parse(line), reason: undefined })) };
}

test("prints one line a step and nothing else, and a refused step is no failure", () => {
  expect(replay(DUEL, BRAWL)).toEqual({ status: 0, stderr: "", lines: [DUEL, BRAWL].flatMap(expected) });
});

test("a malformed script stops at its step with status 1, and the next file is still played", () => {
  const script = load(DUEL);
  delete script.steps[1].rolls.attack;
  const file = saved(JSON.stringify(script));
  expect(replay(file, BRAWL)).toEqual({
    status: 1,
    stderr: `${file}: step 2: field "rolls.attack" is missing: this step rolls 1d20\n`,
    lines: [expected(DUEL)[0], ...expected(BRAWL)],
  });
});

test("files that are no script at all are each named", () => {
  const files = [...["", "null", '{"fighters": ['].map(saved), "nowhere.json"];
  const { status, stderr, lines } = replay(...files);
  expect([status, lines]).toEqual([1, []]);
  expect(stderr.trim().split("\n")).toEqual(files.map((file) => expect.stringContaining(`${file}: `)));
});

test("a reader that stops early is no failure", async () => {
  const child = spawn(process.execPath, [...COMMAND, DUEL], { stdio: ["ignore", "pipe", "ignore"] });
  child.stdout.destroy();
  expect(await once(child, "exit")).toEqual([0, null]);
});

test("reading stops at the size limit, even in a stream that has no end", async () => {
  const child = spawn("sh", ["-c", `yes | "${process.execPath}" ${COMMAND.join(" ")} /dev/stdin`]);
  expect(String(await once(child.stderr, "data"))).toContain("at most 20 MB");
  expect(await once(child, "exit")).toEqual([1, null]);
});
