import { expect, test } from "vitest";
import { withSharedTable, FORTINBRAS, GILDENSTERN, SERGEANT } from "../shared-table.ts";
import {
  bar,
  board,
  expectOrder,
  expectRound,
  expectText,
  lastCard,
  openFencer,
  option,
  pick,
  run,
  useTool,
} from "../support.ts";

// What Foundry does around a system's pages, and a plainer host would not.
withSharedTable((shared) => {
  test("Tab and Space work our controls, and digits answer after a click on a sheet", async () => {
    const [gm, a, b] = await shared.seats("gm", "player1", "player2");
    await shared.fight([FORTINBRAS, GILDENSTERN], [3, 5]);
    const focused = () => gm.evaluate("document.activeElement.dataset.tool");
    const tools = await board(gm)
      .locator("[data-tool]")
      .evaluateAll((all) => all.map(({ dataset }) => dataset.tool));
    await board(gm).locator("[data-tool]").nth(1).focus();
    await gm.keyboard.press("Shift+Tab");
    expect(await focused()).toBe(tools[0]);
    await gm.keyboard.press("Space");
    await gm.locator(".tempo-window").waitFor();
    expect(await gm.evaluate("game.paused")).toBe(false);
    await gm.locator(".tempo-window [data-action=close]").click();

    const mine = await openFencer(a, "Fortinbras");
    shared.table.dice(7, 5);
    await pick(b, "thrust");
    await bar(a).locator("[data-key='1']").waitFor();
    await option(mine.locator("li"), "thrust").focus();
    await a.keyboard.press("1");
    await expectRound(gm, 2);
  });

  test("the chat follows a card as it grows, unless the reader has scrolled back", async () => {
    const [gm, a, b] = await shared.seats("gm", "player1", "player2");
    await run(gm, `await ChatMessage.createDocuments(Array.from({ length: 25 }, () => ({ content: "<p>Hush.</p>" })))`);
    await shared.fight([FORTINBRAS, GILDENSTERN], [3, 5]);
    const below = (page) =>
      page.locator(".chat-scroll").evaluate((log) => log.scrollHeight - log.scrollTop - log.clientHeight);
    shared.table.dice(7);
    await pick(b, "thrust");
    await lastCard(b).locator(".tempo-waiting").waitFor();
    await lastCard(a).locator(".tempo-question").waitFor();
    await expect.poll(() => below(a)).toBeLessThan(2);
    await a.evaluate("new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))");
    await a.locator(".chat-scroll").evaluate((log) => log.scrollTo({ top: 0 }));
    await expect.poll(() => a.evaluate("ui.chat.isAtBottom")).toBe(false);
    shared.table.dice(20, 1, 1, 1, 1);
    await pick(a, "void");
    for (const page of [a, b]) await expectText(lastCard(page)).toContain("hits Fortinbras");
    await expect.poll(() => below(b)).toBeLessThan(2);
    expect(await a.locator(".chat-scroll").evaluate((log) => log.scrollTop)).toBe(0);

    // A challenge's buttons are drawn only after its card is in the log.
    await useTool(gm, "Challenge to a duel");
    await gm.locator("#tempo-challenge [type=submit]").click();
    await b.locator(".chat-log [data-action=accept]").waitFor();
    await expect.poll(() => below(b)).toBeLessThan(2);
  });

  test("a popped-out tracker works beside the sidebar's, and again once it is reopened", async () => {
    const [gm, , b] = await shared.seats("gm", "player1", "player2");
    await shared.fight([FORTINBRAS, GILDENSTERN], [3, 5]);
    const popout = gm.locator("#combat-popout");
    const popOut = () => gm.locator("#sidebar-tabs [data-tab=combat]").click({ button: "right" });
    await popOut();
    await popout.locator("[data-action=close]").click();
    await popOut();
    await pick(b, "hold");
    await expectText(popout.locator(".tempo-fighter.active .name")).toBe("Fortinbras");
    await popout.getByRole("button", { name: "Undo" }).click();
    for (const tracker of [popout, board(gm)]) await expectText(tracker.locator(".active .name")).toBe("Gildenstern");
    const ids = await gm.locator("[id]").evaluateAll((all) => all.map(({ id }) => id));
    expect(ids).toHaveLength(new Set(ids).size);
  });

  test("a live window goes on following the fight when a change comes during its redraw", async () => {
    const [gm] = await shared.seats("gm");
    await shared.fight([FORTINBRAS, SERGEANT], [5, 3]);
    await board(gm).locator("[data-action=menu]").last().click();
    await gm.locator("#context-menu").getByText("Orders and options").click();
    await expectText(gm.locator("#tempo-fighter .window-content h2")).toBe("Sergeant");
    await run(
      gm,
      `const window = foundry.applications.instances.get("tempo-fighter");
      const drawn = window._renderHTML;
      const { promise: held, resolve: release } = Promise.withResolvers();
      await new Promise((reached) => {
        window._renderHTML = (...args) => (reached(), held.then(() => drawn.apply(window, args)));
        window.render();
      });
      await fighter("Sergeant").update({ name: "Corporal" });
      release();
      await window.render();
      await fighter("Corporal").update({ name: "Captain" });`,
    );
    await expectText(gm.locator("#tempo-fighter .window-content h2")).toBe("Captain");
    await expectOrder(gm).toEqual(["Fortinbras", "Captain"]);
  });

  test("long notes are shown whole on a sheet", async () => {
    const [gm] = await shared.seats("gm");
    await run(
      gm,
      `const item = await Item.create({ name: "Saga", type: "special", system: { description: "<p>A line.</p>".repeat(12) } });
      await item.sheet.render({ force: true });`,
    );
    const notes = gm.locator(".tempo-gear .editor-content");
    expect(await notes.evaluate(({ scrollHeight, clientHeight }) => scrollHeight - clientHeight)).toBe(0);
  });

  test("a quick fencer arrives on the level that the fight is on", async () => {
    const [gm] = await shared.seats("gm");
    await shared.fight([FORTINBRAS, SERGEANT], [5, 3]);
    await run(gm, `for (const { token } of game.combat.combatants) await token.update({ level: "theGallery000000" })`);
    await useTool(gm, "Quick fencer");
    await gm.locator("#tempo-quick [type=submit]").click();
    const level = shared.generation === 14 ? "theGallery000000" : "none";
    const levels = () => run(gm, `return game.combat.combatants.map(({ token }) => token.level ?? "none")`);
    await expect.poll(levels).toEqual([level, level, level]);
  });
});
