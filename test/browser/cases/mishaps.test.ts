import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { withSharedTable, FORTINBRAS, GILDENSTERN, SERGEANT } from "../shared-table.ts";
import { INJECTED, openTab, openTable, reload, token } from "../harness/index.ts";
import {
  bar,
  board,
  cards,
  expectOrder,
  expectPool,
  expectRound,
  expectText,
  lastCard,
  ledgerOn,
  notices,
  option,
  pick,
  poolOf,
  row,
  run,
  setUpFight,
  textOf,
} from "../support.ts";

withSharedTable((shared) => {
  /** Gildenstern leads and holds, so that Fortinbras's hit takes tempo too. It waits on Gildenstern's answer. */
  async function untilAnswer(a: Page, b: Page, extras = []): Promise<void> {
    await shared.fight([FORTINBRAS, { ...GILDENSTERN, system: { tempo: { fatePoints: 1 } } }, ...extras], [3, 5]);
    await run(await shared.seat("gm"), `await game.settings.set("tempo-fencing", "asideTimer", 0)`);
    await pick(b, "hold");
    shared.table.dice(6, 15);
    await pick(a, "thrust");
    await option(bar(b), "keep-roll").waitFor();
    // The card is the last write, and tests count or trap those that follow.
    await expectText(lastCard(b)).toContain("Rolled 15");
  }
  const TWELVE = [2, 3, 3, 4];

  async function expectOneHit(seat: Page): Promise<void> {
    await expectText(lastCard(seat)).toMatch(
      /Rolled 6, needs 9 or less.*Rolled 15, needs 9 or less.*hits Gildenstern for 12\. Fortinbras gains tempo\./,
    );
    await expectPool(seat, "Gildenstern").toBe(24);
    await expectOrder(seat).toEqual(["Fortinbras", "Gildenstern"]);
    await expectRound(seat, 2);
    // Initiative, the hold and the exchange.
    expect(await cards(seat).count()).toBe(3);
  }

  test.each(["gm2", "gm"] as const)("case 11: with %s in a second tab, a blow lands once", async (second) => {
    const [gm, a, b] = await shared.seats("gm", "player1", "player2");
    const other = await shared.extraSeat(second);
    await untilAnswer(a, b);
    shared.table.faults.repeatSocket(2);
    shared.table.dice(...TWELVE);
    const before = shared.table.writes.length;
    await pick(b, "keep-roll");
    for (const seat of [gm, other, a, b]) await expectOneHit(seat);
    const written = shared.table.writes.slice(before).map(({ type }) => type);
    expect(written.sort()).toEqual(["Actor", "ChatMessage", "Combat"]);

    // Whichever tab is left takes over.
    await other.close();
    await pick(a, "hold");
    await expectText(row(b, "Fortinbras")).toContain("Held");
  });

  test.each(["Combat", "ChatMessage", "Actor"])("case 12: the GM drops out before the %s write", async (type) => {
    const [gm, a, b] = await shared.seats("gm", "player1", "player2");
    await untilAnswer(a, b);
    shared.table.dice(...TWELVE);
    const held = shared.table.faults.holdWrite(1, (write) => write.type === type);
    await pick(b, "keep-roll");
    await held.reached;
    await gm.close();
    held.fail();
    for (const seat of [a, b]) await expectText(bar(seat)).toContain("No GM is online, so the fight waits.");
    // Dice that were never committed were never shown, and are the only ones rolled again.
    if (type === "Combat") shared.table.dice(...TWELVE);
    const back = await shared.seat("gm");
    for (const seat of [back, a, b]) await expectOneHit(seat);
  });

  test("case 12: a write that fails is made again, once", async () => {
    const [gm, a, b] = await shared.seats("gm", "player1", "player2");
    await untilAnswer(a, b);
    shared.table.expectError(INJECTED);
    shared.table.faults.failWrite(1, ({ type }) => type === "Actor");
    shared.table.dice(...TWELVE);
    await pick(b, "keep-roll");
    for (const seat of [gm, a, b]) await expectOneHit(seat);
  });

  test("case 13: the roll, prompt, order and markers survive a reload and a closed world", async () => {
    const [gm, a, b] = await shared.seats("gm", "player1", "player2");
    await shared.fight([FORTINBRAS, GILDENSTERN], [5, 3]);
    shared.table.dice(6);
    await pick(a, "thrust");
    await expectText(option(bar(b), "parry")).toContain("stops");
    await expectText(option(bar(b), "decline")).toContain("takes");
    const shown = (seat: Page) => Promise.all([bar(seat), board(seat)].map(textOf));
    const before = await shown(b);
    expect(before.join()).toMatch(/Rolled 6, needs 9 or less.*Fortinbras Acted Dagger parry 11.*Gildenstern To answer/);
    await Promise.all([gm, a, b].map(reload));
    await expect.poll(() => shown(b)).toEqual(before);

    const nextWeek = await openTable({ generation: shared.generation, world: shared.table.save(), seed: 2 });
    await nextWeek.seat("gm");
    const returned = await nextWeek.seat("player2");
    await expect.poll(() => shown(returned)).toEqual(before);
    nextWeek.dice(8);
    await option(lastCard(returned), "double-blade-parry").click();
    await expectOrder(returned).toEqual(["Gildenstern", "Fortinbras"]);
  });

  test.each([
    ["the attacker's token", `fighter("Gildenstern").token`],
    ["the target's combatant", `fighter("Fortinbras")`],
    ["the attacker's actor", `fighter("Gildenstern").actor`],
    ["the attacker's weapon", `fighter("Gildenstern").actor.items.getName("Rapier")`],
    ["the card", "game.messages.contents.at(-1)"],
  ])("case 17: deleting %s cancels the pending attack, and the fight goes on", async (_what, document) => {
    const [gm, a, b] = await shared.seats("gm", "player1", "player2");
    await shared.fight([FORTINBRAS, GILDENSTERN, SERGEANT, { from: "tomoe", team: "players" }], [1, 9]);
    await bar(b).getByLabel("Target").selectOption({ label: "Fortinbras" });
    shared.table.dice(6);
    await pick(b, "thrust");
    await option(lastCard(a), "parry").waitFor();
    await run(gm, `await ${document}.delete()`);
    for (const seat of [gm, a, b]) {
      await expectText(lastCard(seat)).toContain("Cancelled");
      if (!document.includes("messages")) await expectText(lastCard(seat)).toContain("Gildenstern attacks Fortinbras");
    }
    await expect.poll(() => option(a.locator("body"), "parry").count()).toBe(0);
    const { step } = await ledgerOn(gm);
    await run(gm, "await game.combat.nextTurn()");
    await expectText(lastCard(a)).toContain("holds.");
    expect((await ledgerOn(gm)).step.serial).toBe(step.serial + 1);
  });

  test("case 17: deleting a bystander cancels nothing, and deleting the combat says so on the card", async () => {
    const [gm, a, b] = await shared.seats("gm", "player1", "player2");
    await shared.fight([FORTINBRAS, GILDENSTERN, SERGEANT], [1, 9]);
    shared.table.dice(6, 2);
    await pick(b, "thrust");
    await option(bar(a), "parry").waitFor();
    await run(gm, `await fighter("Sergeant").token.delete()`);
    await expectOrder(a).toEqual(["Gildenstern", "Fortinbras"]);
    await pick(a, "parry");
    await expectRound(a, 2);
    shared.table.dice(7);
    await pick(b, "thrust");
    await option(bar(a), "parry").waitFor();
    await run(gm, "await game.combat.delete()");
    await expectText(lastCard(a)).toContain("Cancelled: its combat is gone.");
    await expect.poll(() => bar(a).count()).toBe(0);
  });

  test("case 18: an edit on the token bar and the damage both count", async () => {
    const [gm, a, b] = await shared.seats("gm", "player1", "player2");
    await untilAnswer(a, b);
    await token(gm, "Gildenstern").click();
    await gm.getByLabel("Token bar").fill("-5");
    await gm.keyboard.press("Enter");
    await expectPool(b, "Gildenstern").toBe(31);
    shared.table.dice(...TWELVE);
    await pick(b, "keep-roll");
    await expectPool(a, "Gildenstern").toBe(19);
    await board(gm).getByRole("button", { name: "Undo" }).click();
    await expectPool(a, "Gildenstern").toBe(31);
  });

  test("case 21: each card acts on its own combat, whatever the GM is looking at", async () => {
    const [gm, a, b] = await shared.seats("gm", "player1", "player2");
    const first = await shared.fight([FORTINBRAS, { ...SERGEANT, name: "First" }], [1, 9]);
    shared.table.dice(5);
    await pick(gm, "thrust");
    await option(bar(a), "parry").waitFor();
    const second = await setUpFight(gm, [
      { ...GILDENSTERN, team: "players" },
      { ...SERGEANT, name: "Second" },
    ]);
    await expectText(board(gm).getByLabel("Which fight")).toMatch(/1\. .*First.*2\. .*Second/);
    await board(gm).getByLabel("Which fight").selectOption(second);
    shared.table.dice(1, 9);
    await board(gm).getByRole("button", { name: "Roll the teams" }).click();
    shared.table.dice(4);
    await pick(gm, "thrust");
    await option(bar(b), "parry").waitFor();
    await run(gm, `await (await Scene.create({ name: "Elsewhere" })).view()`);

    shared.table.dice(1, 1, 1, 1);
    await option(cards(a).filter({ hasText: "First attacks" }), "decline").click();
    await expectPool(b, "Fortinbras").toBe(31);
    await openTab(gm, "chat");
    shared.table.dice(2, 2, 2, 2);
    await option(cards(gm).filter({ hasText: "Second attacks" }), "decline").click();
    await expectPool(a, "Gildenstern").toBe(27);
    await cards(gm).filter({ hasText: "First attacks" }).getByRole("button", { name: "Undo" }).click();
    await expectPool(b, "Fortinbras").toBe(36);
    expect(await poolOf(b, "Gildenstern")).toBe(27);
    expect(await run(a, `return game.combats.get("${first}").combatant.name`)).toBe("First");
  });

  test("a player's edit, a fighter marked dead, cards that fail and a combat that takes no write stop nothing", async () => {
    const [gm, a, b] = await shared.seats("gm", "player1", "player2");
    await shared.fight(
      [{ ...FORTINBRAS, system: { tempo: { fatePoints: 1 } } }, GILDENSTERN, { ...SERGEANT, count: 2 }],
      [1, 9],
    );
    await run(gm, `await game.settings.set("tempo-fencing", "asideTimer", 0)`);

    // The parry fails, and its owner throws their weapons away during the offer of Fate.
    shared.table.dice(6, 20);
    await pick(b, "thrust");
    await pick(a, "dagger-parry");
    await option(bar(a), "keep-roll").waitFor();
    await run(
      a,
      `for (const item of fighter("Fortinbras").actor.items.filter(({ type }) => type === "weapon")) await item.delete()`,
    );
    shared.table.dice(4, 4, 4);
    await pick(a, "keep-roll");
    await expectPool(a, "Fortinbras").toBeLessThan(32);
    await expect
      .poll(() => board(gm).locator(".tempo-undo-hint").textContent())
      .toMatch(/^Takes back: Gildenstern attacks Fortinbras/);

    const acting = () => run(a, "return game.combat.combatant?.name");
    await expect.poll(acting).toBe("Sergeant 1");
    await run(gm, `await fighter("Sergeant 1").actor.toggleStatusEffect("dead", { active: true })`);
    await expect.poll(acting).toBe("Sergeant 2");

    shared.table.expectError(/outbox\.|No cards today|did not take revision/);
    await run(gm, `ChatMessage.create = () => Promise.reject(new Error("No cards today"))`);
    await run(gm, "await game.combat.nextTurn()");
    await expectText(notices(gm)).toContain("The fight goes on without it. The error: No cards today");
    await option(bar(b), "thrust").waitFor();

    await run(
      gm,
      `delete ChatMessage.create; globalThis.veto = Hooks.on("preUpdateCombat", () => false); void game.combat.endCombat()`,
    );
    await gm.locator(".dialog [data-action=keep]").click();
    await expect.poll(() => run(a, "return game.combats.size"), { timeout: 15_000 }).toBe(0);
    await expectText(notices(gm)).toContain("The fight was closed without its summary");
    await run(gm, `Hooks.off("preUpdateCombat", veto)`);
  });
});
