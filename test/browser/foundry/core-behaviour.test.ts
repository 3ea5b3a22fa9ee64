import { expect, test } from "vitest";
import { openTable, reload, token } from "../harness/index.ts";
import { FORTINBRAS, GILDENSTERN, withSharedTable } from "../shared-table.ts";
import { bar, board, expectText, lastCard, pick, run, useTool } from "../support.ts";

withSharedTable((shared) => {
  test("no portrait turns as its token is moved", async () => {
    const [gm] = await shared.seats("gm");
    await shared.placeTokens([FORTINBRAS]);
    await run(
      gm,
      `const own = await Actor.create({ name: "Own", type: "fencer", img: "icons/svg/aura.svg", prototypeToken: { name: "Own" } });
      const packed = (await game.packs.get("tempo-fencing.fencers").getDocuments())[0];
      const tokens = [
        (await own.getTokenDocument({ x: 100, y: 300 })).toObject(),
        { ...packed.toObject().prototypeToken, name: "Packed", texture: {}, x: 200, y: 300 },
        { name: "Saved by 0.1.0", texture: { src: packed.img }, x: 300, y: 300 },
        { name: "Older portrait", actorId: own.id, texture: { src: own.img }, x: 400, y: 300 },
        { name: "Cart", x: 0, y: 300 },
      ];
      await canvas.scene.createEmbeddedDocuments("Token", tokens);`,
    );
    const turned = [];
    for (const name of ["Own", "Packed", "Saved by 0.1.0", "Older portrait", "Cart"]) {
      await token(gm, name).focus();
      await gm.keyboard.press("Enter");
      await gm.keyboard.press("ArrowUp");
      await expect.poll(() => token(gm, name).evaluate(({ style }) => style.top)).toBe("200px");
      const art = token(gm, name).locator("img").first();
      if (await art.evaluate(({ style }) => style.rotate === "180deg")) turned.push(name);
    }
    expect(turned).toEqual(["Cart"]);
  });

  test("a token's bar follows a switch of ruleset, after a reload and on another scene too", async () => {
    const [gm] = await shared.seats("gm");
    await shared.placeTokens([FORTINBRAS]);
    const shown = () => token(gm, "Fortinbras").locator(".token-bar").getAttribute("data-value");
    const use = (ruleset: string) => run(gm, `await game.settings.set("tempo-fencing", "ruleset", "${ruleset}")`);
    await use("vigor");
    await expect.poll(shown).toBe("6");
    await reload(gm);
    await expect.poll(shown).toBe("6");
    await run(gm, `globalThis.first = canvas.scene; await (await Scene.create({ name: "Yard" })).view()`);
    await use("tempo");
    await run(gm, "await first.view()");
    await expect.poll(shown).toBe("36");
  });

  test("the tracker takes an update to a fight that is not on view, and core sizes its list", async () => {
    const [gm] = await shared.seats("gm");
    const first = await shared.fight([FORTINBRAS, GILDENSTERN], [3, 5]);
    await expect.poll(() => board(gm).locator(".combat-tracker .combatant").count()).toBe(2);
    await useTool(gm, "Start another fight");
    await expectText(board(gm).locator("h2")).toBe("Before the fight");
    await run(gm, `await game.combats.get("${first}").nextTurn(); await ui.combat.render()`);
    shared.table.checkErrors();
  });

  test("a player types dice only with core's permission to", async () => {
    const [gm] = await shared.seats("gm");
    const player = await shared.extraSeat("player2", { settings: { "core.diceConfiguration": { d20: "manual" } } });
    const allow = (roles: number[]) =>
      run(gm, `await game.settings.set("core", "permissions", { MANUAL_ROLLS: [${roles.join()}] })`);
    await allow([4]);
    await shared.fight([FORTINBRAS, GILDENSTERN], [3, 5]);
    shared.table.dice(19);
    await pick(player, "thrust");
    await expect.poll(() => shared.table.queuedDice).toEqual([]);
    await expectText(lastCard(player)).toContain("Gildenstern misses.");
    await run(gm, "await game.combat.previousTurn()");
    await allow([1, 4]);
    await pick(player, "thrust");
    await bar(player).locator("input[inputmode=numeric]").waitFor();
  });
});

test("on V14 the sample scenes have their maps, by our import and by core's", async () => {
  const table = await openTable({ generation: 14, world: "empty" });
  const gm = await table.seat("gm");
  const maps = () =>
    table.save().scenes.flatMap(({ flags, levels }) => (flags?.["tempo-fencing"] ? levels[0].background.src : []));
  const expected = Array(3).fill(expect.stringMatching(/assets\/maps\/.+\.svg$/));
  await run(gm, `await (await game.packs.get("tempo-fencing.adventure").getDocuments())[0].import()`);
  await expect.poll(maps).toEqual(expected);
  await run(
    gm,
    `await Scene.deleteDocuments(game.scenes.filter(({ flags }) => flags["tempo-fencing"]).map(({ id }) => id))`,
  );
  await gm.locator("#sidebar-tabs [data-tab=compendium]").click();
  await gm.locator("[data-tempo-tool=adventure]").click();
  await gm.getByRole("button", { name: "Start the sample duel" }).click();
  await expect.poll(maps).toEqual(expected);
});
