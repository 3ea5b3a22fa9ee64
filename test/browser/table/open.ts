import { rm } from "node:fs/promises";
import { afterAll } from "vitest";
import { openTable } from "../harness/index.ts";
import { buildFixture } from "./fixture.ts";

export const systemFolder = await buildFixture();
afterAll(() => rm(systemFolder, { recursive: true }));

/** A table of the fixture system, with the GM and player 1 seated. */
export async function openFixture(generation, options = {}) {
  const table = await openTable({ generation, systemFolder, ...options });
  const [gm, player] = await Promise.all([table.seat("gm"), table.seat("player1")]);
  return { table, gm, player };
}

/** What the fixture system has noted at a seat since this was last asked. */
export function seen(page) {
  return page.evaluate(() => globalThis.seen.splice(0));
}
