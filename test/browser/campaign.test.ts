import { expect, test } from "vitest";
import { userIdOf } from "../../tools/table/server/worlds.ts";
import { openTab } from "./harness/index.ts";
import { FORTINBRAS, GILDENSTERN, SERGEANT, withSharedTable } from "./shared-table.ts";
import { board, expectPool, expectText, lastCard, notices, openFencer, option, press, run, turnTo } from "./support.ts";

async function shot(page, name: string): Promise<void> {
  if (!process.env.SHOTS) return;
  await page.setViewportSize({ width: 1366, height: 650 });
  await page.screenshot({ path: `${process.env.SHOTS}/campaign-${name}.png` });
}

const expectActor = (page, name: string, script: string) =>
  expect.poll(() => run(page, `const actor = game.actors.getName("${name}"); return ${script}`));

withSharedTable((shared) => {
  test("a player builds a legal, armed fencer on a blank actor in six clicks, under each ruleset", async () => {
    const [gm, a] = await shared.seats("gm", "player1");
    await run(gm, `await Actor.create({ type: "fencer", name: "Anne", ownership: { "${userIdOf("player1")}": 3 } })`);
    await expectActor(a, "Anne", "actor?.name").toBe("Anne");
    const sheet = await openFencer(a, "Anne");
    const builder = a.locator("#tempo-builder");
    await shot(a, "blank");
    await run(a, `globalThis.clicks = 0; document.addEventListener("click", () => globalThis.clicks++, true)`);
    await press(sheet, "Build a fencer");
    await press(builder, "Daredevil");
    await press(builder, "Rapier and cloak");

    await builder.getByLabel("Main hand").selectOption("sabre");
    await expectText(builder.locator(".tempo-quick-gear")).toContain("Sabre proficiency");
    await shot(a, "builder");
    await press(builder, "Finish");
    await expectText(sheet.locator(".hand")).toBe("Main hand Sabre Off hand Cloak");
    // Opening the list of blades and picking from it are two more, which the browser does not report.
    expect((await run(a, "return globalThis.clicks")) + 2).toBe(6);
    await expect.poll(() => option(sheet, "cloak-deflect").getAttribute("aria-disabled")).toBeNull();
    await expectActor(gm, "Anne", `actor.items.filter(({ type }) => type === "skill").length`).toBe(3);
    expect(await sheet.locator(".offer").count()).toBe(0);
    await shot(a, "built");

    // Building again: the GM's budget reaches the open window, and too dear a fencer is refused.
    await press(sheet, "Build a fencer");
    await builder.getByRole("button", { name: "Lower Base attack" }).click();
    await builder.getByLabel("Name", { exact: true }).press("Enter");
    await expectText(builder.locator(".points")).toBe("Points left: 2 of 25");
    await run(gm, `await game.settings.set("tempo-fencing", "builderPoints", 20)`);
    await expectText(builder.getByRole("alert")).toContain("Over the budget by 3");
    await press(builder, "Finish");
    await expectText(notices(a)).toContain("Over the budget by 3");
    await run(gm, `await game.settings.set("tempo-fencing", "builderPoints", 25)`);
    await press(builder, "Guardian");
    await press(builder, "Finish");
    await press(a.locator("#tempo-confirm"), "Replace");
    await expectActor(
      gm,
      "Anne",
      `actor.items.filter(({ type }) => /weapon|skill/.test(type)).map(({ name }) => name).sort()`,
    ).toEqual(["Command", "Main-gauche", "Observation", "Rapier", "Surgery"]);

    for (const ruleset of ["court", "energy", "phrase", "vigor"]) {
      await run(gm, `await game.settings.set("tempo-fencing", "ruleset", "${ruleset}")`);
      await press(sheet.locator(".offer"), "Build a fencer");
      await builder.locator(".traits").waitFor();
      await shot(a, `builder-${ruleset}`);
      await press(builder, "Finish");
      await builder.waitFor({ state: "detached" });
      const armed = `actor.items.some(({ system }) => system.ruleset === "${ruleset}" && system.carry === "main")`;
      await expectActor(gm, "Anne", armed).toBe(true);
    }

    // Vigor's level roll is paid for, and written.
    const { level, fullVigor } = await run(gm, `return game.actors.getName("Anne").system.vigor`);
    await option(sheet, "level-up").click();
    await expectText(notices(a)).toContain(`Level ${level + 1} costs 10 experience, and Anne has 0`);
    await run(gm, `await game.actors.getName("Anne").update({ "system.experience.earned": 12 })`);
    await expectActor(a, "Anne", "actor.system.experience.earned").toBe(12);
    shared.table.dice(4);
    await option(sheet, "level-up").click();
    await press(a.locator("#tempo-learn-cost"), "Spend 10");
    const grown = "[actor.system.vigor.level, actor.system.vigor.vigor.value, actor.system.experience.spent]";
    await expectActor(gm, "Anne", grown).toEqual([level + 1, fullVigor + 4, 10]);
  });

  test("the party is tended, rests, mends its gear, and spends what the GM awards", async () => {
    const [gm, a] = await shared.seats("gm", "player1");
    await shared.placeTokens([
      { ...FORTINBRAS, system: { tempo: { hp: { value: 0 } } } },
      { ...GILDENSTERN, system: { tempo: { hp: { value: 20 } } } },
      { from: "brother-anselm", owner: "player3", system: { tempo: { fate: { value: 0 } } } },
    ]);
    await run(
      gm,
      `const actor = game.actors.getName("Fortinbras");
      await actor.items.getName("Broadsword").update({ "system.tempo.broken": true });
      await game.system.api.addEffect(actor, { name: "Weary", attack: -1, lasts: "rest" });`,
    );
    const sheet = await openFencer(a, "Fortinbras");
    await expectText(sheet.locator(".offer")).toContain("Fortinbras is down");
    await openTab(gm, "actors");
    await press(gm.locator("#sidebar"), "Between fights");
    const between = gm.locator("#tempo-between");
    await expectText(between.locator(".remark")).toBe("Down To mend: Broadsword");
    await shot(gm, "between");

    await between.getByRole("button", { name: "A short rest" }).click();
    await expectText(lastCard(a)).toContain("Weary ends.");
    await expectActor(gm, "Fortinbras", "[actor.effects.size, actor.system.tempo.hp.value]").toEqual([0, 0]);

    await between.getByLabel("Gildenstern").uncheck();
    shared.table.dice(5);
    await press(between, "Tend the wounded");
    await expectPool(gm, "Fortinbras").toBe(4);
    await expectText(lastCard(a)).toContain("Brother Anselm tends Fortinbras.");
    await between.getByLabel("Gildenstern").check();
    shared.table.dice(20);
    await press(between, "Tend the wounded");
    await expectText(lastCard(a)).toContain("Brother Anselm tends Gildenstern.");
    await between.locator("[data-deed=surgeon][aria-disabled]").click({ force: true });
    await expectText(notices(gm)).toContain("has seen a surgeon");

    await between.getByRole("button", { name: "A night" }).click();
    await expectPool(gm, "Fortinbras").toBe(13);
    await expectPool(gm, "Gildenstern").toBe(29);
    await expectText(lastCard(a)).toContain("rests for a night");
    await expectPool(gm, "Brother Anselm", "tempo.fate").toBe(0);
    await press(between, "Give back Fate");
    await expectText(lastCard(a)).toContain("gets back all Fate");
    await expectPool(gm, "Brother Anselm", "tempo.fate").toBe(1);

    await turnTo(sheet, "gear");
    await shot(a, "mend");
    await press(sheet, "Mend");
    await expectText(lastCard(a)).toContain("Fortinbras's Broadsword is mended.");
    await expectActor(gm, "Fortinbras", `actor.items.getName("Broadsword").system.tempo.broken`).toBe(false);

    await between.getByLabel("Experience").fill("4");
    await press(between, "Award experience");
    await expectText(lastCard(a)).toContain("Fortinbras earns 4 experience.");
    await turnTo(sheet, "story");
    await press(sheet, "Learn something new");
    const lesson = (page, name) => page.locator("#tempo-learn").getByRole("group", { name, exact: true });
    expect(await lesson(a, "Multi-parry").getByRole("button").isDisabled()).toBe(true);
    await shot(a, "learn");
    await press(lesson(a, "Parry-riposte"), "Learn for 3");
    await press(a.locator("#tempo-learn-cost"), "Spend 3");
    await expectText(a.locator("#tempo-learn [role=status]").first()).toContain("has 1 experience");
    await between.locator("li", { hasText: "Fortinbras" }).getByRole("button", { name: "Learn (1 to spend)" }).click();
    await press(lesson(gm, "Multi-parry"), "Learn for 5");
    await press(gm.locator("#tempo-learn-cost"), "Waive the cost");
    const learned = `[actor.system.experience.spent, actor.items.filter(({ type }) => type === "special").length]`;
    await expectActor(a, "Fortinbras", learned).toEqual([3, 2]);
    await run(gm, `await foundry.applications.instances.get("tempo-learn").close({ animate: false })`);

    await press(between, "Restore fully");
    await press(gm.locator("#tempo-confirm"), "Restore fully");
    await expectPool(a, "Fortinbras").toBe(36);
    await expectText(lastCard(a)).toContain("is fully restored");
  });

  test("nobody rests in a fight, and each fight earns another visit from the surgeon", async () => {
    const [gm] = await shared.seats("gm");
    const hurt = { tempo: { hp: { value: 10 } }, tendedAfter: "/" };
    await shared.fight([{ ...FORTINBRAS, system: hurt }, SERGEANT], [9, 1]);
    await openTab(gm, "actors");
    await press(gm.locator("#sidebar"), "Between fights");
    const between = gm.locator("#tempo-between");
    await between.getByRole("button", { name: "A week" }).click();
    await expectText(notices(gm)).toContain("Fortinbras is in a fight");
    await run(gm, `await foundry.applications.instances.get("tempo-between").close({ animate: false })`);
    await openTab(gm, "combat");
    await board(gm).getByRole("button", { name: "End the fight" }).click();
    await shot(gm, "end");
    await press(gm.locator("#tempo-end"), "End, and tend the wounded");
    await expect.poll(() => run(gm, "return game.combats.size")).toBe(0);
    await between.locator("[data-deed=surgeon]:not([aria-disabled])").waitFor();
    await between.getByLabel("Surgeon").selectOption({ label: "A hired surgeon (70%)" });
    shared.table.dice(14);
    await press(between, "Tend the wounded");
    await expectPool(gm, "Fortinbras").toBe(14);
    await expectText(lastCard(gm)).toContain("A hired surgeon tends Fortinbras.");
  });
});
