import { expect, test } from "vitest";
import { axeViolations, openTab, openTable, reload, target, token } from "../harness/index.ts";
import { openFixture, seen, systemFolder } from "./open.ts";

test("a sheet edits its actor, takes a drop, and is read-only to an observer", async () => {
  const { table, gm, player } = await openFixture(14);
  await token(player, "Fortinbras").dblclick();
  const sheet = player.locator(".sheet");
  await sheet.getByLabel("Hit points").fill("7");
  await player.keyboard.press("Enter");
  await token(gm, "Fortinbras").locator(".token-bar[data-value='7']").waitFor();
  await sheet.getByRole("button", { name: "Wound" }).click();
  await expect.poll(() => sheet.getByLabel("Hit points").inputValue()).toBe("6");
  expect(await sheet.getByText("Wound").evaluate((button) => getComputedStyle(button).borderRadius)).toBe("7px");

  await sheet.getByLabel("Rank").selectOption("mook");
  await expect.poll(() => gm.evaluate(() => game.actors.contents[0].system.rank)).toBe("mook");

  await sheet.getByLabel("Name").focus();
  await gm.evaluate(async () => Boolean(await game.actors.contents[0].update({ "system.hp.value": 5 })));
  await expect.poll(() => sheet.getByLabel("Hit points").inputValue()).toBe("5");
  expect(await player.evaluate(() => document.activeElement.name)).toBe("name");

  await sheet.getByRole("button", { name: "Edit" }).click();
  await player.keyboard.type("A Dane");
  await sheet.getByRole("button", { name: "Save" }).click();
  await expect.poll(() => table.save().actors[0].system.story).toBe("A Dane");

  await openTab(player, "compendium");
  await player.getByRole("button", { name: "Blades" }).click();
  await player.locator(".folder .entry", { hasText: "Dagger" }).dragTo(sheet.getByText("Wound"));
  await sheet.getByText("Dagger").waitFor();

  await gm.evaluate(async () => Boolean(await game.actors.contents[1].update({ "ownership.default": 2 })));
  await openTab(player, "actors");
  await player.locator("#actors").getByText("Gildenstern").click();
  expect(await player.getByRole("form", { name: "Gildenstern" }).getByText("Wound").isDisabled()).toBe(true);
});

test.each([13, 14])("V%i reads its own fields of a menu entry, and a dialog gives its form", async (generation) => {
  const table = await openTable({ generation, systemFolder });
  const gm = await table.seat("gm");
  await gm.evaluate(async () => Boolean(await ChatMessage.create({ content: "Touché" })));
  await seen(gm);
  await gm.getByText("Touché").click({ button: "right" });
  await expect.poll(() => gm.locator(".context-item").allInnerTexts()).toEqual(["Delete", "Cheer"]);
  await gm.getByText("Cheer").click();
  expect(await seen(gm)).toEqual([`V${generation}`]);
  expect(await gm.locator("#context-menu").count()).toBe(0);

  const answer = gm.evaluate(() =>
    foundry.applications.api.DialogV2.input({ content: '<input name="a.b" type="number" max="5">' }),
  );
  await gm.locator("dialog input").fill("7");
  await gm.keyboard.press("Enter");
  expect(await answer).toEqual({ "a.b": 7 });
});

test("a part with two roots, or an unknown helper, throws", async () => {
  const gm = await (await openTable({ generation: 13, systemFolder })).seat("gm");
  const twoRoots = gm.evaluate(() => {
    const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
    class Broken extends HandlebarsApplicationMixin(ApplicationV2) {
      static PARTS = { body: { template: "systems/fixture/two-roots.hbs" } };
    }
    return new Broken().render({ force: true });
  });
  await expect(twoRoots).rejects.toThrow("must render a single HTML element");
  const adding = () => Promise.try(Handlebars.compile("{{add 1 2}}"), {}).catch(({ message }) => message);
  expect(await gm.evaluate(adding)).toBe('Missing helper: "add"');
});

test("tokens are targeted, moved, edited, hidden and placed by hand", async () => {
  const { table, gm, player } = await openFixture(13);
  const tokens = () => table.save().scenes[0].tokens;
  await gm.evaluate(() =>
    Hooks.on("moveToken", (_, { origin, destination }) => globalThis.seen.push([origin.x, destination.x])),
  );
  await seen(gm);
  await target(player, "Gildenstern");
  expect(await player.evaluate(() => [...game.user.targets].map(({ name }) => name))).toEqual(["Gildenstern"]);
  await token(player, "Fortinbras").click();
  await player.keyboard.press("ArrowLeft");
  await expect.poll(() => gm.evaluate(() => globalThis.seen)).toEqual([[400, 300]]);

  await token(gm, "Gildenstern").dragTo(gm.locator(".floor"), { targetPosition: { x: 20, y: 20 } });
  await expect.poll(() => tokens()[1]).toMatchObject({ x: 0, y: 0 });
  await token(gm, "Gildenstern").click();
  await gm.getByLabel("Token bar").fill("-3");
  await gm.keyboard.press("Enter");
  await token(player, "Gildenstern").locator(".token-bar[data-value='7']").waitFor();
  await gm.getByRole("button", { name: "Hidden" }).click();
  await token(player, "Gildenstern").waitFor({ state: "hidden" });
  expect(await player.evaluate(() => game.user.targets.size)).toBe(0);

  await openTab(gm, "actors");
  await gm.locator("#actors .entry").first().dragTo(gm.locator(".floor"));
  await expect.poll(() => tokens().length).toBe(3);

  await gm.getByRole("button", { name: "Pause" }).click();
  await player.getByText("Game Paused").waitFor();
  await player.keyboard.press("ArrowLeft");
  await player.getByText("while the game is paused").waitFor();
  expect(tokens()[0].x).toBe(300);
});

test("the map pans and zooms", async () => {
  const player = await (await openTable({ systemFolder })).seat("player1");
  const floor = async () => (await player.locator("#board .floor").boundingBox())!;
  const before = await floor();
  await player.mouse.move(500, 300);
  await player.mouse.down({ button: "right" });
  await player.mouse.move(540, 200);
  await player.mouse.up({ button: "right" });
  await expect.poll(async () => (await floor()).y).toBeCloseTo(before.y - 100);
  await player.mouse.wheel(0, -600);
  await expect.poll(async () => (await floor()).width).toBeCloseTo(before.width * 2);
});

test("keys, macros, settings, dialogs and journal links work", async () => {
  const { table, gm, player } = await openFixture(14);
  await player.evaluate(async () => {
    const macro = await Macro.create({ name: "Salute", type: "script", command: "seen.push(actor.name)" });
    await game.user.assignHotbarMacro(macro, 3);
  });
  await seen(player);
  await player.keyboard.type("p3");
  await player.locator("#chat-message").pressSequentially("p3");
  expect(await seen(player)).toEqual(["key", "Fortinbras"]);

  await openTab(gm, "settings");
  await gm.getByLabel("Pace").fill("4");
  await gm.keyboard.press("Tab");
  await expect.poll(() => player.evaluate(() => globalThis.seen)).toEqual(["pace 4"]);

  await openTab(gm, "actors");
  await gm.getByRole("button", { name: "Create Actor" }).click();
  await gm.getByLabel("Name").fill("<b>Osric</b>");
  await gm.keyboard.press("Enter");
  await gm.getByRole("heading", { name: "Fencer: <b>Osric</b>" }).waitFor();
  expect(table.save().actors[2].prototypeToken.name).toBe("<b>Osric</b>");

  await openTab(player, "compendium");
  await player.getByRole("button", { name: "Rules" }).click();
  await player.getByRole("link", { name: "Book" }).click();
  await player.getByRole("link", { name: "parrying" }).click();
  await player.getByText("Turn the blade aside.").waitFor();
});

test("a user who rolls by hand is asked for the faces, unless the roll forbids it", async () => {
  const table = await openTable({ generation: 13, systemFolder });
  const player = await table.seat("player1");
  await player.evaluate(() => Hooks.on("clientSettingChanged", (key) => globalThis.seen.push(key)));
  await openTab(player, "settings");
  await player.getByLabel("Roll dice by hand").check();
  expect(await seen(player)).toContain("core.diceConfiguration");
  const roll = (options) =>
    player.evaluate(async (options) => (await new Roll("1d20").evaluate(options)).total, options);
  table.dice(4);
  const byHand = roll({});
  await player.getByLabel("d20").fill("19");
  await player.keyboard.press("Enter");
  expect([await byHand, await roll({ allowInteractive: false })]).toEqual([19, 4]);
});

test("the chat log holds the latest messages and loads older ones on scrolling", async () => {
  const { gm, player } = await openFixture(13);
  await gm.evaluate(async () =>
    Boolean(await ChatMessage.createDocuments(Array.from({ length: 130 }, (_, i) => ({ content: `Line ${i}` })))),
  );
  await gm.getByText("Line 129").waitFor();
  expect(await gm.locator(".chat-message").count()).toBe(100);
  await reload(player);
  expect(await player.locator(".chat-message").count()).toBe(50);
  await player.getByText("Line 80").scrollIntoViewIfNeeded();
  await player.getByText("Line 30").waitFor();
});

test.each(["light", "dark"])("the page has no accessibility violations in the %s theme", async (theme) => {
  const table = await openTable({ systemFolder });
  const gm = await table.seat("gm", { theme });
  await gm.evaluate(async () => Boolean(await ChatMessage.create({ content: "En garde" })));
  await token(gm, "Fortinbras").click();
  for (const tab of ["chat", "combat", "actors", "settings", "compendium"]) {
    await openTab(gm, tab);
    expect(await axeViolations(gm), tab).toEqual([]);
  }
  await token(gm, "Fortinbras").dblclick();
  await gm.getByRole("button", { name: "Blades" }).click();
  await gm.getByText("Dagger").waitFor();
  expect(await axeViolations(gm)).toEqual([]);
});
