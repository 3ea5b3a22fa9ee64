import { execFileSync } from "node:child_process";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { withSharedTable, FORTINBRAS } from "./shared-table.ts";
import { axeInBothThemes, axeViolations, openTab, reload } from "./harness/index.ts";
import { board, cards, expectText, ledgerOn, pick, poolOf, run, setUpFight, textOf, useTool } from "./support.ts";

const button = (page: Page, name: string) => page.locator("#sidebar").getByRole("button", { name }).last();
const record = (page: Page) => page.locator(".tempo-record").last();

async function end(gm: Page) {
  await openTab(gm, "combat");
  await useTool(gm, "End the fight");
  await gm.locator("#tempo-end .primary").click();
  await expect.poll(() => gm.evaluate("game.combats.size")).toBe(0);
  await openTab(gm, "chat");
}

const fought = (gm: Page) => board(gm).locator("[data-action=end]").waitFor({ timeout: 60_000 });

withSharedTable((shared) => {
  test("a very long account keeps its beginning and its end", async () => {
    const [gm] = await shared.seats("gm");
    await shared.fight([{ from: "fortinbras", team: "players" }, { from: "gildenstern" }], [9, 1]);
    await pick(gm, "hold");
    await expect.poll(async () => (await ledgerOn(gm)).board.exchanges).toBe(1);
    await end(gm);
    await run(
      gm,
      `const message = game.messages.contents.at(-2);
      const card = JSON.parse(message.flags["tempo-fencing"].card);
      card.entries = Array.from({ length: 1200 }, (_, index) => ({ ...card.entries[0], round: index + 1 }));
      await message.update({ flags: { "tempo-fencing": { card: JSON.stringify(card) } } });`,
    );
    await gm.locator(".tempo-record-tools [data-action=save]").click();
    await expectText(record(gm)).toMatch(/Round 499 [^:]*left out here for length: 201\. Round 701 .*Round 1200 /);
    expect(await record(gm).locator(".blow").count()).toBe(1000);
  });

  test("a fight is saved as a record, and its script replays to the same end", async () => {
    const { table } = shared;
    const [gm, player] = await shared.seats("gm", "player1");
    const name = "<b>Ann</b> @UUID[Actor.x] [[/r 1d6]]";
    const system = { spars: true, orders: "plain" };
    await setUpFight(gm, [
      { from: "fortinbras", name, owner: "player1", system },
      { from: "gildenstern", system },
    ]);
    await openTab(gm, "combat");
    await board(gm).locator("[data-action=begin]").click();
    await fought(gm);
    const [own, theirs] = [await poolOf(gm, name), await poolOf(gm, "Gildenstern")];
    const { round, exchanges } = (await ledgerOn(gm)).board;
    await end(gm);
    await openTab(player, "chat");
    await expectText(cards(player)).toContain("The fight is over");
    expect(await player.locator(".tempo-record-tools button").count()).toBe(0);

    table.faults.failWrite(1, ({ type }) => type === "JournalEntry");
    await button(gm, "Save the record").click();
    await expectText(gm.locator("#notifications")).toContain("The cards are still in the chat");
    await button(gm, "Save the record").click();
    await record(gm).waitFor();
    await reload(player);
    await openTab(player, "chat");
    await button(player, "Open the record").click();

    await expectText(record(player)).toContain(`${name} 36 to ${own}`.replace(/@|\[(?=\[)/g, "$&\u2060"));
    expect(await record(player).locator("b, a").count()).toBe(0);
    expect(await record(player).locator(".blow").count()).toBe(exchanges + 1);
    const text = await textOf(record(player));
    expect(text).toContain(`${own > 0 ? "Players" : "Foes"} win.`);
    expect(text).toContain(`Gildenstern −${36 - theirs}`);
    expect(text).not.toContain("Gildenstern 36 to");
    const outline = await record(player)
      .locator(".area")
      .first()
      .evaluate((area) => getComputedStyle(area).clipPath);
    expect(outline).toMatch(/^polygon\((.+,){6}/);
    expect(await axeInBothThemes(player, ".tempo-record")).toEqual([]);
    expect(await axeViolations(gm, ".tempo-record-tools")).toEqual([]);
    expect(await button(player, "GM's copy").count()).toBe(0);
    await gm.keyboard.press("Escape");
    await button(gm, "GM's copy").click();
    await expectText(record(gm)).toContain(`Gildenstern 36 to ${theirs}`);

    // The script comes from the cards alone.
    await gm.evaluate("Promise.all(game.actors.map((actor) => actor.delete())).then(() => {})");
    const [download] = await Promise.all([gm.waitForEvent("download"), button(gm, "Export a bout script").click()]);
    const printed = execFileSync(process.execPath, ["bin/tempo-fencing.js", "replay", await download.path()]);
    const lines = String(printed).trim().split("\n");
    const ann = "b-ann-b-uuid-actor-x-r-1d6";
    expect(lines).toHaveLength(exchanges);
    expect(JSON.parse(lines.at(-1)!)).toMatchObject({
      round,
      next: null,
      pools: { [ann]: { hp: own }, gildenstern: { hp: theirs } },
    });

    await gm.evaluate("game.messages.contents[1].delete().then(() => {})");
    await Promise.all([gm.waitForEvent("download"), button(gm, "Export a bout script").click()]);
    await expectText(gm.locator("#notifications")).toContain("Exchanges that the script cannot play");
  });

  test("poison, the judge's check and private ratings reach only the GM's copy", async () => {
    const [gm, victim] = await shared.seats("gm", "player1");
    await openTab(gm, "chat");
    await gm.getByLabel("Roll mode").selectOption({ label: "Private GM Roll" });
    const combat = await setUpFight(gm, [FORTINBRAS, { from: "gildenstern" }]);
    await run(gm, `await game.combats.get("${combat}").delete()`);
    await openTab(gm, "combat");
    await useTool(gm, "Challenge to a duel");
    const form = gm.locator("#tempo-challenge");
    await form.getByRole("combobox", { name: "Challenger" }).selectOption({ label: "Gildenstern" });
    await form.getByRole("combobox", { name: "Calls out" }).selectOption({ label: "Fortinbras" });
    await form.getByRole("textbox", { name: "Place" }).fill("The orchard");
    await form.getByRole("button", { name: "Issue the challenge" }).click();
    await button(victim, "Accept").click();

    const bench = gm.locator("#tempo-bench");
    const rule = (name: string, within = bench) => within.getByRole("button", { name, exact: true }).click();
    await bench.locator("summary").click();
    await bench.getByRole("textbox", { name: "Other effect" }).fill("Hemlock");
    await rule("Set the poison");
    await expectText(bench).toContain("Doses on the blade: 1.");
    // The check; initiative; attack, parry and 4d6 of damage; the save and 2d6 of poison.
    shared.table.dice(7, 9, 1, 5, 20, 1, 1, 1, 1, 2, 3, 4);
    await rule("Inspect it", bench.getByRole("group", { name: "Gildenstern" }));
    await expectText(cards(gm)).toContain("The judge rolls 7");
    await rule("Begin the duel");
    await expect.poll(() => bench.count()).toBe(0);
    await pick(gm, "thrust");
    await pick(victim, "dagger-parry");
    await expectText(board(gm)).toContain("Gildenstern wins the duel");
    await board(gm).getByRole("button", { name: "The judge's bench" }).click();
    await rule("Let the poison take effect");
    await expect.poll(() => poolOf(victim, "Fortinbras")).toBe(25);
    await bench.locator("[data-action=close]").click();
    await end(gm);
    await button(gm, "Save the record").click();

    await button(victim, "Open the record").click();
    await expectText(record(victim)).toMatch(/To first blood.*The orchard.*Gildenstern wins.*Fortinbras −4.*inspects/);
    const readable = `game.journal.filter((one) => one.testUserPermission(game.user, "LIMITED")).map((one) => one.toObject())`;
    const stored = await run(victim, `return JSON.stringify(${readable}.at(-1))`);
    expect(stored).toContain("Gildenstern, Thrust ?, on target");
    expect(stored).not.toMatch(/poison|hemlock|secret|amiss|of 13/i);
    expect(await button(victim, "GM's copy").count()).toBe(0);

    await gm.locator(".journal-sheet [data-action=close]").click();
    await button(gm, "GM's copy").click();
    await expectText(record(gm)).toMatch(
      /on the blade of Gildenstern.*Hemlock.*Fortinbras 36 to 25.*judge rolls 7.*Thrust Rolled 5, needs 13 or less.*fails with 2/,
    );
    await gm.getByLabel("Roll mode").selectOption({ label: "Public Roll" });
  });
});
