import { expect, test } from "vitest";
import { withSharedTable, GILDENSTERN } from "../shared-table.ts";
import { board, expectText, lastCard, pick, run } from "../support.ts";

withSharedTable((shared) => {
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
