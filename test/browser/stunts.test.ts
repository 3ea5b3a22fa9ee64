import { expect, test } from "vitest";
import { newWorld } from "../../tools/table/server/worlds.ts";
import { axeInBothThemes, openTab, openTable } from "./harness/index.ts";
import { bar, begin, expectText, lastCard, option, pick, press, row, run, setUpFight } from "./support.ts";

const SMALL = { viewport: { width: 1366, height: 650 } };
const effectsOn = (page, name) =>
  expect.poll(() => run(page, `return game.actors.getName("${name}").effects.map(({ name }) => name);`));

test("the sample's tour leads to a stunt, an effect and a check", async () => {
  const table = await openTable({ generation: 14, world: newWorld(2) });
  const gm = await table.seat("gm", SMALL);
  table.dice(9, 1);
  await press(gm.locator("#sidebar .tempo-welcome"), "Start the sample duel");

  await option(bar(gm), "stunt").click();
  const picker = gm.locator("#tempo-stunt");
  await expectText(option(picker, "stunt-hinder")).toMatch(/Hinder 12 works 44%/);
  expect(await option(picker, "stunt-take-tempo").isDisabled()).toBe(true);
  const line = "<b>Dew</b> [[1d6]] in his eyes";
  await gm.keyboard.type(line);
  expect(await axeInBothThemes(gm, "#tempo-stunt")).toEqual([]);
  await picker.getByRole("textbox").press("Enter");
  await gm.keyboard.press("Tab");
  table.dice(9, 4);
  await gm.keyboard.press("Enter");
  await effectsOn(gm, "Gildenstern").toEqual(["Hindered"]);
  await openTab(gm, "chat");
  await expectText(lastCard(gm)).toContain(line);
  await lastCard(gm).getByRole("button", { name: "Undo" }).click();
  await effectsOn(gm, "Gildenstern").toEqual([]);

  await openTab(gm, "combat");
  await row(gm, "Gildenstern").hover();
  await row(gm, "Gildenstern")
    .getByRole("button", { name: /effects/i })
    .click();
  await gm.getByRole("button", { name: /^Dazzled/ }).click();
  await effectsOn(gm, "Gildenstern").toEqual(["Dazzled"]);

  const openDuelPage = `const tour = game.journal.contents[0];
    await tour.sheet.render({ force: true, pageId: tour.pages.getName("Morning: the duel").id });`;
  for (const [link, page] of [
    ["effect", "Effects"],
    ["stunt", "Stunts"],
    ["check", "Checks and contests"],
  ]) {
    await run(gm, openDuelPage);
    await gm.locator(".journal-sheet .content-link").getByText(link!, { exact: true }).first().dispatchEvent("click");
    await gm.locator(".journal-sheet h1").getByText(page!, { exact: true }).last().waitFor();
  }
  await gm.locator(".journal-sheet").getByText("Notice the spy").dispatchEvent("click");
  const asking = gm.getByRole("dialog", { name: "Ask for a check" });
  await asking.getByLabel("Fortinbras").check();
  await press(asking, "Ask");
  await expect.poll(() => gm.locator("#sidebar .chat-message").last().textContent()).toContain("Observation");
});

test("a player sets up a friend with no GM click, and a pistol fires once", async () => {
  const table = await openTable({ generation: 14, world: "empty" });
  const gm = await table.seat("gm");
  const system = { tempo: { fate: { value: 0 } } };
  await setUpFight(gm, [
    { from: "fortinbras", name: "Hero", owner: "player1", system: { tempo: { initiative: 9 } } },
    { from: "captain-malvern", name: "Friend", owner: "player1", system },
    { from: "gildenstern", name: "Villain", system },
  ]);
  await run(
    gm,
    `const { items } = game.actors.getName("Friend");
    await items.getName("Sabre").update({ "system.carry": "stowed" });
    await items.getName("Pistol").update({ "system.carry": "main" });
    await items.getName("Pistol").sheet.render({ force: true });`,
  );
  const reload = gm.getByLabel("Actions to reload");
  await reload.fill("2");
  await reload.press("Tab");
  expect(await gm.getByLabel("Range in squares").inputValue()).toBe("5");
  await run(gm, `await game.actors.getName("Friend").items.getName("Pistol").sheet.close();`);
  const ann = await table.seat("player1", SMALL);
  table.dice(10, 1);
  await begin(gm);

  await option(bar(ann), "stunt").click();
  const picker = ann.locator("#tempo-stunt");
  await picker.getByLabel("Set up helps").selectOption({ label: "Friend" });
  await option(picker, "stunt-set-up").waitFor();
  await picker.getByLabel("Against").selectOption("");
  await expectText(option(picker, "stunt-set-up-alone")).toContain("works 60%");
  table.dice(11);
  await option(picker, "stunt-set-up-alone").click();
  await option(bar(ann), "shoot").waitFor();
  await effectsOn(ann, "Friend").toEqual(["Set up"]);
  table.dice(20);
  await option(bar(ann), "shoot").click();
  await effectsOn(ann, "Friend").toEqual([]);
  await expectText(lastCard(ann)).toContain("needs 13");
  await pick(gm, "hold");
  await pick(ann, "hold");
  await option(bar(ann), "reload-main").waitFor();
  expect(await option(bar(ann), "shoot").count()).toBe(0);
  await pick(ann, "reload-main");
  await openTab(ann, "chat");
  await expectText(lastCard(ann)).toContain("Actions left: 1");
});

test("a secret stunt keeps its line until the round is revealed", async () => {
  const table = await openTable({ generation: 14, world: "empty" });
  const gm = await table.seat("gm", SMALL);
  await setUpFight(
    gm,
    [
      { from: "maud", name: "Maud", owner: "player1" },
      { from: "osric", name: "Osric", owner: "player2", team: "foes" },
    ],
    { ruleset: "vigor" },
  );
  const [ann, bea] = [await table.seat("player1", SMALL), await table.seat("player2")];
  await begin(gm);
  await option(bar(ann), "stunt").click();
  const picker = ann.locator("#tempo-stunt");
  await picker.getByRole("textbox").fill("Sand in the eyes");
  await expectText(option(picker, "stunt-hinder")).toMatch(/works \d+%/);
  await option(picker, "stunt-hinder").click();
  await bar(ann).locator("[data-option=stunt][aria-pressed=true]").waitFor();
  expect(JSON.stringify(table.writes)).not.toContain("Sand");
  table.dice(8, 20);
  await pick(bea, "fast");
  await effectsOn(bea, "Osric").toEqual(["Hindered"]);
  await expectText(lastCard(bea)).toContain("Sand in the eyes");
});
