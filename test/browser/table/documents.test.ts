import { describe, expect, test } from "vitest";
import { GENERATIONS, reload, userIdOf, USUAL_GENERATIONS } from "../harness/index.ts";
import { openFixture, seen } from "./open.ts";

const hp = (page) => page.evaluate(() => game.actors.getName("Fortinbras").system.hp.value);
const update = (page, change) =>
  page.evaluate(async (change) => Boolean(await game.actors.getName("Fortinbras").update(change)), change);

describe.each(GENERATIONS)("documents on V%i", (generation) => {
  test("a change is cleaned and validated, and only a real one is written", async () => {
    const { table, gm, player } = await openFixture(generation);
    expect(await seen(gm)).toEqual(["init", "i18nInit", "setup", "ready"]);
    await seen(player);

    await update(player, { "system.hp.value": -4, "system.unknown": 1, "system.tags": ["a", "b"] });
    expect(table.writes.at(-1).data[0].system).toEqual({ hp: { value: 0 }, tags: ["a", "b"] });
    await expect.poll(() => hp(gm)).toBe(0);
    expect(await seen(gm)).toEqual(["updateActor"]);
    expect(await seen(player)).toEqual(["preUpdateActor", "updateActor"]);

    table.expectError("king is not a valid choice");
    expect(await update(player, { "system.hp.value": -9 })).toBe(false);
    expect(await update(player, { "system.rank": "king", "system.hp.value": 3 })).toBe(false);
    expect(table.writes).toHaveLength(1);

    await update(player, { "system.tags": ["c"], "system.story": '<p onclick="x()">Hi<script>x()</script></p>' });
    expect(table.save().actors[0].system).toMatchObject({ tags: ["c"], story: "<p>Hi</p>" });
    const afterAssigning = await gm.evaluate(() => {
      const actor = game.actors.getName("Fortinbras");
      actor.system.hp.value = 99;
      actor.reset();
      return [actor.system.hp.value, actor.system.blades];
    });
    expect(afterAssigning).toEqual([0, 1]);

    await update(gm, { "flags.fixture": { a: 1, b: 2 } });
    await gm.evaluate(() => game.actors.getName("Fortinbras").unsetFlag("fixture", "a"));
    expect(table.save().actors[0].flags.fixture).toEqual({ b: 2 });
    const oldSyntax = update(gm, { "flags.fixture.-=b": null });
    if (generation === 14) await expect(oldSyntax).rejects.toThrow("deprecated in V14");
    else expect(await oldSyntax).toBe(true);
  });

  test("the table refuses what Foundry would, and what it does not know", async () => {
    const { table, gm, player } = await openFixture(generation);
    await gm.evaluate(() => ChatMessage.create({ _id: "card000000000000", content: "Card" }, { keepId: true }));
    const refusals = {
      "game.actors.getName('Gildenstern').update({ name: 'X' })": "lacks permission to update Actor",
      "game.actors.getName('Gildenstern').items.contents[0].delete()": "lacks permission to delete Item",
      "game.combat.setFlag('fixture', 'board', 1)": "lacks permission to update Combat",
      "game.combat.combatants.getName('Gildenstern').update({ initiative: 3 })": "lacks permission",
      "game.messages.contents[0].update({ content: 'Mine' })": "lacks permission to update ChatMessage",
      "ChatMessage.create({ author: game.users.activeGM.id })": "lacks permission to create ChatMessage",
      "game.settings.set('fixture', 'pace', 2)": "lacks permission to create Setting",
      "ChatMessage.create({ _id: 'card000000000000' }, { keepId: true })": "already exists",
      "game.user.getFlag('stranger', 'x')": "is not valid",
      "game.settings.get('fixture', 'nothing')": "is not a registered game setting",
      "game.tours": "does not know game.tours",
      "foundry.utils.mergeObject": "does not know foundry.utils.mergeObject",
      "CONFIG.Actor.sheetClasses": "does not know",
      "renderTemplate('x')": "renderTemplate is not defined",
      "game.socket.emit('module.other', {})": "relays nothing",
      "new Roll('1d6').evaluateSync()": "cannot be synchronously evaluated",
    };
    for (const [code, reason] of Object.entries(refusals))
      await expect(player.evaluate(code), code).rejects.toThrow(reason);
    expect(table.writes).toHaveLength(1);
    expect(await player.evaluate(() => game.dice3d)).toBeUndefined();
    expect(await player.evaluate(() => game.settings.get("core", "rollMode"))).toBe(
      generation === 13 ? "publicroll" : null,
    );
  });

  test("a private roll reaches every seat but shows at few", async () => {
    const { table, gm, player } = await openFixture(generation);
    table.dice(3, 5);
    await gm.locator("#roll-mode").selectOption({ label: "Private GM Roll" });
    await gm.locator("#chat-message").fill("/r 2d6");
    await gm.keyboard.press("Enter");
    expect(await gm.locator(".dice-total").innerText()).toBe("8");
    expect(await player.locator(".dice-total").innerText()).toBe("?");
    expect(
      await player.evaluate(() => game.messages.contents[0].rolls[0].dice[0].results.map(({ result }) => result)),
    ).toEqual([3, 5]);
    expect(table.save().messages[0].whisper).toEqual([userIdOf("gm"), userIdOf("gm2")]);
  });

  test("packs give a thin index, and an adventure imports with its scene's picture", async () => {
    const { table, gm, player } = await openFixture(generation);
    const identifiers = await gm.evaluate(async () => {
      const pack = game.packs.get("fixture.fencers");
      const before = pack.index.contents[0].system;
      return [before, (await pack.getIndex({ fields: ["system.identifier"] })).contents[0].system];
    });
    expect(identifiers).toEqual([undefined, { identifier: "fortinbras" }]);
    await gm.evaluate(async () => {
      const [tale] = await game.packs.get("fixture.tales").getDocuments();
      await tale.import({ dialog: false });
      await game.actors.getName("Villain").update({ name: "Changed" });
      await tale.import({ dialog: false });
      await game.scenes.getName("Inn").activate();
    });
    await player.getByRole("button", { name: "Lurker" }).waitFor();
    expect(await player.locator(".floor img").getAttribute("src")).toBe("icons/svg/aura.svg");
    const { actors, scenes } = table.save();
    expect(actors.map(({ name }) => name)).toEqual(["Fortinbras", "Gildenstern", "Villain"]);
    expect(scenes.map(({ active }) => active)).toEqual([false, true]);
    expect("background" in scenes[1]).toBe(generation === 13);
  });
});

describe.each(USUAL_GENERATIONS)("tokens and turns on V%i", (generation) => {
  test("unlinked tokens share an actor's id but not its state", async () => {
    const { table, gm, player } = await openFixture(generation);
    await gm.evaluate(async () => {
      const base = game.actors.getName("Gildenstern");
      const data = await Promise.all(["A", "B"].map((name) => base.getTokenDocument({ name, actorLink: false })));
      const [a, b] = await canvas.scene.createEmbeddedDocuments(
        "Token",
        data.map((token) => token.toObject()),
      );
      await a.actor.update({ "system.hp.value": 4 });
      await a.actor.items.getName("Rapier").update({ name: "Bent rapier" });
      await a.actor.toggleStatusEffect("dead", { active: true, overlay: true });
      await b.actor.items.getName("Rapier").delete();
      await base.update({ "system.hp.max": 12 });
    });
    const states = () =>
      ["A", "B", "Gildenstern"].map((name) => {
        const { id, system, items, statuses } = canvas.scene.tokens.getName(name).actor;
        return [id, system.hp.value, system.hp.max, items.map((item) => item.name), [...statuses]];
      });
    const id = "Gildenstern00000";
    const expected = [
      [id, 4, 12, ["Bent rapier"], ["dead"]],
      [id, 10, 12, [], []],
      [id, 10, 12, ["Rapier"], []],
    ];
    expect(await gm.evaluate(states)).toEqual(expected);
    await expect.poll(() => player.evaluate(states)).toEqual(expected);
    await reload(player);
    expect(await player.evaluate(states)).toEqual(expected);
    expect(await player.locator("#board [data-status=dead]").count()).toBe(1);
    expect(table.save().actors[1].system.hp.value).toBeUndefined();
  });

  test("the turn follows its combatant, and turn events run at the active GM only", async () => {
    const { gm, player } = await openFixture(generation);
    const order = (page) =>
      page.evaluate(() => [game.combat.turns.map(({ name }) => name[0]).join(""), game.combat.turn]);
    const set = (first, options) =>
      gm.evaluate(
        async ([first, options]) => {
          const updates = game.combat.combatants.map(({ id, name }) => ({
            _id: id,
            initiative: name[0] === first ? 2 : 1,
          }));
          await game.combat.updateEmbeddedDocuments("Combatant", updates, options);
        },
        [first, options],
      );
    await set("F", {});
    await Promise.all([seen(gm), seen(player)]);
    await gm.evaluate(async () => Boolean(await game.combat.startCombat()));
    await gm.evaluate(async () => Boolean(await game.combat.nextRound()));
    expect(await seen(gm)).toEqual(["turn Fortinbras", "skipped Gildenstern", "turn Fortinbras"]);
    await set("G", {});
    await expect.poll(() => order(player)).toEqual(["GF", 1]);
    await set("F", { combatTurn: 1 });
    await expect.poll(() => order(player)).toEqual(["FG", 1]);
    expect(await seen(player)).toEqual([]);

    await gm.evaluate(async () => Boolean(await canvas.scene.tokens.getName("Gildenstern").delete()));
    await expect.poll(() => order(player)).toEqual(["F", 0]);
  });
});
