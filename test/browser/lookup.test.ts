import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { axeInBothThemes, openTab, openTable, token, USUAL_GENERATIONS } from "./harness/index.ts";
import { expectText, openFencer, turnTo } from "./support.ts";

const lookup = (page: Page) => page.locator("#tempo-lookup");
const names = (page: Page) => expect.poll(() => lookup(page).locator(".tempo-found .name").allTextContents());
const control = (page: Page, name: string) => lookup(page).getByLabel(name, { exact: true });
const search = (page: Page, query: string) => lookup(page).getByRole("searchbox").fill(query);
const gearOf = (page: Page, name: string) =>
  expect.poll(() => page.evaluate(`game.actors.getName("${name}").items.map(({ name }) => name)`));

async function openLookup(page: Page) {
  await openTab(page, "compendium");
  await page.getByRole("button", { name: "Look up", exact: true }).click();
  await lookup(page).locator(".tempo-found li").first().waitFor();
}

test.each(USUAL_GENERATIONS)("a player finds, compares and takes weapons, on V%i", async (generation) => {
  const table = await openTable({ generation });
  const player = await table.seat("player1");
  const sheet = await openFencer(player, "Fortinbras");
  await turnTo(sheet, "gear");
  await sheet.getByRole("button", { name: "Look up gear" }).click();
  await control(player, "Kind").selectOption("weapon");
  await control(player, "Compare Rapier").check();
  await control(player, "Compare Sabre").check();
  const rows = () =>
    lookup(player)
      .locator("tr")
      .evaluateAll((all: HTMLTableRowElement[]) => all.map(({ cells }) => [...cells].map((cell) => cell.textContent)));
  await expect.poll(rows).toContainEqual(["Tempo: Weapons", "Rapier", "Sabre"]);
  expect(await rows()).toContainEqual(["Kind", "Sword", "Sword"]);
  expect(await rows()).toContainEqual(["Proficiency", "Rapier proficiency", "Sabre proficiency"]);
  expect(await lookup(player).locator(".differs th").allTextContents()).toContain("Cut");
  expect(await axeInBothThemes(player, "#tempo-lookup")).toEqual([]);

  await control(player, "Compare Katana").check();
  await expect.poll(rows).toContainEqual(["d6s for a cut", "1", "4", "5"]);

  await control(player, "Kind").selectOption("");
  for (const [query, wanted] of [
    ["armour", ["Mail", "Buff coat", "Breastplate"]],
    ["swords", ["Broadsword", "Rapier", "Sabre"]],
    ["longsword", ["Long-sword"]],
    ["saber", ["Sabre"]],
    ["void?", ["Defences and guards"]],
  ] as const) {
    await search(player, query);
    await names(player).toEqual(expect.arrayContaining([...wanted]));
  }
  await control(player, "Kind").selectOption("weapon");

  // By keyboard: from the name, past the tick box, to Add.
  await search(player, "piked buck");
  await names(player).toEqual(["Piked buckler"]);
  await lookup(player).locator(".tempo-found .name").focus();
  for (const key of ["Tab", "Tab", "Enter"]) await player.keyboard.press(key);
  await gearOf(player, "Fortinbras").toContain("Piked buckler");
  expect(await lookup(player).locator("[name=recipient] option").allTextContents()).toEqual([
    "Choose a fencer",
    "Fortinbras",
  ]);

  await search(player, "");
  await lookup(player)
    .locator(".tempo-found li", { hasText: "Broadsword" })
    .first()
    .dragTo(sheet.locator(".tempo-plaque [data-edits=purse] + .hint"));
  await gearOf(player, "Fortinbras").toContain("Broadsword");

  await control(player, "Kind").selectOption("rule");
  await search(player, "ripostes");
  await lookup(player).getByRole("button", { name: "Ripostes", exact: true }).click();
  await expectText(player.locator(".journal-sheet h1").last()).toBe("Ripostes");
});

test.each(USUAL_GENERATIONS)("the GM searches every ruleset and the world's items, on V%i", async (generation) => {
  const table = await openTable({ generation });
  const gm = await table.seat("gm");
  const name = "<img src=x onerror=alert(1)> Zweihänder";
  await gm.evaluate(async (name) => {
    const description = '<p>Heavy.</p><section class="secret">Cursed.</section>';
    await (globalThis as any).Item.createDocuments([
      { type: "weapon", name, system: { description }, ownership: { default: 2 } },
      { type: "weapon", name: "Hidden zweihander" },
    ]);
  }, name);
  await openLookup(gm);
  await search(gm, "zweihander heavy");
  await names(gm).toEqual([name]);
  await control(gm, `Add ${name}`).click();
  await expectText(gm.locator("#notifications")).toContain("First choose a fencer");
  await lookup(gm).getByLabel("Add items to").selectOption({ label: "Gildenstern" });
  await control(gm, `Add ${name}`).click();
  await gearOf(gm, "Gildenstern").toContain(name);

  await search(gm, "maitre aubrac");
  await names(gm).toEqual([]);
  await lookup(gm).getByRole("button", { name: "more without the filters" }).click();
  await control(gm, "Import Maître Aubrac").click();
  await expect.poll(() => gm.evaluate("game.actors.map(({ name }) => name)")).toContain("Maître Aubrac");

  await search(gm, "ruffian");
  await names(gm).toContain("Ruffian");
  await lookup(gm)
    .locator(".tempo-found li")
    .first()
    .dragTo(gm.locator("#board"), { targetPosition: { x: 800, y: 500 } });
  await token(gm, "Ruffian").waitFor();

  await search(gm, "");
  await names(gm).toHaveLength(50);
  await lookup(gm).getByRole("button", { name: "Show more" }).click();
  await names(gm).toHaveLength(100);
  const boxes = lookup(gm).getByRole("checkbox");
  for (let n = 0; n < 6; n++) await boxes.nth(n).click();
  await expectText(gm.locator("#notifications")).toContain("At most 5 items");
  await expect.poll(() => lookup(gm).locator("input:checked").count()).toBe(5);
  await lookup(gm).getByRole("button", { name: "Clear" }).click();
  await expect.poll(() => lookup(gm).locator("input:checked, table").count()).toBe(0);

  const player = await table.seat("player1");
  await openLookup(player);
  await search(player, "zweihander");
  await names(player).toEqual([name]);
  await expectText(lookup(player).locator(".tempo-found p")).toBe("Heavy.");
});
