import { expect, test } from "vitest";
import { withSharedTable, FORTINBRAS, GILDENSTERN, ruffians, SERGEANT } from "../shared-table.ts";
import { openTab, target, token, userIdOf } from "../harness/index.ts";
import {
  ask,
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
  poolOf,
  row,
  run,
} from "../support.ts";

const ISABEAU = { from: "isabeau", name: "Isabeau", owner: "player1", system: { tempo: { fatePoints: 0 } } };

withSharedTable((shared) => {
  test("case 6: a double click on Parry rolls once, and the second mook meets Void's rating", async () => {
    const [gm, a] = await shared.seats("gm", "player1");
    const asked = { ...FORTINBRAS, system: { tempo: { fatePoints: 1 } } };
    await shared.fight([asked, ruffians(2)], [1, 9]);
    await run(gm, `await game.settings.set("tempo-fencing", "asideTimer", 0)`);
    shared.table.dice(7, 3, 6, 9);
    await board(gm).getByRole("button", { name: "Play the NPCs" }).click();
    await option(bar(a), "parry").click();
    await option(bar(a), "spend-fate").waitFor();
    const { revision } = await ledgerOn(gm);
    // A slow double click: the next prompt has come up under the pointer before the second half.
    await option(bar(a), "spend-fate").hover();
    await a.mouse.down({ clickCount: 2 });
    await a.mouse.up({ clickCount: 2 });
    await expectText(lastCard(a)).toMatch(
      /Rolled 7, needs 8 or less.*Rolled 3, needs 10 or less.*Rolled 6, needs 8 or less.*Rolled 9, needs 8 or less/,
    );
    expect((await ledgerOn(gm)).revision).toBe(revision);
    shared.table.dice(1, 1, 1);
    await pick(a, "keep-roll");
    await expectPool(a, "Fortinbras").toBe(33);
    expect(await poolOf(a, "Fortinbras", "tempo.fate")).toBe(1);
  });

  test("case 10: only the mook who is hit falls, and the sidebar's actor is untouched", async () => {
    const [gm, a] = await shared.seats("gm", "player1");
    await shared.fight([FORTINBRAS, ruffians(12)], [9, 1]);
    const sidebarActor = () => run(gm, `return game.actors.getName("Ruffian").toObject()`);
    const before = await sidebarActor();
    await target(a, "Ruffian 7");
    shared.table.dice(5, 15, 1, 1, 1, 1);
    await pick(a, "thrust");
    await expectText(lastCard(a)).toContain("Ruffian 7 falls");
    await token(a, "Ruffian 7").getByAltText("Down").waitFor({ state: "attached" });
    const down = `return game.combat.combatants.filter(({ actor }) => actor.system.tempo.hp.value === 0).map(({ name }) => name)`;
    expect(await run(gm, down)).toEqual(["Ruffian 7"]);
    expect(await a.locator("#board").getByAltText("Down").count()).toBe(1);
    await expectText(row(a, "Ruffian ×12")).toContain("11 ready, 1 down");
    expect(await sidebarActor()).toEqual(before);
  });

  test("case 1: a player parries another's thrust from their own seat, with no click from the GM", async () => {
    const [gm, a, b] = await shared.seats("gm", "player1", "player2");
    await shared.fight([FORTINBRAS, GILDENSTERN], [5, 3]);
    shared.table.dice(6, 4);
    await pick(a, "thrust");
    await expectText(lastCard(b)).toContain("Rolled 6, needs 9 or less");
    expect(await bar(gm).count()).toBe(0);
    await option(lastCard(b), "parry").click();
    for (const seat of [gm, a, b]) await expectText(lastCard(seat)).toContain("Gildenstern parries.");
    expect(await poolOf(b, "Gildenstern")).toBe(36);
  });

  test("case 2: declining a miss keeps the action, and the surprised and the fallen get no defence", async () => {
    const [gm, a, b] = await shared.seats("gm", "player1", "player2");
    await shared.fight([FORTINBRAS, { ...GILDENSTERN, name: "Rosencrantz" }, SERGEANT], [3, 6]);
    await expectOrder(gm).toEqual(["Rosencrantz", "Sergeant", "Fortinbras"]);
    shared.table.dice(19);
    await pick(b, "thrust");
    // No roll can beat a 19, so there is nothing to ask.
    await expectText(lastCard(a)).toContain("Rosencrantz misses.");
    shared.table.dice(10);
    await pick(gm, "thrust");
    await expectText(option(bar(a), "decline")).toContain("keeps your action");
    await pick(a, "decline");
    await expectText(row(a, "Fortinbras")).toContain("To act");

    await target(a, "Sergeant");
    await pick(a, "hold");
    await expectRound(gm, 2);
    await (await openOptions(gm, "Fortinbras")).getByLabel("Surprised").check();
    await expectText(row(a, "Fortinbras")).toContain("Surprised");
    shared.table.dice(5, 1, 1, 1, 1);
    await pick(b, "thrust");
    await expectText(lastCard(a)).toContain("Rosencrantz hits Fortinbras for 4.");

    await run(gm, `await fighter("Sergeant").actor.update({ "system.tempo.hp.value": 0 })`);
    await expectText(row(a, "Sergeant")).toContain("Down");
    await expect(
      run(a, `await game.system.api.attack(fighter("Fortinbras"), "cut", { target: fighter("Sergeant") })`),
    ).rejects.toThrow("Sergeant is out of the fight.");
  });

  test("case 4: readying a dagger or rolling something else opens and answers nothing", async () => {
    const [gm, a, b] = await shared.seats("gm", "player1", "player2");
    await shared.fight([ISABEAU, GILDENSTERN], [5, 3]);
    await target(a, "Gildenstern");
    const sheet = await openFencer(a, "Isabeau");
    await sheet.getByRole("button", { name: /^Ready Dagger in the off hand/ }).press("Enter");
    await expectText(lastCard(b)).toContain("Isabeau readies a weapon (Dagger).");
    await expectText(sheet.locator(".hand").last()).toContain("Dagger");
    await expectText(row(b, "Gildenstern")).toContain("To act");

    shared.table.dice(19);
    await pick(b, "thrust");
    await expectRound(gm, 2);
    shared.table.dice(5);
    await option(sheet, "thrust").click();
    await option(bar(b), "parry").waitFor();
    const { revision } = await ledgerOn(gm);
    shared.table.dice(2);
    await b.getByLabel("Chat message", { exact: true }).fill("/r 1d20");
    await b.keyboard.press("Enter");
    await expect.poll(() => run(gm, "return game.messages.contents.at(-1).rolls[0]?.total")).toBe(2);
    expect((await ledgerOn(gm)).revision).toBe(revision);
    await expectText(row(gm, "Gildenstern")).toContain("To answer");
  });

  test("case 5: a parry-riposte counters at -2 against the guard, on one card, and is not countered", async () => {
    const [, a, b] = await shared.seats("gm", "player1", "player2");
    const malvern = { from: "captain-malvern", name: "Malvern", owner: "player2", team: "foes" } as const;
    await shared.fight([ISABEAU, { ...malvern, system: { tempo: { fatePoints: 0 } } }], [1, 9]);
    await expectText(cards(a)).toContain("Initiative");
    shared.table.dice(8, 4, 6, 17, 2, 2, 2, 2);
    await pick(b, "cut");
    await pick(a, "parry+parry-riposte");
    // Her thrust is 12, and his guard is the dagger's 13. He knows the riposte too, and is not asked.
    await expectText(lastCard(b)).toMatch(
      /Rolled 8, needs 14 or less.*Rolled 4, needs 12 or less.*Rolled 6, needs 10 or less.*Rolled 17, needs 13 or less.*Isabeau hits Malvern for 6/,
    );
    await expectRound(b, 2);
    expect(await cards(b).count()).toBe(2);
  });

  test("cases 7, 8 and 9: a swap, a parry before one's phase, and the turn of the round", async () => {
    const [gm, c, a] = await shared.seats("gm", "player1", "player2");
    await shared.fight(
      [
        { ...FORTINBRAS, name: "C" },
        { ...GILDENSTERN, name: "A" },
        { ...SERGEANT, name: "B" },
      ],
      [1, 6],
    );
    await expectOrder(c).toEqual(["A", "B", "C"]);
    shared.table.dice(3, 9);
    await pick(a, "thrust");
    await pick(c, "parry");
    for (const seat of [gm, a, c]) {
      await expectOrder(seat).toEqual(["C", "B", "A"]);
      await expectText(row(seat, "C")).toMatch(/^8 C Acted/);
      await expectText(row(seat, "A")).toMatch(/^3 A Acted/);
      await expectText(board(seat).locator("[aria-current] .name")).toBe("B");
      expect(await run(seat, "return [game.combat.turns.map(({ name }) => name), game.combat.combatant.name]")).toEqual(
        [["C", "B", "A"], "B"],
      );
    }
    await pick(gm, "hold");
    await expectRound(c, 2);

    // B parries before his phase, which is then skipped; a player's click ends the round.
    await target(c, "B");
    shared.table.dice(5, 2);
    await pick(c, "thrust");
    await expectText(row(c, "B")).toContain("Acted");
    await expectText(row(c, "A")).toContain("To act");
    await pick(a, "hold");
    for (const seat of [gm, a, c]) {
      await expectRound(seat, 3);
      await expectText(board(seat).locator(".state")).toBe("To act Ready Ready");
      expect(await board(seat).locator(".figure").count()).toBe(0);
      expect(await run(seat, "return [game.combat.round, game.combat.turn]")).toEqual([3, 0]);
    }
  });

  test("case 3: only the target's owners and the GM get controls, and anyone else is refused", async () => {
    const [gm, a, b, c, d] = await shared.seats("gm", "player1", "player2", "player3", "player4");
    const friends = [
      { from: "tomoe", owner: "player3" },
      { from: "ulric", owner: "player4" },
    ];
    const combat = await shared.fight([FORTINBRAS, GILDENSTERN, ...friends], [1, 9]);
    await run(gm, `await game.actors.getName("Fortinbras").update({ "ownership.${userIdOf("player4")}": 3 })`);
    await target(b, "Fortinbras");
    shared.table.dice(6);
    await pick(b, "thrust");
    await openTab(gm, "chat");
    for (const seat of [gm, a, d]) await option(lastCard(seat), "parry").waitFor();
    for (const seat of [b, c]) {
      await expectText(lastCard(seat)).toContain("Waiting for Fortinbras.");
      expect(await seat.locator("[data-option]").count()).toBe(0);
    }

    const { revision, step } = await ledgerOn(gm);
    const fighter = await run(c, `return fighter("Fortinbras").id`);
    const answer = { type: "answer", moment: `${step.serial}.2`, fighter, answer: { option: "decline" } };
    expect(await ask(c, combat, answer)).toBe("refusal.notYours");
    expect(await ask(c, combat, { type: "undo", revision })).toBe("refusal.gmOnly");
    expect(await ask(a, combat, { ...answer, moment: "1.0" })).toBe("refusal.stale");
    expect(await ask(a, combat, { ...answer, answer: 7 })).toBe("refusal.malformed");
    await run(c, `await game.system.api.use(fighter("Fortinbras"), "parry")`);
    await expectText(notices(c)).toContain("You do not control that fighter.");
    expect((await ledgerOn(gm)).revision).toBe(revision);

    // The GM answers for a player who has stepped away.
    shared.table.dice(2);
    await option(lastCard(gm), "parry").click();
    await expectText(lastCard(a)).toContain("Fortinbras parries.");
  });
});
