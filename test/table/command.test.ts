import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { scratch } from "../tools/scratch.ts";

test("the table starts on a world that nobody has opened, so the welcome card brings the only Fortinbras", async () => {
  const path = scratch();
  const child = spawn(process.execPath, ["bin/tempo-fencing.js", "table", "--port", "0", "--world", path("world")]);
  const closed = once(child, "close");
  await Promise.race([once(child.stdout, "data"), closed]);
  child.kill();
  await closed;
  const world = JSON.parse(readFileSync(path("world", "world.json"), "utf8"));
  expect(world).toMatchObject({ actors: [], scenes: [], combats: [], messages: [], settings: [] });
  expect(world.users).toHaveLength(4);
}, 30_000);
