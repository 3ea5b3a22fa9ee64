import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { RULESETS } from "../../src/rulesets/index.ts";
import { withSharedTable, type SharedTable } from "./shared-table.ts";
import { axeViolations, openTab, reload } from "./harness/index.ts";
import { bench, board, expectText, notices, type FighterSetup, run, textOf, useTool } from "./support.ts";

const form = (page: Page) => page.locator("#tempo-tournament-draw");
const bracket = (page: Page) => page.locator("#tempo-tournament");
const bout = (page: Page, number: number) => bracket(page).locator(`[data-bout="${number}"]`);
const press = (place, name: string | RegExp) => place.getByRole("button", { name }).last().click();
const winners = (place) => place.locator(".won .name").allTextContents();
const sheets = (page: Page) => run(page, "return game.actors.map((actor) => actor.toObject())");

async function gather(shared: SharedTable, roles: FighterSetup[], ruleset?: string) {
  await shared.placeTokens(roles, ruleset);
  await run(await shared.seat("gm"), `await game.settings.set("tempo-fencing", "tournament", "")`);
}

async function trophy(page: Page) {
  await openTab(page, "combat");
  await useTool(page, "Tournament");
}

async function drawAll(gm: Page) {
  await trophy(gm);
  await press(form(gm), "All shown");
  await press(form(gm), "Make the draw");
  await bracket(gm).waitFor();
}

async function endDuel(gm: Page) {
  await bench(gm).locator("[data-action=close]").click();
  await board(gm).locator("[data-action=end]").click();
  await gm.locator("#tempo-end .primary").click();
  await expect.poll(() => run(gm, "return game.combats.size")).toBe(0);
}

withSharedTable((shared) => {
  test("a player fences through a bracket that every seat sees", async () => {
    const [gm] = await shared.seats("gm");
    const player = await shared.extraSeat("player1", { theme: "light" });
    const odd = "<i>Dee</i> @UUID[Actor.x]";
    const npcs = ["Bea", "Cat", odd].map((name) => ({ from: "sergeant", name }));
    await gather(shared, [{ from: "fortinbras", owner: "player1" }, ...npcs]);
    expect(await player.locator(".tempo-tools [data-action=menu]").count()).toBe(0);

    await trophy(gm);
    await form(gm).getByRole("checkbox", { name: "Fortinbras" }).check();
    await form(gm).getByRole("searchbox").fill("cat");
    await gm.keyboard.press("Enter");
    await press(form(gm), "All shown");
    await press(form(gm), "Make the draw");
    await expectText(notices(gm)).toContain("A tournament takes 3 to 32 fencers, and you have picked 2.");
    await form(gm).getByRole("searchbox").fill("");
    await press(form(gm), "All shown");
    await expectText(form(gm)).toContain("4 picked");
    expect(await axeViolations(gm, "#tempo-tournament-draw")).toEqual([]);
    await form(gm).getByLabel("Name", { exact: true }).fill("The <b>Cup</b>");
    await form(gm).getByLabel("Touches").fill("2");
    await gm.keyboard.press("Enter");

    await openTab(player, "chat");
    await press(player.locator("#sidebar"), "See the bracket");
    await expectText(bracket(player)).toMatch(/The <b>Cup<\/b> Blunted blades, to 2 touches.*<i>Dee<\/i>/);
    expect(await player.locator("#sidebar .message-content :is(a, b, i)").count()).toBe(0);
    expect(await bracket(player).locator(".window-content button").count()).toBe(0);
    const own = Number(await bracket(player).locator("[data-bout]:has(.own)").getAttribute("data-bout"));
    const other = 5 - own;

    // One click, one write, and no actor changes.
    const [before, written] = [await sheets(gm), shared.table.writes.length];
    await press(bout(gm, other), "Play it out");
    await expectText(bout(player, other).locator(".won")).toMatch(/Winner 2$/);
    expect(shared.table.writes.slice(written).map(({ type }) => type)).toEqual(["Setting"]);
    expect(await sheets(gm)).toEqual(before);
    const [finalist] = await winners(bout(player, other));
    expect(await axeViolations(gm, "#tempo-tournament")).toEqual([]);

    // A deleted combat leaves the bout to be fought.
    expect(await bout(gm, own).getByRole("button", { name: "Play it out" }).count()).toBe(0);
    await press(bout(gm, own), "Open the duel");
    await expectText(bout(player, own)).toContain("Go to the duel");
    await run(gm, "await game.combats.contents[0].delete()");
    await expectText(bout(player, own)).toContain("To be fought");

    await trophy(gm);
    await press(bout(gm, own), "Open the duel");
    await expectText(bout(player, own)).toContain("Go to the duel");
    await reload(gm);
    await openTab(gm, "combat");
    await press(bench(gm), "Begin the duel");
    await expect.poll(() => bench(gm).count()).toBe(0);
    await press(board(gm), "The judge's bench");
    await press(bench(gm), "Fortinbras wins");
    await endDuel(gm);
    await expect.poll(() => winners(bout(player, own))).toEqual(["Fortinbras"]);

    // The result outlasts the card that told it.
    await expect.poll(() => run(gm, `return game.settings.get("tempo-fencing", "tournament")`)).toContain('"duel"');
    await run(gm, "await ChatMessage.deleteDocuments(game.messages.map(({ id }) => id))");
    await reload(player);
    await trophy(player);
    await expectText(bout(player, 1)).toContain("Fortinbras");
    await trophy(gm);
    const markDead = (active) =>
      run(
        gm,
        `await game.actors.getName(${JSON.stringify(finalist)}).toggleStatusEffect("dead", { active: ${active} })`,
      );
    await markDead(true);
    await press(bout(gm, 1), `Give the bout to ${finalist}`);
    await expectText(notices(gm)).toContain(`${finalist} is dead.`);
    await markDead(false);
    await press(bout(gm, 1), `Give the bout to ${finalist}`);
    await expectText(bracket(player).getByRole("status")).toBe(`${finalist} wins The <b>Cup</b>.`);
    await expectText(player.locator("#sidebar .chat-message")).toContain("wins The <b>Cup</b>.");
    expect(await axeViolations(player, "#tempo-tournament")).toEqual([]);

    await press(bout(gm, other), "Take the result back");
    await press(gm.locator("#tempo-confirm"), "Take the result back");
    await expect.poll(() => winners(bracket(player))).toEqual(["Fortinbras"]);
    await expectText(player.locator("#sidebar .chat-message")).toMatch(/^(?!.* wins ).*There is no champion yet/);

    // A final that is under way goes with its semi-final.
    await press(bout(gm, other), `Give the bout to ${finalist}`);
    await press(bout(gm, 1), "Open the duel");
    await expect.poll(() => bracket(gm).count()).toBe(0);
    await bench(gm).locator("[data-action=close]").click();
    await trophy(gm);
    await press(bout(gm, other), "Take the result back");
    await press(gm.locator("#tempo-confirm"), "Take the result back");
    await expect.poll(() => run(gm, "return game.combats.size")).toBe(0);
    await run(gm, `await game.actors.getName(${JSON.stringify(finalist)}).delete()`);
    await press(bout(gm, other), "Open the duel");
    await expectText(notices(gm)).toContain(`${finalist} is no longer among the actors.`);
    await press(bracket(gm), "Clear the bracket");
    await press(gm.locator("#tempo-confirm"), "Clear the bracket");
    await expect.poll(() => bracket(player).count()).toBe(0);
  });

  test("a new draw, or clearing the bracket, closes its open duel and no other fight", async () => {
    const [gm] = await shared.seats("gm");
    await gather(
      shared,
      ["Anne", "Bruno", "Carl"].map((name) => ({ from: "sergeant", name })),
    );
    const other = await run(gm, `return (await Combat.create({})).id`);
    const combats = () => expect.poll(() => run(gm, "return game.combats.map(({ id }) => id)"));
    const openDuel = async () => {
      await press(bout(gm, 2), "Open the duel");
      await bench(gm).locator("[data-action=close]").click();
      await combats().toHaveLength(2);
      await trophy(gm);
    };
    await drawAll(gm);
    await openDuel();
    await press(bracket(gm), "New tournament");
    await press(form(gm), "All shown");
    await press(form(gm), "Make the draw");
    await combats().toEqual([other]);
    await openDuel();
    await press(bracket(gm), "Clear the bracket");
    await press(gm.locator("#tempo-confirm"), "Clear the bracket");
    await combats().toEqual([other]);
  });

  test("27 NPCs, five of them with byes, are played out a round at a click", async () => {
    const [gm] = await shared.seats("gm");
    await gather(shared, [{ from: "sergeant" }]);
    const copies = `Array.from({ length: 26 }, (_, index) => ({ ...game.actors.contents[0].toObject(), name: "Fencer " + index }))`;
    await run(gm, `await Actor.createDocuments(${copies})`);
    await drawAll(gm);
    expect((await textOf(bracket(gm))).match(/Bye/g)).toHaveLength(5);
    shared.table.faults.failWrite(1, ({ type }) => type === "Setting");
    await press(bracket(gm), "Play out the NPC bouts");
    await expectText(notices(gm)).toContain("The bracket could not be saved");
    for (let decided = 0; decided < 26;) {
      const all = bracket(gm).locator("[data-action=playAll]");
      decided += Number(/\d+/.exec(await textOf(all))![0]);
      await all.click();
      await expect.poll(async () => (await winners(bracket(gm))).length).toBe(decided);
    }
    await expectText(bracket(gm).getByRole("status")).toBe(`${(await winners(bout(gm, 1)))[0]} wins The Tournament.`);
  });

  test.each(RULESETS)("under $id a duel is fought and recorded, and the final played out", async ({ id, samples }) => {
    const [gm] = await shared.seats("gm");
    const system = { orders: "reckless", spars: true };
    const roles = ["Anne", "Bruno", "Carl"].map((name, index) => ({ from: samples[index % 2]!, name, system }));
    await gather(shared, roles, id);
    await drawAll(gm);
    await press(bout(gm, 2), "Open the duel");
    await press(bench(gm), "Begin the duel");
    await expectText(bench(gm).locator("h2[aria-live]")).toContain("wins the duel");
    const [winner] = /\w+(?= wins)/.exec(await textOf(bench(gm).locator("h2[aria-live]")))!;
    await endDuel(gm);

    await openTab(gm, "chat");
    expect(await gm.locator(".tempo-record-tools [data-action=script]").count()).toBe(1);
    await press(gm.locator("#sidebar"), "Save the record");
    const record = gm.locator(".tempo-record");
    await expectText(record).toMatch(new RegExp(`${winner} wins the duel.*Touches.*${winner} 0 to [1-9].*A touch to`));
    expect(await textOf(record)).not.toMatch(/undefined|NaN|[{}]|[a-z]\.[a-z]+\.[a-z]|Anne: (Bruno|Carl):/);
    await gm.locator(".journal-sheet [data-action=close]").click();

    await trophy(gm);
    await expect.poll(() => winners(bout(gm, 2))).toEqual([winner]);
    await press(bout(gm, 1), "Play it out");
    await expectText(bracket(gm).getByRole("status")).toContain("wins The Tournament.");
  });
});
