import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { RULESETS } from "../../src/rulesets/index.ts";
import { axeInBothThemes, GENERATIONS, openTab, openTable, USUAL_GENERATIONS } from "./harness/index.ts";
import { begin, board, expectText, orderOn, sheet, useTool } from "./support.ts";

const dialog = (page: Page) => page.locator("#tempo-quick");
const preview = (page: Page) => dialog(page).locator(".tempo-quick-preview");
const warnings = (page: Page) => page.locator("#notifications");

async function choose(page: Page, overrides: Record<string, string>) {
  for (const [name, value] of Object.entries(overrides))
    await dialog(page).locator(`[name="quick.${name}"]`).selectOption(value);
}

async function openFromTracker(gm: Page) {
  await openTab(gm, "combat");
  await useTool(gm, "Quick fencer");
  await preview(gm).waitFor();
}

test.each(USUAL_GENERATIONS)("a GM makes a boss from the Actors tab on V%i", async (generation) => {
  const table = await openTable({ generation });
  const gm = await table.seat("gm");
  const player = await table.seat("player1");
  await openTab(gm, "actors");
  await gm.getByRole("button", { name: "Quick fencer" }).click();
  await choose(gm, { rank: "boss", style: "rapier-and-cloak", skill: "expert" });
  await expectText(preview(gm)).toMatch(/Expert bravo .*Hit points52.*Attack12.*Off handCloak.*Parry-riposte, Bind/);
  expect((await dialog(gm).boundingBox())!.width).toBe(480);
  expect(await axeInBothThemes(gm, "#tempo-quick")).toEqual([]);

  const name = "<img src=x onerror=alert(1)> {{name}}";
  await dialog(gm).getByLabel("Name").fill(name);
  await gm.keyboard.press("Enter");
  await expectText(sheet(gm)).toContain("Cloak entangle");
  const made = await gm.evaluate(`game.actors.getName(${JSON.stringify(name)}).toObject()`);
  expect(made).toMatchObject({
    img: "systems/tempo-fencing/assets/tokens/cloak-dagger-boss.svg",
    system: { rank: "boss", tempo: { attack: 12, defense: 11, hitPoints: 52 } },
    prototypeToken: { name, actorLink: true, disposition: -1, bar1: { attribute: "tempo.hp" } },
  });
  expect(await gm.evaluate("game.combat.combatants.size")).toBe(2);
  expect(await gm.locator("[data-tempo-tool=quick]").count()).toBe(1);
  expect(await player.locator("[data-tempo-tool=quick], [data-tempo-tool=roster], [data-tool=quick]").count()).toBe(0);
});

test.each(GENERATIONS)("six mooks join a running fight, on the map, on V%i", async (generation) => {
  const table = await openTable({ generation });
  const gm = await table.seat("gm");
  await begin(gm);
  await openFromTracker(gm);
  await choose(gm, { rank: "mook", style: "short-sword", skill: "novice" });
  await expectText(preview(gm)).toContain("only the basic moves");

  const written = table.writes.length;
  await dialog(gm).getByLabel("How many").fill("2,5");
  await gm.keyboard.press("Enter");
  await expectText(warnings(gm)).toContain('How many must be a whole number, and "2,5" is not one.');
  expect(table.writes.slice(written).filter(({ type }) => type === "Actor")).toEqual([]);

  await dialog(gm).getByLabel("How many").fill("6");
  await dialog(gm).getByRole("button", { name: "Create and add to the fight" }).click();
  await expect.poll(() => gm.evaluate("game.combat.combatants.size")).toBe(8);
  const tokens: any[] = await gm.evaluate("game.combat.combatants.map(({ token }) => token.toObject())");
  expect(tokens.slice(2).map(({ name, actorLink }) => [name, actorLink])).toEqual(
    [1, 2, 3, 4, 5, 6].map((number) => [`Novice ruffian ${number}`, false]),
  );
  expect(new Set(tokens.map(({ x, y }) => `${x} ${y}`)).size).toBe(8);
  await expectText(board(gm)).toContain("Novice ruffian");
  expect(await gm.evaluate("game.actors.size")).toBe(3);

  for (const [place, last] of [
    ["map", 8],
    ["fight", 10],
  ] as const) {
    await openFromTracker(gm);
    await choose(gm, { place });
    await dialog(gm).getByLabel("How many").fill("2");
    await gm.keyboard.press("Enter");
    await expect
      .poll(() => gm.evaluate("game.combat.combatants.map(({ name }) => name).slice(-2)"))
      .toEqual([`Novice ruffian ${last - 1}`, `Novice ruffian ${last}`]);
  }
});

test.each(USUAL_GENERATIONS)(
  "two quick fencers begin a fight with no map under each ruleset on V%i",
  async (generation) => {
    const table = await openTable({ generation, world: "empty" });
    const gm = await table.seat("gm", { canvas: false });
    for (const { id, pools } of RULESETS) {
      await gm.evaluate(`game.settings.set("tempo-fencing", "ruleset", "${id}")`);
      for (const [place, rank] of ["star", "boss"].entries()) {
        await openFromTracker(gm);
        await choose(gm, { rank });
        await dialog(gm).getByLabel("Name").fill(`${id} ${rank}`);
        await expectText(preview(gm)).not.toMatch(/undefined|NaN|\w\.\w+\.\w/);
        await gm.keyboard.press("Enter");
        await expect.poll(async () => (await orderOn(gm)).length).toBe(place + 1);
      }
      await board(gm).locator("[data-action=begin]").click();
      await expectText(board(gm).locator("h2")).toBe("Round 1");
      const boss: any = await gm.evaluate(`game.actors.getName("${id} boss").toObject()`);
      expect(boss.prototypeToken.bar1.attribute).toBe(`${id}.${Object.keys(pools)[0]}`);
      expect(boss.items[0].system).toMatchObject({ ruleset: id, carry: "main" });
      await gm.evaluate("game.combats.contents[0].delete().then(() => {})");
    }
  },
);

test.each(USUAL_GENERATIONS)(
  "a newcomer follows the fight's ruleset, and a failed write is explained on V%i",
  async (generation) => {
    const table = await openTable({ generation });
    const gm = await table.seat("gm");
    await begin(gm);
    await gm.evaluate(`game.settings.set("tempo-fencing", "ruleset", "vigor")`);
    await openFromTracker(gm);
    await expectText(preview(gm)).toContain("under the Tempo rules");
    await choose(gm, { place: "actors" });
    await expectText(preview(gm)).toContain("under the Vigor rules");
    table.faults.failWrite(1, ({ type }) => type === "Actor");
    await dialog(gm).getByRole("button", { name: "Create" }).click();
    await expectText(warnings(gm)).toContain("nothing was added");

    await openFromTracker(gm);
    table.faults.failWrite(1, ({ type }) => type === "Token");
    await dialog(gm).getByRole("button", { name: "Create and add to the fight" }).click();
    await expectText(warnings(gm)).toContain("is in the Actors tab, but could not be added to the fight.");
    expect(await gm.evaluate("[game.actors.size, game.combat.combatants.size]")).toEqual([3, 2]);
  },
);
