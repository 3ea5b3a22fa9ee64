import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { RULESETS } from "../../src/rulesets/index.ts";
import { withSharedTable, FORTINBRAS, GILDENSTERN } from "./shared-table.ts";
import { axeViolations, openTab, reload } from "./harness/index.ts";
import {
  ask,
  bar,
  bench,
  board,
  expectPool,
  expectText,
  ledgerOn,
  notices,
  pick,
  poolOf,
  press,
  run,
  useTool,
} from "./support.ts";

const card = (page: Page) => page.locator("#sidebar .tempo-challenge").last();
const chat = (page: Page) => page.locator("#sidebar .chat-message");
const choose = (place, label: string, choice: string) =>
  place.getByRole("combobox", { name: label }).selectOption({ label: choice });
const everything = (page: Page) => page.locator("body").innerHTML();
const sheets = (page: Page) => run(page, `return game.actors.map((actor) => actor.toObject().items)`);

async function challenge(page: Page, choices: Record<string, string>, typed: Record<string, string> = {}) {
  await useTool(page, "Challenge to a duel");
  const form = page.locator("#tempo-challenge");
  for (const [label, choice] of Object.entries(choices)) await choose(form, label, choice);
  for (const [label, text] of Object.entries(typed)) await form.getByRole("textbox", { name: label }).fill(text);
  await press(form, "Issue the challenge");
  await openTab(page, "chat");
  return form;
}

withSharedTable((shared) => {
  test("a judged duel to first blood with a poisoned blade, from every seat", async () => {
    const [gm, victim, rogue, judge, spectator] = await shared.seats("gm", "player1", "player2", "player3", "player4");
    await shared.placeTokens([FORTINBRAS, GILDENSTERN, { from: "isabeau", name: "Isabeau", owner: "player3" }]);
    const before = await sheets(gm);
    const place = "<b>The</b> orchard";
    await challenge(victim, { "Calls out": "Gildenstern", Judge: "Isabeau" }, { Place: place, Time: "Dawn" });

    await expectText(card(spectator)).toContain(place);
    expect(await card(spectator).getByRole("button").count()).toBe(0);
    await choose(card(rogue), "House blade", "Rapier");
    expect(await axeViolations(rogue, ".tempo-challenge")).toEqual([]);
    await press(card(rogue), "Accept");
    await expectText(card(spectator)).toContain("Gildenstern accepts, and names the blade: Rapier.");

    // The GM poisons blade 2, and the challenged, who picks first, takes it.
    await useTool(gm, "The judge's bench");
    await bench(gm).locator("summary").click();
    await choose(bench(gm), "On which blade", "Blade 2");
    await bench(gm).getByRole("textbox", { name: "Other effect" }).fill("Hemlock");
    await press(bench(gm), "Set the poison");
    await expectText(bench(gm)).toContain("Doses on the blade: 1.");
    await press(bench(rogue), "Blade 2");
    await press(bench(victim), "Blade 3");

    // A missed poison reads just as a clean blade does.
    shared.table.dice(7, 20);
    for (const name of ["Gildenstern", "Fortinbras"]) {
      await press(bench(judge).getByRole("group", { name }), "Inspect it");
      await expectText(chat(judge).last()).toContain(`you see nothing amiss with the blade of ${name}`);
    }
    await expectText(bench(judge).getByRole("group", { name: "Gildenstern" })).toContain("nothing amiss");
    shared.table.dice(3, 5);
    await press(bench(judge), "Begin the duel");
    await expectText(bench(judge).locator("h2[aria-live]")).toBe("Round 1");
    expect((await ledgerOn(gm)).board.order).toHaveLength(2);

    await press(bench(judge), "Halt");
    await expectText(board(rogue)).toContain("The duel is halted.");
    await expect.poll(() => bar(rogue).count()).toBe(0);
    await press(bench(judge).getByRole("group", { name: "Gildenstern" }), "Warn");
    await expectText(bench(judge)).toContain("Warnings: 1");
    await reload(gm);
    await press(bench(judge), "Fight on");

    // Attack, parry, 4d6 of damage; then the save and 2d6 of poison, in secret.
    shared.table.dice(5, 20, 1, 1, 1, 1, 2, 3, 4);
    await pick(rogue, "thrust");
    await pick(victim, "dagger-parry");
    await expectText(chat(spectator).last()).toContain("First blood to Gildenstern.");
    await expectText(chat(gm).last()).toContain("the poison reaches Fortinbras, who fails with 2 against 14");
    await expectText(board(spectator)).toContain("To first blood: Gildenstern wins the duel.");
    const wounded = await poolOf(gm, "Fortinbras");
    await press(card(spectator), "The judge's bench");
    await expectText(bench(spectator)).toContain("Rapier, blade 2");
    expect(await bench(spectator).locator(".window-content").getByRole("button").count()).toBe(0);
    for (const seat of [victim, spectator]) expect(await everything(seat)).not.toMatch(/poison|hemlock|venom|amiss/i);
    expect(await chat(judge).allInnerTexts()).not.toContainEqual(expect.stringMatching(/poison/i));

    await useTool(gm, "The judge's bench");
    await bench(gm).locator("summary").click();
    expect(await axeViolations(gm, "#tempo-bench")).toEqual([]);
    expect(await bench(gm).getByRole("textbox", { name: "Other effect" }).inputValue()).toBe("Hemlock");
    expect(await bench(gm).locator("[name=blade] :checked").textContent()).toBe("Gildenstern: blade 2");
    await board(gm).locator("[data-action=end]").click();
    await expectText(gm.locator("#tempo-end")).toContain("Poison is at work on Fortinbras.");
    await gm.locator("#tempo-end [data-action=close]").click();
    await press(bench(gm), "Let the poison take effect");
    await expectPool(victim, "Fortinbras").toBe(wounded - 7);
    await bench(judge).getByRole("textbox", { name: "The judge's words" }).fill("He struck before my word.");
    await press(bench(judge), "Fortinbras wins");
    await expectText(board(spectator)).toContain("Fortinbras wins, by the judge's word. He struck before my word.");
    await bench(gm).locator("[data-action=close]").click();
    await board(gm).locator("[data-action=end]").click();
    await gm.locator("#tempo-end .primary").click();
    await expectText(chat(victim).last()).toContain("Fortinbras wins, by the judge's word.");
    await expect.poll(() => bench(judge).count()).toBe(0);
    expect(await everything(victim)).not.toMatch(/poison|hemlock|venom/i);
    expect(await sheets(gm)).toEqual(before);
  });

  test("a challenge is declined, withdrawn, or taken up by a second", async () => {
    const [gm, first, other, second] = await shared.seats("gm", "player1", "player2", "player3");
    await shared.placeTokens([FORTINBRAS, GILDENSTERN, { from: "isabeau", name: "Isabeau", owner: "player3" }]);
    const form = await challenge(first, { "Calls out": "Gildenstern", Judge: "Gildenstern" });
    await expectText(notices(first)).toContain("Nobody can have two parts in one duel.");
    await choose(form, "Judge", "The GM");
    await press(form, "Issue the challenge");
    await expectText(card(first)).toContain("Waiting for Gildenstern");
    const id = await run(gm, `return game.messages.contents.at(-1).id`);
    expect(await ask(first, "challenges", { type: "accept", card: id, blade: null, second: null })).toBe(
      "refusal.notYours",
    );
    expect(await ask(other, "challenges", { type: "accept", card: id })).toBe("refusal.malformed");
    await press(card(other), "Decline");
    await expectText(card(first)).toContain("Gildenstern declines.");
    expect(await run(gm, `return game.combats.size`)).toBe(0);

    await challenge(first, { "Calls out": "Gildenstern", Terms: "Mercy" });
    await choose(card(other), "Second", "Isabeau");
    const accept = (await card(other).getByRole("button", { name: "Accept" }).boundingBox())!;
    await press(card(other), "Accept");
    const withdraw = (await card(other).getByRole("button", { name: "Gildenstern withdraws" }).boundingBox())!;
    expect(withdraw.y + withdraw.height).toBeLessThan(accept.y);
    await press(card(second), "Isabeau stands in");
    await expectText(card(first)).toContain("Isabeau stands in for Gildenstern.");
    await expectText(board(first).locator(".tempo-fighter .name")).toBe("Fortinbras Isabeau");
    await press(card(first), "Fortinbras withdraws");
    await expectText(card(second)).toContain("Fortinbras withdraws, and accepts defeat.");
    expect(await run(gm, `return game.combats.size`)).toBe(0);

    await challenge(first, { "Calls out": "Gildenstern", Terms: "Mercy" });
    await choose(card(other), "Second", "Isabeau");
    await press(card(other), "Accept");
    await press(card(second), "Isabeau stands in");
    await expectText(card(gm)).toContain("Isabeau stands in for Gildenstern.");
    await run(gm, `await game.combats.contents[0].startCombat(); void game.combats.contents[0].endCombat()`);
    await gm.locator("#tempo-end .primary").click();
    await gm.locator("#sidebar-tabs [data-tab=chat]").click();
    await gm.locator(".tempo-record-tools [data-action=save]").click();
    await expectText(gm.locator(".tempo-record")).toMatch(/Stood in\s*Isabeau.* Gildenstern/);
  });

  test("a duel under other rules asks before it begins with fencers who are not fitted out", async () => {
    const [gm, first, other] = await shared.seats("gm", "player1", "player2");
    await shared.placeTokens([FORTINBRAS, GILDENSTERN]);
    await challenge(first, { "Calls out": "Gildenstern", Ruleset: "Phrase" });
    await press(card(other), "Accept");
    await press(bench(gm), "Begin the duel");
    await expectText(gm.locator("#tempo-fit-out")).toContain("No Phrase statistics or arms yet");
    await press(gm.locator("#tempo-fit-out"), "Fit out and begin");
    await expectText(board(gm).locator("h2")).toBe("Round 1");
    await expectText(board(gm)).not.toContain("Fit them out");
  });

  test.each([
    ["End, keeping wounds", ["dead"]],
    ["End, and restore everyone", []],
  ])("mercy is refused and given, a duel to the death ends with the misericorde, then: %s", async (end, statuses) => {
    const [gm, first, other] = await shared.seats("gm", "player1", "player2");
    await shared.placeTokens([{ ...FORTINBRAS, system: { tempo: { hp: { value: 2 } } } }, GILDENSTERN]);
    await challenge(first, { "Calls out": "Gildenstern", Terms: "To the death" });
    await press(card(other), "Accept");
    shared.table.dice(3, 5);
    await press(bench(gm), "Begin the duel");
    await press(card(first), "The judge's bench");
    await press(bench(first), "Ask for mercy");
    await press(bench(other), "Give mercy");
    await expectText(board(first)).toContain("To the death: Gildenstern wins the duel.");
    await press(board(gm), "Undo");
    await press(bench(other), "Refuse mercy");
    shared.table.dice(5, 20, 1, 1, 1, 1);
    await pick(other, "thrust");
    await pick(first, "dagger-parry");
    await press(bench(other), "Draw the misericorde");
    await expectText(chat(first).last()).toContain("Gildenstern draws the misericorde, and Fortinbras dies.");
    await board(gm).locator("[data-action=end]").click();
    await press(gm.locator("#tempo-end"), end);
    await expect.poll(() => run(first, "return game.combats.size")).toBe(0);
    await expect.poll(() => run(first, `return [...game.actors.getName("Fortinbras").statuses]`)).toEqual(statuses);
  });

  test.each(RULESETS)("a duel under $id halts at first blood", async ({ id, samples }) => {
    const [gm] = await shared.seats("gm");
    const system = { orders: "reckless", spars: true };
    await shared.placeTokens(
      [
        { from: samples[0], name: "Anne", system },
        { from: samples[1], name: "Bruno", system },
      ],
      id,
    );
    await challenge(gm, { Challenger: "Anne", "Calls out": "Bruno" });
    await press(card(gm), "Accept");
    await press(bench(gm), "Begin the duel");
    await expectText(bench(gm).locator("h2[aria-live]")).toMatch(/To first blood: \w+ wins|Both bled at once/);
    await expectText(chat(gm).last()).toMatch(/First blood to|Both bleed at once/);
    const blood = await run(
      gm,
      `return game.messages.contents.filter(({ content }) => /First blood to|Both bleed/.test(content)).length`,
    );
    expect(blood).toBe(1);
  });
});
