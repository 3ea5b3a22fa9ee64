import { expect, test } from "vitest";
import { withSharedTable, GILDENSTERN } from "../shared-table.ts";
import { board, expectOrder, expectPool, expectText, lastCard, pick, poolOf, row, run } from "../support.ts";

const hero = (from: string) => ({ from, name: "Hero", owner: "player1", system: { tempo: { fatePoints: 0 } } });

withSharedTable((shared) => {
  test("each catch is an answer that a Special adds to the prompt", async () => {
    const [gm, a, b] = await shared.seats("gm", "player1", "player2");
    await shared.fight([hero("fortinbras"), GILDENSTERN], [1, 9]);
    const catches = {
      bind: /binds/,
      "blade-grab": /traps Gildenstern's Rapier/,
      "blade-break": /breaks Gildenstern's Rapier/,
      "defensive-grapple": /seizes Gildenstern/,
    };
    await run(
      gm,
      `const packed = await game.packs.get("tempo-fencing.armoury").getDocuments();
       const wanted = packed.filter(({ system }) => system.ruleset === "tempo" && system.identifier in ${JSON.stringify(catches)});
       await game.actors.getName("Hero").createEmbeddedDocuments("Item", wanted.map((item) => item.toObject()));`,
    );
    for (const [move, told] of Object.entries(catches)) {
      shared.table.dice(2, 4);
      await pick(b, "thrust");
      await pick(a, move);
      await expectText(lastCard(gm)).toMatch(told);
      await board(gm).getByRole("button", { name: "Undo" }).click();
      await expectOrder(b).toEqual(["Gildenstern", "Hero"]);
    }
  });

  test("at close quarters, the off hand and the buckler strike", async () => {
    const [gm, a, b] = await shared.seats("gm", "player1", "player2");
    await shared.fight([hero("brother-anselm"), GILDENSTERN], [1, 9]);
    shared.table.dice(4);
    await pick(b, "close-in");
    await pick(a, "decline");
    await expectText(row(gm, "Hero")).toContain("Close quarters");
    shared.table.dice(2, 20, 1, 1);
    await pick(a, "shield-bash");
    await expectText(lastCard(gm)).toMatch(/Shield bash.*Hero hits Gildenstern/);
    await pick(a, "hold");
    shared.table.dice(2, 20, 2, 2, 2);
    await pick(b, "off-hand-attack");
    await expectText(lastCard(gm)).toMatch(/Off-hand attack.*Gildenstern hits Hero/);
  });

  test("a strike-parry's roll stands as its counter", async () => {
    const [gm, a, b] = await shared.seats("gm", "player1", "player2");
    await shared.fight([hero("tomoe"), GILDENSTERN], [1, 9]);
    // The attack, the parry, Gildenstern's guard, and the counter's damage.
    shared.table.dice(2, 6, 20, 1, 1, 1, 1);
    await pick(b, "thrust");
    await pick(a, "dagger-parry+strike-parry");
    await expectText(lastCard(gm)).toMatch(/Hero gains tempo.*Hero hits Gildenstern/);
    await expectOrder(b).toEqual(["Hero", "Gildenstern"]);
  });

  test("a stopping blow lands together with the attack", async () => {
    const [gm, a, b] = await shared.seats("gm", "player1", "player2");
    await shared.fight([hero("ulric"), GILDENSTERN], [1, 9]);
    const whole = await poolOf(gm, "Hero");
    // The attack and its damage, the counter, and Gildenstern's guard.
    shared.table.dice(2, 1, 1, 1, 1, 6, 20);
    await pick(b, "thrust");
    await pick(a, "parry+stopping-blow");
    await expectPool(b, "Gildenstern").toBeLessThan(36);
    await expectPool(b, "Hero").toBeLessThan(whole);
    expect(await lastCard(gm).innerText()).toMatch(/Hero hits Gildenstern/);
    await expectOrder(b).toEqual(["Hero", "Gildenstern"]);
  });

  test("a blade that breaks is marked on its item, through an undo and past the fight", async () => {
    const [gm, a, b] = await shared.seats("gm", "player1", "player2");
    await shared.fight([{ from: "fortinbras", owner: "player1" }, GILDENSTERN], [1, 9]);
    await run(
      gm,
      `const packed = await game.packs.get("tempo-fencing.armoury").getDocuments();
       const special = packed.find(({ system }) => system.identifier === "blade-break");
       await game.actors.getName("Fortinbras").createEmbeddedDocuments("Item", [special.toObject()]);
       window.victim = game.combat.combatants.getName("Gildenstern").actor;`,
    );
    const broken = () =>
      gm.evaluate(`victim.items.find(({ type, name }) => type + name === "weaponRapier").system.tempo.broken`);
    for (const undone of [true, false]) {
      shared.table.dice(2, 4);
      await pick(b, "thrust");
      await pick(a, "blade-break");
      await expectText(lastCard(gm)).toContain("breaks Gildenstern's Rapier");
      await expect.poll(broken).toBe(true);
      if (undone) await board(gm).getByRole("button", { name: "Undo" }).click();
      await expect.poll(broken).toBe(!undone);
    }
    await run(gm, "await game.combat.delete(); await victim.sheet.render(true)");
    await expectText(gm.locator(".application .broken")).toBe("Broken");
  });

  test("damage that version 0.1 kept on a Court fencer moves to the suit", async () => {
    const gm = await shared.seat("gm");
    await shared.placeTokens([{ from: "axeman" }], "court");
    const actor = "game.scenes.contents[0].tokens.contents[0].actor";
    await run(gm, `await ${actor}.update({ "system.court.armorDamage.value": 7 })`);
    await gm.reload();
    const stored = `window.game?.ready && [
      ${actor}.items.find(({ type }) => type === "armor").system.court.wear,
      ${actor}._source.system.court.armorDamage.value,
    ]`;
    await expect.poll(() => gm.evaluate(stored), { timeout: 15_000 }).toEqual([7, 0]);
  });
});
