import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "playwright-core";
import { RULESETS } from "../../../src/rulesets/index.ts";
import { setUpFight } from "../../../test/browser/harness/fight-setup.ts";
import { reload } from "../../../test/browser/harness/pages.ts";
import { inEnglish } from "../../english.ts";
import { percentile, type Results, type Row, shown } from "../report.ts";
import { atTable, timeAction } from "../seats.ts";

const MANY_ITEMS = 300;
const AFTER_RELOAD_MS = 4000;
const OPENINGS = 6;
const ACTOR = "game.actors.contents.at(-1)";

/** The first opening, a few seconds after a reload, and the median of those that follow. */
async function timeSheet(gm: Page, document: string): Promise<number[]> {
  await reload(gm);
  await sleep(AFTER_RELOAD_MS);
  const times: number[] = [];
  while (times.length < OPENINGS) {
    const open = `${document}.sheet.render({ force: true })`;
    times.push(await timeAction(gm, open, `document.querySelector(".tempo-sheet .tempo-page")`));
    await gm.evaluate(`${document}.sheet.close({ animate: false }).then(() => {})`);
  }
  return [times[0]!, percentile(times.slice(1), 50)];
}

async function timeSheets(gm: Page): Promise<Record<string, number[]>> {
  const times: Record<string, number[]> = {};
  for (const { id, samples } of RULESETS.toReversed()) {
    await setUpFight(gm, [{ from: samples[0], owner: "player1" }], { ruleset: id });
    await gm.evaluate("game.combats.contents[0].delete().then(() => {})");
    times[`${inEnglish({ key: `${id}.name` })} fencer`] = await timeSheet(gm, ACTOR);
  }
  times.weapon = await timeSheet(gm, `${ACTOR}.items.find(({ type }) => type === "weapon")`);
  await gm.evaluate(`${ACTOR}.createEmbeddedDocuments("Item", Array.from({ length: ${MANY_ITEMS} }, (_, at) => (
    { name: "Thing " + at, type: ["weapon", "armor", "proficiency", "special", "possession"][at % 5] }))).then(() => {})`);
  return { ...times, [`${MANY_ITEMS} items`]: await timeSheet(gm, ACTOR) };
}

export default async function benchSheets(): Promise<Results> {
  const sheetMs = await atTable("empty", async (table) => timeSheets(await table.seat("gm")));
  const rows = Object.entries(sheetMs).map(([name, times]): Row => [
    `Opening a sheet, ${name}: first; again`,
    `${times.map((time) => shown(time)).join("; ")} ms`,
    name.endsWith("items") ? "under 300 ms" : "under 100 ms",
  ]);
  return { figures: { sheetMs }, rows };
}
