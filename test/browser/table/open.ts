import { rmSync } from "node:fs";
import { openTable } from "../harness/index.ts";
import { buildFixture } from "./fixture.ts";

export const systemFolder = await buildFixture();
// The files that a worker runs share this module, so no one file may remove the folder.
process.once("exit", () => rmSync(systemFolder, { recursive: true }));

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
