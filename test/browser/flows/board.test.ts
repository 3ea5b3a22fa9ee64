import { expect, test } from "vitest";
import { withSharedTable, FORTINBRAS, ruffians, SERGEANT } from "../shared-table.ts";
import { target } from "../harness/index.ts";
import { bar, board, expectOrder, expectText, lastCard, ledgerOn, pick, row, run } from "../support.ts";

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

  test("a combat that is deleted while a commit is on its way logs no fault of ours", async () => {
    const [gm] = await shared.seats("gm");
    const combat = await shared.fight([{ from: "fortinbras", team: "players" }, SERGEANT], [10, 1]);
    const commit = shared.table.faults.holdWrite(1, ({ type, action }) => type === "Combat" && action === "update");
    await pick(gm, "hold");
    await commit.reached;
    await run(gm, `await game.combats.get("${combat}").delete()`);
    commit.release();
    // The server answers in order, so the commit has failed by the time that this is done.
    await run(gm, `await new Roll("1d6").evaluate()`);
    expect(() => shared.table.checkErrors()).not.toThrow();
  });

  test("with 200 fighters, mooks are one row and an exchange redraws only the rows that changed", async () => {
    const [gm, a] = await shared.seats("gm", "player1");
    await shared.fight([FORTINBRAS, { ...SERGEANT, count: 99 }, ruffians(100)], [9, 1]);
    await expect.poll(() => board(gm).locator(".tempo-fighter").count()).toBe(101);
    await run(
      gm,
      `globalThis.touched = new Set();
      new MutationObserver((changes) => {
        for (const { target, addedNodes } of changes)
          for (const node of [target, ...addedNodes])
            touched.add((node.closest ? node : node.parentElement)?.closest(".tempo-fighter")?.querySelector(".name").textContent.trim());
      }).observe(document.querySelector("#sidebar .tempo-order"), { subtree: true, childList: true, attributes: true, characterData: true })`,
    );
    await target(a, "Sergeant 50");
    shared.table.dice(5, 15, 2, 2, 2, 2);
    await pick(a, "thrust");
    await expectText(lastCard(a)).toContain("hits Sergeant 50 for 6");
    await expectText(row(gm, "Sergeant 50")).toContain("21/27");
    expect(await run(gm, "return [...touched].filter(Boolean).sort()")).toEqual([
      "Fortinbras",
      "Sergeant 1",
      "Sergeant 50",
    ]);
  });

  test("where each round rolls its own initiative, the marker is on whoever won it", async () => {
    const [gm, a, b] = await shared.seats("gm", "player1", "player2");
    const pair = [
      { from: "sir-fenry", owner: "player1" },
      { from: "sir-grey", owner: "player2", team: "foes" as const },
    ];
    await shared.fight(pair, [2, 19], { ruleset: "court" });
    const expectActive = async (name: string) => {
      for (const seat of [gm, a, b]) {
        await expectText(board(seat).locator("[aria-current] .name")).toBe(name);
        await expect.poll(() => run(seat, "return game.combat.combatant?.name")).toBe(name);
      }
    };
    await expectOrder(a).toEqual(["Sir Grey", "Sir Fenry"]);
    await expectActive("Sir Grey");
    await pick(b, "wait");
    await expectActive("Sir Fenry");
    shared.table.dice(2, 19);
    await pick(a, "wait");
    await expectText(board(a).locator("h2")).toBe("Round 2");
    await expectOrder(b).toEqual(["Sir Fenry", "Sir Grey"]);
    await expectActive("Sir Fenry");
  });

  test("a remembered dial reaches no other seat until the secret choice is shown", async () => {
    const [gm, a, b] = await shared.seats("gm", "player1", "player2");
    const pair = [
      { from: "armand", name: "Armand", owner: "player1" },
      { from: "violaine", owner: "player2", team: "foes" as const },
    ];
    await shared.fight(pair, [], { ruleset: "energy" });
    const before = shared.table.sentTo("player2").length;
    await bar(a).locator("[data-sub-option=ground]").selectOption("hold-ground");
    await pick(a, "neutral");
    await expect.poll(async () => Object.keys((await ledgerOn(b)).step.seals)).toHaveLength(1);
    expect(JSON.stringify(shared.table.sentTo("player2").slice(before))).not.toContain("hold-ground");
    await pick(b, "neutral");
    await expect
      .poll(() => run(gm, `return fighter("Armand").actor.system.dials`))
      .toEqual({ "energy-ground": "hold-ground" });
  });
});
