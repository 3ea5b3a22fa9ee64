import { expect, test } from "vitest";
import { axeInBothThemes, openTab, openTable, target } from "./harness/index.ts";
import {
  begin,
  board,
  cards,
  expectOrder,
  expectPool,
  expectText,
  lastCard,
  notices,
  pick,
  pickForRow,
  press,
  row,
  run,
  setUpFight,
} from "./support.ts";

test("the GM overrules by mouse, keyboard and macro, and names the victor after a flight", async () => {
  const table = await openTable({});
  const gm = await table.seat("gm", { viewport: { width: 1366, height: 650 } });
  await run(gm, `for (const combat of game.combats.contents) await combat.delete();`);
  await setUpFight(gm, [
    { from: "fortinbras", name: "Hero", owner: "player1", system: { tempo: { fate: { value: 0 } } } },
    { from: "gildenstern", name: "Villain", system: { tempo: { fate: { value: 0 } } } },
  ]);
  const ann = await table.seat("player1");
  const dialog = gm.locator("#tempo-overrule");
  const line = (name: RegExp) => dialog.getByRole("group", { name });
  const open = () => lastCard(gm).getByRole("button", { name: "Overrule" }).click();
  table.dice(10, 1);
  await begin(gm);
  await target(ann, "Villain");
  table.dice(5, 20, 2, 2, 2, 2);
  await pick(ann, "thrust");
  await expectPool(gm, "Villain").toBe(28);
  for (const seat of [gm, ann]) await openTab(seat, "chat");
  const posted = await cards(gm).count();

  await open();
  await dialog.waitFor();
  expect(await axeInBothThemes(gm, "#tempo-overrule")).toEqual([]);
  await press(line(/^Damage to Villain/), "Leave on 1");
  await expectPool(ann, "Villain").toBe(1);
  await expectText(lastCard(ann)).toMatch(/Hero hits Villain for 35\. The GM ruled that Villain is left standing\./);
  expect(await lastCard(ann).getByRole("button").count()).toBe(0);
  await lastCard(gm).getByRole("button", { name: "Undo" }).click();
  await expectPool(ann, "Villain").toBe(28);
  await expectText(lastCard(ann)).toMatch(/for 8\.$/);

  await gm.evaluate("document.activeElement.blur()");
  await gm.keyboard.press("o");
  const parry = line(/^Villain, .*parry/).getByRole("textbox");
  await parry.fill("21");
  await parry.press("Enter");
  await expectText(notices(gm)).toMatch(/1d20.*21/);
  await parry.fill("9");
  await parry.press("Enter");
  await expectPool(ann, "Villain").toBe(36);
  await expectOrder(ann).toEqual(["Villain", "Hero"]);

  await expectText(lastCard(gm)).toContain("gains tempo");
  table.dice(1, 1, 1, 1);
  await open();
  await press(line(/^Hero's attack on Villain/), "Make it hit");
  await expectPool(ann, "Villain").toBe(32);
  await run(gm, `await game.system.api.overrule({ damage: 10 })`);
  await expectPool(ann, "Villain").toBe(26);
  expect((await run(gm, `return game.system.api.exchange()`)).blows).toMatchObject([{ name: "Villain", damage: 10 }]);
  await expect(run(ann, `await game.system.api.overrule({ hit: false })`)).rejects.toThrow(/GM/);
  expect(await cards(ann).count()).toBe(posted);

  await pickForRow(ann, "Hero", "Yield");
  await expectText(row(gm, "Hero")).toContain("Yielded");
  await run(ann, `await game.system.api.leave(fighter("Hero"), null)`);
  await pickForRow(gm, "Villain", "Flee");
  await expectText(lastCard(ann)).toContain("Villain flees.");
  await expectText(board(ann)).toContain("Players hold the field");
  await pickForRow(gm, "Villain", "Hide");
  await board(gm).locator(".tempo-foot").getByRole("button", { name: "End the fight" }).click();
  await gm.getByLabel("Victor").selectOption({ label: "Villain" });
  await press(gm, "End, keeping wounds");
  await expectText(lastCard(ann)).toContain("Villain dealt 0, took 10 and fled. The GM names the victor: Villain.");
});
