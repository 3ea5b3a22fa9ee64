import { expect, test } from "vitest";
import { axeViolations, GENERATIONS, token } from "./harness/index.ts";
import { FORTINBRAS, GILDENSTERN, ruffians, withSharedTable } from "./shared-table.ts";
import {
  board,
  expectFocusIn,
  expectPool,
  expectText,
  lastCard,
  notices,
  openFencer,
  row,
  run,
  turnTo,
} from "./support.ts";

const picker = (page) => page.locator("#tempo-effects");
const shot = (page, name) => process.env.SHOTS && page.screenshot({ path: `${process.env.SHOTS}/effects-${name}.png` });
const ACTOR = `game.actors.getName("Fortinbras")`;
const namesOn = (page, name) =>
  expect.poll(() => run(page, `return fighter("${name}").actor.temporaryEffects.map(({ name }) => name)`));

withSharedTable((shared) => {
  test("effects are given from a row and a token, show everywhere, expire, and are undone", async () => {
    const [gm, a] = await shared.seats("gm", "player1");
    await gm.setViewportSize({ width: 1366, height: 650 });
    await shared.fight([FORTINBRAS, { ...GILDENSTERN, owner: undefined }, ruffians(2)], [9, 1]);
    await row(gm, "Fortinbras").locator("[data-action=effects]").click();
    await picker(gm).getByRole("button", { name: "Drunk" }).waitFor();
    expect(await axeViolations(gm, "#tempo-effects")).toEqual([]);
    await shot(gm, "window");
    await picker(gm).getByRole("button", { name: "Drunk" }).click();
    await expectText(row(gm, "Fortinbras")).toContain("Drunk");
    await token(gm, "Fortinbras").locator("img[alt=Drunk]").waitFor();

    await token(gm, "Fortinbras").click();
    await gm.locator("#token-hud").getByRole("button", { name: "Effects" }).click();
    await picker(gm).getByLabel("Gildenstern").check();
    await picker(gm).getByLabel("Name", { exact: true }).fill("<b>Sun</b>");
    await picker(gm).getByLabel("Number").fill("4");
    await picker(gm).getByLabel("Lasts").selectOption("roll");
    await picker(gm).getByRole("button", { name: "Give" }).click();
    await namesOn(gm, "Gildenstern").toEqual(["<b>Sun</b>"]);
    await shot(gm, "rows");

    shared.table.dice(11, 20, 1, 1, 1, 1);
    await run(a, `await game.system.api.attack(${ACTOR}, "thrust", { target: fighter("Gildenstern") })`);
    await expect.poll(() => lastCard(a).textContent()).toMatch(/Drunk.*Sun/s);
    await expectPool(gm, "Gildenstern").toBe(32);
    await namesOn(gm, "Fortinbras").toEqual(["Drunk"]);
    await board(gm).getByRole("button", { name: "Undo" }).click();
    await namesOn(gm, "Fortinbras").toEqual(["Drunk", "<b>Sun</b>"]);

    const theirs = `return game.system.api.removeEffect(fighter("Gildenstern"), "<b>Sun</b>").catch(({ message }) => message)`;
    expect(await run(a, theirs)).toEqual(await run(a, `return game.i18n.localize("TEMPO.refusal.notYours")`));
    await row(gm, "Gildenstern").locator("[data-action=effects]").click();
    await picker(gm).getByRole("button", { name: "Hoodwinked" }).click();
    await expectText(row(gm, "Gildenstern")).toContain("Hoodwinked");
    await picker(gm).getByRole("button", { name: "End <b>Sun</b>" }).click();
    await namesOn(gm, "Gildenstern").toEqual(["Hoodwinked"]);

    await run(gm, `await game.combat.delete()`);
    await expect.poll(() => gm.evaluate(`${ACTOR}.effects.map(({ name }) => name)`)).toEqual(["Drunk"]);
  });

  test("extras who share an actor keep their own effects", async () => {
    const [gm] = await shared.seats("gm");
    await shared.fight([FORTINBRAS, { from: "sergeant" }], [9, 1]);
    const listed = await run(
      gm,
      `const { api } = game.system;
       const actor = game.actors.get(game.combat.combatants.find(({ name }) => name !== "Fortinbras").actorId);
       await actor.update({ "prototypeToken.actorLink": false });
       const extras = await game.combat.createEmbeddedDocuments("Combatant", [{ actorId: actor.id }, { actorId: actor.id }]);
       const isPlaced = () => extras.every(({ id }) => JSON.stringify(game.combat.flags).includes(id));
       while (!isPlaced()) await new Promise((go) => setTimeout(go, 25));
       await api.addEffect(extras[0], { name: "Big", hitPoints: 3 });
       return [await api.effects(extras[0]), await api.effects(extras[1]), actor.effects.size];`,
    );
    expect(listed).toEqual([[{ name: "Big", hitPoints: 3, lasts: "fight" }], [], 0]);
  });
});

withSharedTable((shared) => {
  test("effects from a macro, core's editor and an item count, and the sheet bakes none in", async () => {
    const [gm] = await shared.seats("gm");
    await gm.setViewportSize({ width: 1366, height: 650 });
    await shared.placeTokens([FORTINBRAS]);
    const stored = () => gm.evaluate<any>(`${ACTOR}.toObject().system`);
    const bonus = (name) => expect.poll(() => gm.evaluate(`${ACTOR}.system.bonus.${name}`));
    const before = await stored();
    await run(
      gm,
      `const made = (name, key, value) => ({ name, changes: [{ key, mode: 2, value }] });
       await ${ACTOR}.createEmbeddedDocuments("ActiveEffect", [
         made("Blessed", "system.bonus.attack", "2"), made("Blessed", "system.bonus.attack", "1"), made("Slip", "system.tempo.hitPoints", "9"),
       ]);
       await game.system.api.addEffect(${ACTOR}, "heartened");`,
    );
    await expectText(notices(gm)).toContain("Slip: The key “system.tempo.hitPoints” is not known");
    await bonus("attack").toBe(2);
    await expectPool(gm, "Fortinbras").toBe(41);

    const sheet = await openFencer(gm, "Fortinbras");
    await expectText(sheet.locator(".chip")).toContain("Heartened");
    await sheet.locator(".epithet").fill("the Bold");
    await turnTo(sheet, "effects");
    await expect.poll(stored).toEqual({ ...before, epithet: "the Bold" });
    await shot(gm, "sheet");
    await sheet.getByRole("link", { name: "Slip" }).click();
    const editor = gm.locator(".active-effect-config");
    await expectFocusIn(gm, ".active-effect-config");
    await editor.getByLabel("Key").first().fill("system.bonus.move");
    await editor.getByRole("button", { name: "Save" }).click();
    await expectFocusIn(gm, ".tempo-fencer");
    await bonus("move").toBe(9);
    await sheet.getByLabel("Slip is on").uncheck();
    await bonus("move").toBe(0);
    await sheet.getByRole("button", { name: "Rested" }).click();
    await expectPool(gm, "Fortinbras").toBe(36);

    await run(
      gm,
      `window.rapier = ${ACTOR}.items.find(({ system }) => system.carry === "main"); await rapier.sheet.render(true)`,
    );
    await gm.locator(".tempo-gear").getByRole("button", { name: "Add an effect" }).click();
    await gm.locator("#tempo-item-effect").getByRole("button", { name: "Give" }).click();
    await bonus("attack").toBe(3);
    await gm.locator(".tempo-gear .tempo-effect-list").scrollIntoViewIfNeeded();
    await shot(gm, "item");
    await run(gm, `await rapier.update({ "system.carry": "stowed" })`);
    await bonus("attack").toBe(2);
  });

  test("an effect made by hand counts its own rounds, is switched off, and comes back with an undo", async () => {
    const [gm] = await shared.seats("gm");
    await shared.fight([FORTINBRAS, { from: "sergeant" }], [9, 1]);
    const [duration, changes] =
      shared.generation < 14
        ? [{ rounds: 2 }, { changes: [{ key: "system.bonus.hitPoints", mode: 2, value: "+5" }] }]
        : [
            { value: 2, units: "rounds" },
            { system: { changes: [{ key: "system.bonus.hitPoints", type: "add", value: 5 }] } },
          ];
    const data = JSON.stringify({ name: "Hale", duration, ...changes });
    await run(gm, `await fighter("Sergeant").actor.createEmbeddedDocuments("ActiveEffect", [${data}])`);
    await expectText(row(gm, "Sergeant")).toMatch(/Hale.*32\/32/);
    const hold = (name) => run(gm, `await game.system.api.attack(fighter("${name}"), "hold")`);
    for (const name of ["Fortinbras", "Sergeant", "Fortinbras", "Sergeant"]) await hold(name);
    const state = () =>
      expect.poll(() =>
        run(
          gm,
          `const { effects, system } = fighter("Sergeant").actor; return [effects.contents[0].disabled, system.tempo.hp.value]`,
        ),
      );
    await state().toEqual([true, 27]);
    await board(gm).getByRole("button", { name: "Undo" }).click();
    await state().toEqual([false, 32]);
    await expect
      .poll(() => row(gm, "Sergeant").locator(".effect").getAttribute("title"))
      .toBe("+5 most hit points, until the round ends");
  });
}, GENERATIONS);
