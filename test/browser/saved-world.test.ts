import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { FORMAT } from "../../src/referee/ledger.ts";
import { GENERATIONS, USUAL_GENERATIONS, openTab, openTable } from "./harness/index.ts";
import {
  bar,
  begin,
  board,
  cards,
  expectOrder,
  expectPool,
  expectText,
  lastCard,
  notices,
  option,
  pick,
  row,
  run,
  setUpFight,
} from "./support.ts";

const FORMATS = Array.from({ length: FORMAT }, (_, index) => index + 1);
const saved = (format: number) =>
  readFileSync(new URL(`../fixtures/world-format-${format}.json`, import.meta.url), "utf8");

describe.each(GENERATIONS)("V%i", (generation) => {
  // A format is read alike in both versions, so the oldest stands for all on V13.
  const formats = USUAL_GENERATIONS.includes(generation) ? FORMATS : [1];
  test.each(formats)("a world saved in mid-exchange in format %i opens, and the fight goes on", async (format) => {
    const table = await openTable({ generation, world: JSON.parse(saved(format)) });
    const [gm, a] = [await table.seat("gm"), await table.seat("player1")];
    await expectOrder(a).toEqual(["Ruffian 2", "Gildenstern", "Isabeau", "Ruffian 1"]);
    for (const shown of ["To answer", "33/40", "Fate 1"]) await expectText(row(a, "Isabeau")).toContain(shown);
    await expectText(row(a, "Gildenstern")).toContain("Weapon trapped");
    await expectText(cards(a)).toContain("Isabeau traps Gildenstern's Rapier.");
    await expectText(lastCard(a)).toContain("Rolled 6, needs 8 or less");

    expect(await run(a, `return game.settings.get("tempo-fencing", "tables").tempo`)).toEqual({ lightBatons: true });

    table.dice(1, 2, 3);
    await option(lastCard(a), "decline").click();
    await expectPool(gm, "Isabeau").toBe(27);
    table.dice(10, 4);
    await pick(gm, "escape-trap");
    await expectText(lastCard(a)).toContain("Gildenstern pulls the weapon free.");
    await expectText(bar(a)).toContain("Isabeau, your phase");
    expect(await bar(a).getByLabel("Guard").inputValue()).toBe("void");

    // Undo reaches back to before the save.
    for (let count = 0; count < 7; count++) await run(gm, "await game.combat.previousTurn()");
    await expectPool(a, "Ruffian 1").toBe(1);
    await expectPool(a, "Isabeau").toBe(40);
    await expectPool(a, "Isabeau", "tempo.fate").toBe(2);
  });
});

describe.each(USUAL_GENERATIONS)("V%i", (generation) => {
  test("what a newer version saved is refused with the reason, and left as it is", async () => {
    const world = JSON.parse(saved(FORMAT).replaceAll(/(\\?"format\\?":)\d+/g, `$1${FORMAT + 1}`));
    const table = await openTable({ generation, world });
    const kept = () =>
      JSON.stringify(["actors", "combats", "messages"].map((name) => table.save()[name].slice(0, world[name].length)));
    const before = kept();
    const gm = await table.seat("gm");
    const newer = "saved by a newer version of the system";
    await expectText(notices(gm)).toContain(newer);
    await expectText(gm.locator("#sidebar .chat-message").last()).toContain(newer);
    await expectText(gm.locator("#sidebar #chat")).toContain("Isabeau traps Gildenstern's Rapier.");
    await openTab(gm, "combat");
    await expectText(board(gm)).toContain(newer);
    await run(gm, `await game.actors.getName("Isabeau").sheet.render({ force: true })`);
    await expectText(gm.locator(".tempo-fencer")).toContain(newer);
    await gm.getByRole("button", { name: "Close Window" }).click();
    for (const [attempt, what] of [
      [`isabeau.update({ "system.tempo.attack": 3 })`, "Isabeau"],
      [`isabeau.items.getName("Rapier").update({ name: "Stick" })`, "Rapier"],
      ["Actor.create(isabeau.toObject())", "Isabeau"],
      ["game.combat.startCombat()", "This combat"],
      ["game.combat.nextTurn()", "This combat"],
      ["game.combat.endCombat()", "This combat"],
    ]) {
      const told = await run(
        gm,
        `const [isabeau, notices] = [game.actors.getName("Isabeau"), document.querySelector("#notifications")];
        notices.replaceChildren();
        await ${attempt};
        return notices.textContent`,
      );
      expect(told).toContain(`${what} was ${newer}`);
    }
    expect(kept()).toBe(before);
    expect(table.save().actors).toHaveLength(3);

    await openTab(gm, "settings");
    await gm.locator("#sidebar #settings").getByRole("button", { name: "Edit" }).click();
    await gm.getByLabel("Lighter batons").click();
    await expectText(notices(gm)).toContain(`These options were ${newer}`);
    await expect.poll(() => gm.getByLabel("Lighter batons").isChecked()).toBe(false);
    await gm.getByRole("button", { name: "Close Window" }).click();
    await openTab(gm, "combat");

    // The rest of the world still works.
    const combat = await setUpFight(gm, [{ from: "fortinbras", team: "players" }, { from: "sergeant" }]);
    await board(gm).getByLabel("Which fight").selectOption(combat);
    await begin(gm);
  });
});
