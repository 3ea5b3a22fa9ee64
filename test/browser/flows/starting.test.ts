import { expect, test } from "vitest";
import { withSharedTable, FORTINBRAS, GILDENSTERN, ruffians, SERGEANT } from "../shared-table.ts";
import { GENERATIONS, openTab, target, token } from "../harness/index.ts";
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
  openFencer,
  openOptions,
  option,
  pick,
  row,
  run,
  setUpFight,
  textOf,
  useTool,
} from "../support.ts";

withSharedTable((shared) => {
  test("with the canvas off and no scene, a fight is set up, fought with real dice and ended", async () => {
    const [setter] = await shared.seats("gm");
    await setUpFight(setter, [FORTINBRAS, ruffians(1)]);
    await run(setter, "await game.combat.delete(); await Scene.deleteDocuments(game.scenes.map(({ id }) => id))");
    await setter.close();
    const gm = await shared.extraSeat("gm", { canvas: false });
    const a = await shared.extraSeat("player1", { canvas: false });
    await openTab(a, "settings");
    await a.getByLabel("Roll dice by hand").check();
    await openTab(gm, "combat");
    await board(gm).getByRole("button", { name: "Add fighters" }).click();
    const enrol = gm.locator("#tempo-add-fighters");
    await enrol.getByLabel("Fortinbras").check();
    await enrol.getByLabel("Ruffian").fill("2");
    await enrol.getByRole("button", { name: "Add these" }).click();
    await expectOrder(a).toEqual(["Fortinbras", "Ruffian ×2"]);
    shared.table.dice(9, 1);
    await board(gm).getByRole("button", { name: "Roll the teams" }).click();

    await pick(a, "thrust");
    await a.locator("#tempo-target").getByRole("button", { name: "Ruffian 2" }).click();
    await expectText(bar(a)).toContain("Fortinbras, roll 1d20 and type the total");
    const total = bar(a).getByRole("textbox", { name: "The total" });
    await total.fill("21");
    await total.press("Enter");
    await expectText(notices(a)).toContain("1d20 cannot come to 21.");
    shared.table.dice(15);
    await total.fill("4");
    await total.press("Enter");
    await expectText(bar(a)).toContain("roll 4d6");
    shared.table.dice(1, 1, 1, 1);
    await bar(a).getByRole("button", { name: "Roll for me" }).click();
    await expectText(lastCard(gm)).toMatch(/Rolled 4, needs 9 or less.*Ruffian 2 falls/);
    await expectText(row(a, "Ruffian ×2")).toContain("1 ready, 1 down");

    await useTool(gm, "End the fight");
    await gm.getByRole("button", { name: "End, keeping wounds" }).click();
    await expectText(lastCard(a)).toContain("Ruffian 2 dealt 0, took");
    await expectText(board(a).locator("h2")).toBe("No fight");
    await expectPool(gm, "Ruffian").toBe(1);
  });

  test("an attack with no combat offers the GM one, and with no GM the player is told", async () => {
    const [gm, a] = await shared.seats("gm", "player1");
    await setUpFight(gm, [FORTINBRAS, SERGEANT]);
    await run(gm, "await game.combat.delete()");
    await expectText(board(a).locator("h2")).toBe("No fight");
    await target(a, "Sergeant");
    const sheet = await openFencer(a, "Fortinbras");
    await option(sheet, "thrust").click();
    await expectText(notices(a)).toContain("the GM has been offered one");
    await expectText(gm.locator("#tempo-confirm")).toContain("Fortinbras wants to attack Sergeant");
    shared.table.dice(9, 1);
    await gm.locator("#tempo-confirm").getByRole("button", { name: "Roll the teams" }).click();
    await expectOrder(a).toEqual(["Fortinbras", "Sergeant"]);
    await expectText(sheet).toContain("Fortinbras, your phase");

    await gm.close();
    await expectText(board(a)).toContain("No GM is online, so the fight waits.");
    await option(sheet, "thrust").click();
    await expectText(notices(a)).toContain("No GM is online");
    const back = await shared.seat("gm");
    shared.table.dice(5, 15, 2, 2, 2, 2);
    await option(sheet, "thrust").click();
    await expectPool(back, "Sergeant").toBe(21);
  });

  test("a picker, a modifier, the remembered guard, the hotbar and the number keys", async () => {
    const [gm, a] = await shared.seats("gm", "player1");
    await shared.fight([FORTINBRAS, SERGEANT, { ...SERGEANT, name: "Corporal" }], [9, 1]);
    const sheet = await openFencer(a, "Fortinbras");
    await sheet.getByLabel("Guard").selectOption("parry");
    await option(sheet, "cut").click({ modifiers: ["Shift"] });
    await a.locator("#tempo-target").getByRole("button", { name: "Corporal" }).click();
    await a.locator("#tempo-modifier input").fill("+4");
    shared.table.dice(12, 15, 1, 1, 1, 1);
    await a.keyboard.press("Enter");
    await expectText(lastCard(gm)).toMatch(/attacks Corporal.*Rolled 12, needs 13 or less/);
    await expectText(row(gm, "Fortinbras")).toContain("Acted Parry 10");
    await pick(gm, "hold");
    await expectRound(a, 2);

    await sheet.locator("[data-drags-move=thrust]").dragTo(a.locator("#hotbar [data-slot='1']"));
    await a.locator("#hotbar").getByLabel("Slot 1: Thrust (Fortinbras)").waitFor();
    await option(sheet, "thrust").focus();
    shared.table.dice(19);
    await a.keyboard.press("1");
    await expectText(lastCard(gm)).toMatch(/attacks Corporal.*Rolled 19, needs 9 or less/);
    await expectText(row(gm, "Fortinbras")).toContain("Acted Parry 10");

    // While he is asked, the same key is his answer. Chat is closed.
    await openTab(a, "actors");
    shared.table.dice(5);
    await pick(gm, "thrust");
    await expectText(bar(a).locator("[data-key='1']")).toContain("Parry");
    shared.table.dice(3);
    await a.keyboard.press("1");
    await expectText(lastCard(gm)).toMatch(/Rolled 5, needs 9 or less.*Rolled 3, needs 10 or less.*parries\./);
    expect(await textOf(notices(a))).toBe("");
  });

  test("teams are edited before the roll, ties are put in order, and a swap slides the two rows", async () => {
    const [gm, a, b] = await shared.seats("gm", "player1", "player2");
    await setUpFight(gm, [FORTINBRAS, GILDENSTERN, { ...SERGEANT, system: { tempo: { initiative: 2 } } }]);
    await row(gm, "Gildenstern").getByLabel("Team").selectOption("players");
    await expectText(row(a, "Gildenstern")).toContain("Players");
    shared.table.dice(4, 4);
    await board(gm).getByRole("button", { name: "Roll the teams" }).click();
    await expectRound(a, 1);
    await expectOrder(a).toEqual(["Fortinbras", "Gildenstern", "Sergeant"]);
    await expectText(board(a)).toContain("Ties can be dragged into order");

    for (const seat of [a, b]) await openTab(seat, "combat");
    await row(b, "Gildenstern").dragTo(row(b, "Fortinbras"));
    await expectOrder(a).toEqual(["Gildenstern", "Fortinbras", "Sergeant"]);
    await row(a, "Fortinbras").locator(".tempo-grip").press("ArrowDown");
    await expectText(notices(a)).toContain("Players can only settle ties within their team");
    await row(a, "Fortinbras").locator(".tempo-grip").press("ArrowUp");
    await expectOrder(b).toEqual(["Fortinbras", "Gildenstern", "Sergeant"]);

    await run(
      b,
      `globalThis.slid = [];
      for (const row of document.querySelectorAll("#sidebar .tempo-fighter"))
        row.animate = ([from]) => slid.push([row.querySelector(".name").textContent.trim(), Math.sign(parseFloat(from.transform.slice(11)))]);`,
    );
    shared.table.dice(2, 8);
    await pick(a, "thrust");
    await expectOrder(b).toEqual(["Sergeant", "Gildenstern", "Fortinbras"]);
    expect(await run(b, "return slid")).toEqual([
      ["Sergeant", 1],
      ["Fortinbras", -1],
    ]);
    expect(await board(b).locator(".tempo-grip").count()).toBe(0);

    // The GM may still put anyone anywhere.
    await row(gm, "Fortinbras").dragTo(row(gm, "Sergeant"));
    await expectOrder(a).toEqual(["Fortinbras", "Sergeant", "Gildenstern"]);
    await board(gm).getByRole("button", { name: "Undo" }).click();
    await expectOrder(a).toEqual(["Sergeant", "Gildenstern", "Fortinbras"]);
  });

  test("on a grid leaving reach offers a free attack, and the map can be turned off", async () => {
    const [gm, a, b] = await shared.seats("gm", "player1", "player2");
    const roles = [
      { ...FORTINBRAS, at: [3, 3] },
      { ...GILDENSTERN, at: [4, 4] },
      { ...SERGEANT, at: [3, 1] },
    ];
    await shared.fight(roles as never, [9, 1], { grid: true });
    await target(a, "Gildenstern");
    const step = async (key: string, y: number) => {
      await token(a, "Fortinbras").click();
      await a.keyboard.press(key);
      await expect.poll(() => run(gm, `return fighter("Fortinbras").token.y`)).toBe(y);
    };
    await step("ArrowDown", 400);
    await step("ArrowUp", 300);
    await expectText(bar(b)).toContain("Fortinbras is leaving your reach. Strike?");
    shared.table.dice(5, 1, 1, 1, 1);
    await pick(b, "thrust");
    await pick(a, "decline");
    await expectText(lastCard(a)).toMatch(/Gildenstern strikes as Fortinbras leaves.*for 4\./);
    await expectText(board(a).locator(".state")).toBe("To act Ready Ready");

    // He has had his one free attack of the round.
    await step("ArrowDown", 400);
    shared.table.dice(19);
    await pick(a, "thrust");
    await expectText(lastCard(a)).toContain("Fortinbras misses.");
    await step("ArrowUp", 300);
    await pick(b, "hold");
    shared.table.dice(19);
    await pick(gm, "thrust");
    await expectText(lastCard(a)).toContain("Sergeant misses.");

    await useTool(gm, "This fight's options");
    await gm.getByLabel("Use the map").uncheck();
    await expect.poll(async () => (await ledgerOn(a)).board.scene.reach).toBe(false);
    shared.table.dice(20);
    await pick(a, "thrust");
    await expectText(lastCard(a)).toContain("Rolled 20, needs 9 or less");
  });

  test("standing orders answer for a player, and so does a timer, which stops while the game is paused", async () => {
    const [gm, a, b] = await shared.seats("gm", "player1", "player2");
    await shared.fight([FORTINBRAS, GILDENSTERN], [1, 9]);
    const options = await openOptions(a, "Fortinbras");
    await options.getByLabel("Standing orders").selectOption("plain");
    await expect.poll(() => run(gm, `return fighter("Fortinbras").actor.system.orders`)).toBe("plain");
    shared.table.dice(6, 2);
    await pick(b, "thrust");
    await expectText(lastCard(b)).toMatch(/Double-blade parry Rolled 2, needs 13 or less/);

    await options.getByLabel("Standing orders").selectOption("ask");
    await expect.poll(() => run(gm, `return fighter("Fortinbras").actor.system.orders`)).toBe("ask");
    await run(gm, `await game.settings.set("tempo-fencing", "timer", 120)`);
    await gm.clock.install();
    shared.table.dice(7);
    await pick(b, "thrust");
    await bar(a).locator(".tempo-timer").waitFor({ state: "attached" });
    await gm.getByRole("button", { name: "Pause" }).click();
    await bar(a).locator(".tempo-timer").waitFor({ state: "detached" });
    await gm.clock.fastForward(600_000);
    await gm.getByRole("button", { name: "Pause" }).click();
    await bar(a).locator(".tempo-timer").waitFor({ state: "attached" });
    await expectText(row(gm, "Fortinbras")).toContain("To answer");
    shared.table.dice(3);
    await gm.clock.fastForward(120_000);
    await expectText(lastCard(b)).toMatch(/Rolled 7, needs 13 or less.*Double-blade parry Rolled 3, needs 13 or less/);
    expect(await cards(b).count()).toBe(3);

    // An offer of a Fate Point lapses by itself, so it holds nobody up.
    await run(gm, `await fighter("Gildenstern").actor.update({ "system.tempo.fatePoints": 1 })`);
    shared.table.dice(20);
    await pick(b, "thrust");
    await expectText(lastCard(a)).toContain("Rolled 20, needs 13 or less");
    await gm.clock.fastForward(8000);
    await expectText(lastCard(a)).toContain("Gildenstern misses.");
    await expectPool(a, "Gildenstern", "tempo.fate").toBe(1);
    await gm.close();
  });
});

withSharedTable((shared) => {
  test("outside a fight a move is rolled on its own, with a modifier, in the roller's mode", async () => {
    const [gm, a, b] = await shared.seats("gm", "player1", "player2");
    await setUpFight(gm, [FORTINBRAS]);
    await run(gm, "await game.combat.delete()");
    const sheet = await openFencer(a, "Fortinbras");
    await expectText(option(sheet, "dagger-parry")).toMatch(/Dagger parry 11 Base defense 10, .* \+1/);
    await sheet.locator("details.refused summary").click();
    await expectText(option(sheet, "pommel")).toContain("Needs close quarters");
    await option(sheet, "pommel").click({ force: true });
    await expectText(notices(a)).toContain("Needs close quarters");

    shared.table.dice(5, 1, 2, 3, 4);
    await option(sheet, "thrust").click();
    await expectText(lastCard(b)).toMatch(/Fortinbras: Thrust.*Rolled 5, needs 9 or less.*Rolled 10 on 4d6/);

    await option(sheet, "parry").click({ modifiers: ["Shift"] });
    const modifier = a.locator("#tempo-modifier input");
    await modifier.fill("2,5");
    await modifier.press("Enter");
    await expectText(notices(a)).toContain('Modifier must be a whole number, and "2,5" is not one.');
    shared.table.dice(8);
    await modifier.fill("-3");
    await modifier.press("Enter");
    await expectText(lastCard(b)).toContain("Rolled 8, needs 7 or less fails");

    for (const [label, roll, seesOwn] of [
      ["Private GM Roll", 6, true],
      ["Blind GM Roll", 7, false],
    ] as const) {
      await a.getByLabel("Roll mode").selectOption({ label });
      shared.table.dice(roll);
      await option(sheet, "void").click();
      await expectText(lastCard(gm)).toContain(`Rolled ${roll}, needs 8 or less`);
      const count = await run(gm, "return game.messages.size");
      for (const seat of [a, b]) await expect.poll(() => seat.locator("#sidebar .chat-message").count()).toBe(count);
      expect((await textOf(a.locator("#sidebar #chat"))).includes(`Rolled ${roll}, needs 8 or less`)).toBe(seesOwn);
      expect(await textOf(b.locator("#sidebar #chat"))).not.toContain(`Rolled ${roll}, needs 8 or less`);
    }
    await a.getByLabel("Roll mode").selectOption({ label: "Public Roll" });
  });
}, GENERATIONS);
