import { expect, test } from "vitest";
import { withSharedTable, FORTINBRAS, SERGEANT } from "./shared-table.ts";
import { board, expectText, row } from "./support.ts";

withSharedTable((shared) => {
  test("the tracker redraws a row that has changed, or that a module has added to", async () => {
    const [gm] = await shared.seats("gm");
    await shared.fight([FORTINBRAS, SERGEANT], [1, 10]);
    const wound = async (value: number) => {
      await gm.evaluate(`game.actors.getName("Sergeant").update({ "system.tempo.hp.value": ${value} })`);
      await expectText(row(gm, "Sergeant")).toContain(`${value}/27`);
    };
    const below = row(gm, "Fortinbras").locator("[data-action=menu]");
    await below.focus();
    await wound(20);
    expect(await below.evaluate((button) => button === document.activeElement)).toBe(true);
    await expectText(row(gm, "Fortinbras")).toContain("36/36");
    const hook = await gm.evaluate(`Hooks.on("renderCombatTracker", (_, html) => {
      for (const row of html.querySelectorAll(".combatant")) row.append(document.createElement("aside"));
    })`);
    for (const value of [19, 18, 17]) await wound(value);
    expect(await board(gm).locator("aside").count()).toBe(2);
    await gm.evaluate(`Hooks.off("renderCombatTracker", ${Number(hook)})`);
  });

  test("a row's menu replaces core's, and works by right click and by keyboard", async () => {
    const [gm] = await shared.seats("gm");
    await shared.fight([FORTINBRAS, SERGEANT], [1, 10]);
    const entries = gm.locator("#context-menu .context-item");
    await row(gm, "Sergeant").click({ button: "right" });
    const labels = [
      "Orders and options…",
      "Hide",
      "Mark as defeated",
      "Flee",
      "Yield",
      "Mark as taken",
      "Remove from the fight",
    ];
    expect(await entries.allTextContents()).toEqual(labels);
    await entries.getByText("Hide").click();
    await row(gm, "Sergeant").getByRole("img", { name: "Hidden" }).waitFor();
    await row(gm, "Sergeant").locator("[data-action=menu]").press("Enter");
    await gm.locator("#context-menu :focus").press("ArrowDown");
    await expectText(gm.locator("#context-menu :focus")).toBe("Reveal");
    await gm.keyboard.press("Enter");
    await row(gm, "Sergeant").getByRole("img", { name: "Hidden" }).waitFor({ state: "detached" });
    expect(await row(gm, "Sergeant").locator("[data-action=menu]:focus").count()).toBe(1);
  });
});
