import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { axeViolations, openTab, openTable, target, USUAL_GENERATIONS } from "./harness/index.ts";
import { bar, begin, board, expectText, option, setUpFight, textOf, useTool } from "./support.ts";

const check = (gm: Page) => gm.locator("#tempo-balance");
const finished = (gm: Page) =>
  check(gm).locator(".status").getByText("10,000 fights played").waitFor({ timeout: 90_000 });
const chance = async (gm: Page, team: string) =>
  Number(/\d+/.exec(await textOf(check(gm).locator(`[data-team=${team}] strong`))));

async function open(gm: Page) {
  await openTab(gm, "combat");
  await useTool(gm, "Balance check");
}

test.each(USUAL_GENERATIONS)("the GM checks a duel as it goes, behind a route prefix on V%i", async (generation) => {
  const table = await openTable({ generation, routePrefix: "/tempo" });
  const gm = await table.seat("gm");
  const player = await table.seat("player2");
  table.dice(3, 5);
  await begin(gm);
  await open(gm);
  await finished(gm);
  expect(await textOf(board(player).locator(".tempo-tools"))).toBe("Challenge to a duel");

  // Gildenstern leads, and then wins exactly 57.66%.
  expect(Math.abs((await chance(gm, "foes")) - 57.66)).toBeLessThan(2);
  expect(await textOf(check(gm).locator(".falls"))).toContain(`Fortinbras ${await chance(gm, "foes")}%`);
  expect(await textOf(check(gm))).toContain("Margin of error: ±1%");
  expect(await check(gm).locator(".plot .bar").count()).toBeGreaterThan(10);

  // In mid-exchange, with a good thrust on its way at a man with one hit point.
  await gm.evaluate(`game.actors.getName("Fortinbras").update({ "system.tempo.hp.value": 1 })`);
  await expectText(check(gm)).toContain("The fight has changed");
  await target(player, "Fortinbras");
  table.dice(13);
  await option(bar(player), "thrust").click();
  await option(bar(gm), "double-blade-parry").waitFor();
  await check(gm).getByRole("button", { name: "Check again" }).click();
  await expectText(check(gm)).not.toContain("The fight has changed");
  await finished(gm);
  // His parry of 13 fails 7 times in 20. Before the attack was rolled, that risk was 0.65 times as great.
  const firstRound = await check(gm).locator(".plot .bar").first().getAttribute("title");
  expect(Math.abs(Number(/^Rounds: 1 \((\d+)%/.exec(firstRound!)![1]) - 35)).toBeLessThan(2);
  await expect.poll(() => gm.workers().length).toBe(0);
});

test("a brawl is cancelled, made even, and closed with no Worker left", async () => {
  const table = await openTable({ generation: 14, world: "empty" });
  const gm = await table.seat("gm", { theme: "light" });
  await setUpFight(gm, [
    { from: "isabeau", owner: "player1" },
    { from: "ulric", owner: "player2" },
    { from: "sergeant" },
    { from: "ruffian", count: 12 },
  ]);
  await open(gm);
  await finished(gm);
  const ruffians = check(gm).locator(".group", { hasText: "Ruffian" });
  await ruffians.getByRole("button", { name: "How many make it even?" }).click();
  await ruffians.getByText("Nearest to even").waitFor({ timeout: 90_000 });
  const [, count, change] = /even: (\d+)\. Take away (\d+)\./.exec(await textOf(ruffians))!;
  expect(Number(count) + Number(change)).toBe(12);
  expect(await chance(gm, "foes")).toBeGreaterThan(50);
  expect(await axeViolations(gm, "#tempo-balance")).toEqual([]);

  await check(gm).getByRole("combobox", { name: "Tactics: Players" }).selectOption("master");
  await expectText(check(gm).locator(".status")).toContain("fights so far");
  await check(gm).getByRole("button", { name: "Cancel" }).click();
  await expectText(check(gm).locator(".status")).toMatch(/^Cancelled after [\d,]+ fights. Margin of error/);
  await expect.poll(() => gm.workers().length).toBe(0);

  await check(gm).getByRole("button", { name: "Check again" }).click();
  await expect.poll(() => gm.workers().length).toBe(1);
  await gm.keyboard.press("Escape");
  await expect.poll(() => gm.workers().length).toBe(0);
});
