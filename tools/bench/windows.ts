import type { Page } from "playwright-core";
import { openTab, reload } from "../../test/browser/harness/pages.ts";
import { setUpFight } from "../../test/browser/harness/fight-setup.ts";
import { inEnglish } from "../english.ts";
import { percentile, type Results, shown } from "./report.ts";
import { atTable, BOARD, timeAction, timeClick, until } from "./seats.ts";
import { startUpBytes } from "./start-up-size.ts";

const LOADS = 5;
const ROSTER_ROWS = 1000;

/** The median time from a reload to the `ready` hook. */
export async function timeLoading(page: Page): Promise<number> {
  await page.addInitScript(`new MutationObserver(() => (globalThis.readyAt ??= performance.now()))
    .observe(document, { subtree: true, attributeFilter: ["data-state"] })`);
  const times: number[] = [];
  while (times.length < LOADS) {
    await reload(page);
    times.push(Math.round(await page.evaluate<number>("readyAt")));
  }
  return percentile(times, 50);
}

export async function benchStartUp(): Promise<Results> {
  const gzippedBytes = startUpBytes();
  const loadMs = await atTable("duel", async (table) => timeLoading(await table.seat("gm")));
  return {
    figures: { startUp: { gzippedBytes, loadMs } },
    rows: [
      ["Start-up scripts, gzipped", shown(gzippedBytes / 1000, "KB"), "under 80 KB"],
      ["Loading a seat, with the practice table's own page", shown(loadMs, "ms")],
    ],
  };
}

const there = (selector: string): string => `document.querySelector(${JSON.stringify(selector)})`;
const says = (selector: string, text: string): string =>
  `${there(selector)}?.textContent.includes(${JSON.stringify(text)})`;
const typed = (selector: string, text: string): string =>
  `Object.assign(${there(selector)}, { value: ${JSON.stringify(text)} }).dispatchEvent(new Event("input", { bubbles: true }))`;

async function timeLookUp(gm: Page): Promise<{ openMs: number; searchMs: number }> {
  await openTab(gm, "compendium");
  const openMs = await timeClick(
    gm,
    `#sidebar button:has-text("${inEnglish({ key: "lookup.title" })}")`,
    gm,
    there("#tempo-lookup .tempo-found li"),
  );
  const searchMs = await timeAction(gm, typed("#tempo-lookup [type=search]", "parry"), there("#tempo-lookup mark"));
  return { openMs, searchMs };
}

async function timeRoster(gm: Page): Promise<{ rows: number; previewMs: number; addMs: number }> {
  const rows = Array.from({ length: ROSTER_ROWS }, (_, row) => {
    return `Guard ${row},Henchman,${8 + (row % 5)},${7 + (row % 3)},${20 + (row % 17)},Rapier,Main-gauche,Sword and dagger`;
  });
  const sheet = ["Name,Rank,Attack,Defense,HP,Main hand,Off hand,Style", ...rows].join("\n");
  await openTab(gm, "actors");
  await gm.getByRole("button", { name: "Roster" }).click();
  await until(gm, there("#tempo-roster textarea"));
  const previewMs = await timeAction(
    gm,
    typed("#tempo-roster textarea", sheet),
    there("#tempo-roster .primary[data-action=add]"),
  );
  const added = `game.actors.size === ${ROSTER_ROWS} && !${there("#tempo-roster")}`;
  return { rows: ROSTER_ROWS, previewMs, addMs: await timeClick(gm, "#tempo-roster [data-action=add]", gm, added) };
}

async function timeBalance(gm: Page): Promise<{ checkMs: number; evenMs: number; longestTaskMs: number }> {
  const heroes = ["isabeau", "brother-anselm", "tomoe", "ulric"].map((from) => ({ from, owner: "player1" }));
  await setUpFight(gm, [
    ...heroes,
    { from: "captain-malvern" },
    { from: "sergeant", count: 2 },
    { from: "ruffian", count: 12 },
  ]);
  await openTab(gm, "combat");
  // A timer that should fire every 4 ms shows how long the page is ever kept from answering.
  await gm.evaluate(`{ let last = Date.now(); globalThis.longest = 0;
    setInterval(() => { longest = Math.max(longest, Date.now() - last); last = Date.now(); }, 4); }`);
  const checkMs = await timeClick(
    gm,
    `${BOARD} [data-tool=balance]`,
    gm,
    says("#tempo-balance .status", "fights played"),
  );
  const mooks = "#tempo-balance .group:last-child";
  const evenMs = await timeClick(gm, `${mooks} button`, gm, says(mooks, "to win"));
  return { checkMs, evenMs, longestTaskMs: await gm.evaluate<number>("longest") };
}

export async function benchWindows(): Promise<Results> {
  const asGM = <T>(time: (gm: Page) => Promise<T>): Promise<T> =>
    atTable("empty", async (table) => time(await table.seat("gm")));
  const lookUp = await asGM(timeLookUp);
  const roster = await asGM(timeRoster);
  const balance = await asGM(timeBalance);
  const ms = (...times: number[]): string => `${times.map((time) => shown(time)).join("; ")} ms`;
  return {
    figures: { lookUp, roster, balance },
    rows: [
      ["The look-up window: first opening; a search", ms(lookUp.openMs, lookUp.searchMs)],
      [`A roster of ${shown(ROSTER_ROWS)} rows: preview; adding them`, ms(roster.previewMs, roster.addMs)],
      ["Balance check of the brawl: 10,000 fights; the even number", ms(balance.checkMs, balance.evenMs)],
      ["The page's longest pause meanwhile", ms(balance.longestTaskMs)],
    ],
  };
}
