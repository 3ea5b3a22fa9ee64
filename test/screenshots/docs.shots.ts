import type { Locator, Page } from "playwright-core";
import { expect, test } from "vitest";
import { newWorld } from "../../tools/table/server/worlds.ts";
import { openTab, openTable, token } from "../browser/harness/index.ts";
import { bar, cards, expectText, openFencer, option, orderOn, press, turnTo } from "../browser/support.ts";
import { Recording } from "./recording.ts";

const viewport = { width: 1280, height: 800 };

async function shoot(page: Page, file: string, part: Locator | Page = page) {
  await page.mouse.move(0, 0);
  await page.evaluate("document.activeElement.blur(), document.fonts.ready");
  await page.waitForFunction("[...document.images].every((image) => image.complete || image.loading === 'lazy')");
  await part.screenshot({ path: `docs/images/${file}`, animations: "disabled" });
}

test("an exchange of the duel", async () => {
  const table = await openTable({ generation: 14, world: newWorld(2) });
  const gm = await table.seat("gm");
  const player = await table.seat("player1", { theme: "light", viewport: { width: 1180, height: 770 } });
  await press(gm, "Hand out fencers");
  await gm.locator("#tempo-hand-out").getByLabel("Fortinbras").selectOption({ label: "Player 1" });
  await press(gm, "Done");

  // The first two rounds of the worked duel.
  table.dice(3, 5, 7, 5, 3, 9);
  await press(gm, "Start the sample duel");
  await option(bar(gm), "thrust").click();
  await option(bar(player), "double-blade-parry").click();
  await option(bar(gm), "thrust").click();
  for (const place of [bar(player), cards(player).last()])
    await expectText(option(place, "double-blade-parry")).toContain("tempo 50%");
  await player.evaluate("ui.combat.renderPopout().then((popout) => void popout.setPosition({ left: 24, top: 64 }))");
  await player.mouse.move(600, 200);
  await player.mouse.wheel(0, -450);
  await expect.poll(async () => (await token(player, "Fortinbras").boundingBox())!.width).toBeGreaterThan(65);
  await shoot(player, "answer.png", bar(player));

  const recording = new Recording(player);
  await recording.stopClock();
  await recording.hold(2000);
  const parry = option(bar(player), "double-blade-parry");
  await parry.hover();
  await player.clock.runFor(500);
  await expect.poll(() => parry.locator(".tempo-details").evaluate((one) => getComputedStyle(one).opacity)).toBe("1");
  await recording.hold(1800);
  await parry.click();
  await player.mouse.move(0, 0);
  await expect.poll(() => orderOn(gm)).toEqual(["Fortinbras", "Gildenstern"]);
  await recording.play(720);
  await expectText(cards(player).last()).toContain("Fortinbras gains tempo");
  await recording.hold(4000);
  await recording.save("docs/images/exchange.gif");
});

test("the brawl", async () => {
  const table = await openTable({ generation: 14, world: newWorld(2) });
  const gm = await table.seat("gm", { viewport });
  await press(gm, "Start the brawl");
  await expect.poll(() => orderOn(gm)).toContain("Malvern");
  await openTab(gm, "combat");
  await bar(gm).locator("> summary").click();
  await shoot(gm, "brawl.jpg");
});

test("a sheet and the look-up window", async () => {
  const table = await openTable({ generation: 14 });
  const player = await table.seat("player1", { theme: "light", viewport });
  const sheet = await openFencer(player, "Fortinbras");
  await shoot(player, "sheet.png", sheet);
  await turnTo(sheet, "gear");
  await sheet.getByRole("button", { name: "Look up gear" }).click();
  const lookup = player.locator("#tempo-lookup");
  await lookup.getByLabel("Kind").selectOption("weapon");
  for (const name of ["Broadsword", "Sabre", "Rapier"]) await lookup.getByLabel(`Compare ${name}`).check();
  await lookup.getByRole("columnheader", { name: "Rapier" }).waitFor();
  await lookup
    .locator("li", { hasText: /^\s*Rapier/ })
    .first()
    .evaluate((row) => row.scrollIntoView());
  await shoot(player, "lookup.png", lookup);
});
