import { expect, test } from "vitest";
import { fightItOut } from "./duel.ts";
import { openTab, openTable } from "./harness/index.ts";
import { expectText, lastCard, openOptions, row, run, useTool } from "./support.ts";

test("one tab spars against the master, for that fight only", async () => {
  const table = await openTable({ generation: 14 });
  const gm = await table.seat("gm");
  // A short fight will do.
  await run(gm, `for (const actor of game.actors) await actor.update({ "system.tempo.hp.value": 16 })`);
  const orders = (await openOptions(gm, "Gildenstern")).getByLabel("Standing orders");
  expect(await orders.locator("option").allTextContents()).toEqual(
    expect.arrayContaining(["Plain", "Cautious", "Reckless", "Master"]),
  );
  await gm.keyboard.press("Escape");
  await useTool(gm, "Spar: the master plays the foes");
  await expectText(row(gm, "Gildenstern")).toContain("Auto: Master");
  const asked = new Set<string>();
  await gm.exposeFunction("noteAsked", (title: string) => asked.add(title.split(/\W/)[0]));
  await gm.evaluate(`document.addEventListener("click", ({ target }) =>
    noteAsked(target.closest(".tempo-question")?.ariaLabel ?? "Fortinbras"), true)`);

  await fightItOut(gm, [gm]);
  expect([...asked]).toEqual(["Fortinbras"]);
  await openTab(gm, "chat");
  await expectText(lastCard(gm)).toMatch(/(Fortinbras|Gildenstern) (falls|is down)/);
  expect(
    await run(gm, `const { orders, spars } = fighter("Gildenstern").actor.system; return [orders, spars]`),
  ).toEqual(["usual", false]);
});
