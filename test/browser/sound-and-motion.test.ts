import { expect, test } from "vitest";
import { AUTOMATED_ANIMATIONS, ITEM_PILES } from "./foundry/stand-ins.ts";
import { landDice, openTable, reload, rollingDice, token } from "./harness/index.ts";
import { FORTINBRAS, GILDENSTERN } from "./shared-table.ts";
import { begin, board, expectText, lastCard, pick, run, setUpFight } from "./support.ts";

const AUDIBLE = { "tempo-fencing.sounds": true };

/** Notes what is drawn on the map, from now on. */
const WATCH = `globalThis.drawn = new Set();
  new MutationObserver((changes) => {
    for (const { target, addedNodes } of changes) {
      const [, across] = /translate\\((-?[\\d.]+)px/.exec(target.matches(".token > img") ? target.style.transform : "") ?? [];
      if (Math.abs(across) >= 1) drawn.add(target.parentElement.ariaLabel + (across > 0 ? " lunges right" : " lunges left"));
      for (const node of addedNodes)
        if (node.matches?.(".graphics, .scrolling-text")) drawn.add(node.textContent || "spark");
    }
  }).observe(document.querySelector(".stage"), { subtree: true, childList: true, attributeFilter: ["style"] });
  globalThis.heard = [];
  Hooks.on("tempo-fencing.exchangeResolved", (combat, blows, attacks) =>
    heard.push(...attacks.map(({ by, target, item, ...rest }) => ({ by: by.name, target: target.name, item: item.name, ...rest }))));`;
const NOW = `return [...game.audio._played.map(({ src }) => /(\\w+)\\.wav/.exec(src)[1]), ...drawn].sort()`;
const shown = (page) => run(page, NOW);
const forget = (page) => run(page, "game.audio._played.length = 0; drawn.clear()");
const lookOf = (page, name) =>
  token(page, name)
    .locator("> img")
    .evaluate(({ style }) => style.cssText);

test("a fight is seen and heard once at each seat, as that seat wishes, and modules are told", async () => {
  const table = await openTable({ generation: 14, world: "empty" });
  const modules = [AUTOMATED_ANIMATIONS];
  const gm = await table.seat("gm", { modules });
  const a = await table.seat("player1", { modules, settings: AUDIBLE });
  const b = await table.seat("player2", { dice3d: true, settings: AUDIBLE });
  await setUpFight(gm, [FORTINBRAS, { ...GILDENSTERN, system: { tempo: { hp: { value: 5 } } } }]);
  await run(
    gm,
    `await fighter("Fortinbras").actor.items.find((item) => item.type === "weapon" && item.system.carry === "main").update({ name: "Estramaçon" })`,
  );
  await gm.emulateMedia({ reducedMotion: "reduce" });
  const seats = [gm, a, b];
  for (const seat of seats) await run(seat, WATCH);
  const land = async () => {
    await expect.poll(() => rollingDice(b)).not.toEqual([]);
    await landDice(b);
  };
  const expectShown = async (page, expected) => {
    await expect.poll(() => shown(page)).toEqual(expected);
    await forget(page);
  };

  table.dice(3, 5);
  await begin(gm);
  await land();
  await expectShown(b, ["cue"]);
  table.dice(3);
  await pick(b, "thrust");
  await expectShown(a, ["cue"]);
  await land();
  table.dice(9);
  await pick(a, "parry");
  await expectShown(a, ["Gildenstern lunges left", "cue", "spark", "steel"]);
  expect(await shown(b)).toEqual([]);
  await run(b, `await game.settings.set("core", "photosensitiveMode", true)`);
  await land();
  await expect.poll(() => run(b, "return game.audio._played")).toMatchObject([{ channel: "interface" }]);
  await expectShown(b, ["steel"]);

  // The GM's own file for a hit; then the blow that ends it.
  await run(gm, `await game.settings.set("tempo-fencing", "hitSound", "systems/tempo-fencing/assets/sounds/miss.wav")`);
  table.dice(5, 6, 6, 6, 6);
  await pick(a, "thrust");
  await land();
  await expectShown(b, ["cue"]);
  await pick(b, "decline");
  await expectShown(a, ["Fortinbras lunges right", "fall", "miss", "−24"]);
  await expect.poll(() => lookOf(a, "Gildenstern")).toContain("rotate: 80deg");
  expect(await lookOf(b, "Gildenstern")).not.toContain("rotate");
  await land();
  await expect.poll(() => lookOf(b, "Gildenstern")).toContain("brightness");
  await run(b, `await game.settings.set("tempo-fencing", "motion", false)`);
  await expect.poll(() => lookOf(b, "Gildenstern")).not.toContain("brightness");

  expect(await shown(gm)).toEqual([]);
  expect(await run(a, "return heard")).toEqual([
    { by: "Gildenstern", target: "Fortinbras", item: "Rapier", move: "thrust", outcome: "stopped" },
    { by: "Fortinbras", target: "Gildenstern", item: "Estramaçon", move: "thrust", outcome: "hit" },
  ]);
  expect([await run(gm, "return animated"), await run(a, "return animated")]).toEqual([
    [
      ["Gildenstern", "rapier", "Fortinbras", false],
      ["Fortinbras", "sword", "Gildenstern", true],
    ],
    [],
  ]);

  // Neither a reload nor an undo plays anything again. The fallen stay down through the one, and get up with the other.
  await reload(a);
  await run(a, WATCH);
  await expect.poll(() => lookOf(a, "Gildenstern")).toContain("rotate: 80deg");
  await run(gm, "await game.combat.previousTurn()");
  await expectText(lastCard(a)).toContain("Taken back.");
  await expect.poll(() => lookOf(a, "Gildenstern")).not.toContain("rotate");
  expect(await shown(a)).toEqual([]);

  // With the GM's eyes elsewhere a player calls the module. Its fault, or a missing sound, stops nothing.
  table.expectError("lost.wav");
  await run(
    gm,
    `await game.settings.set("tempo-fencing", "missSound", "lost.wav"); await (await Scene.create({ name: "Yard" })).view()`,
  );
  await run(
    a,
    `Object.defineProperty(game.users.activeGM, "viewedScene", { value: "yard" }); globalThis.animationFault = "No video"`,
  );
  const warning = a.waitForEvent("console", (message) => message.text().includes("Automated Animations failed"));
  table.dice(20);
  await pick(a, "thrust");
  await warning;
  await expect.poll(() => shown(a)).toEqual(expect.arrayContaining(["Fortinbras lunges right", "lost", "miss"]));
  expect(await run(gm, "return animated.length")).toBe(2);
});

test("Item Piles sells our gear for crowns, and its piles stay out of fights", async () => {
  const table = await openTable({ generation: 14 });
  const gm = await table.seat("gm", { modules: [ITEM_PILES] });
  await gm.waitForFunction("globalThis.piles");
  const result = await run(
    gm,
    `const [buyer, seller] = ["Fortinbras", "Gildenstern"].map((name) => game.actors.getName(name));
    await buyer.update({ "system.purse": 30 });
    await seller.update({ "system.purse": 0 });
    const rapier = seller.items.find(({ type, system }) => type === "weapon" && system.carry === "main");
    await rapier.update({ "system.price": 20 });
    const [candles] = await seller.createEmbeddedDocuments("Item", [
      { name: "Candle", type: "possession", system: { quantity: 10, price: 0.25 } },
      { name: "Riding", type: "skill" },
    ]);
    const types = [...new Set(piles.wares(seller).map(({ type }) => type))];
    const paid = [await piles.buy(buyer, seller, candles, 2), await piles.buy(buyer, seller, candles, 4), await piles.buy(buyer, seller, rapier)];
    const pile = await piles.createPile("Loot");
    await canvas.scene.createEmbeddedDocuments("Token", [(await pile.getTokenDocument({ x: 100, y: 100 })).toObject()]);
    return {
      types, paid,
      purses: [buyer.system.purse, seller.system.purse],
      candles: [buyer, seller].map(({ items }) => items.filter(({ name }) => name === "Candle").map(({ system }) => system.quantity)),
      rapier: buyer.items.contents.at(-1).system.carry,
      coin: (await fetch(piles.system.CURRENCIES[0].img)).ok,
    };`,
  );
  expect(["weapon", "armor", "possession"]).toEqual(expect.arrayContaining(result.types));
  expect(result).toMatchObject({
    paid: ["0.5 cr", "1 cr", "20 cr"],
    purses: [8.5, 21.5],
    candles: [[6], [4]],
    rapier: "stowed",
    coin: true,
  });
  await gm.locator("#sidebar-tabs [data-tab=combat]").click();
  await run(gm, `canvas.tokens.placeables.find(({ name }) => name === "Loot").control()`);
  await board(gm).locator("[data-tool=add]").click();
  await gm.locator("dialog input[data-actor]").first().waitFor();
  expect(await run(gm, "return game.combat.combatants.size")).toBe(2);
});
