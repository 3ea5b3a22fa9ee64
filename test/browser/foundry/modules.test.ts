import { expect, test } from "vitest";
import { withSharedTable, FORTINBRAS, GILDENSTERN, SERGEANT } from "../shared-table.ts";
import { landDice, reload, rollingDice } from "../harness/index.ts";
import { begin, board, expectRound, expectText, lastCard, pick, run, setUpFight, useTool } from "../support.ts";

// The Carousel combat tracker follows these hooks and no others, and sorts with the combat's method, unbound.
const CAROUSEL = `
  const dock = (globalThis.dock = { hooks: [] });
  const sort = () => (dock.order = dock.combat.combatants.contents.sort(dock.combat._sortCombatants).map(({ name }) => name));
  Hooks.on("createCombat", (combat) => game.combat === combat && (dock.combat = combat));
  Hooks.on("createCombatant", sort);
  Hooks.on("updateCombat", (combat, changes, { direction }) => {
    if (changes.active) dock.combat = combat;
    if ("turn" in changes || "round" in changes) (sort(), (dock.direction = direction));
  });
  Hooks.on("renderCombatTracker", () => {
    dock.current = dock.combat?.combatant?.name;
    dock.initiative = dock.combat?.turns.map(({ initiative }) => initiative);
  });
  for (const hook of ["combatStart", "combatRound", "combatTurn"]) Hooks.on(hook, () => dock.hooks.push(hook));`;

withSharedTable((shared) => {
  test("a carousel sees the order, the turn and each new fight, and its buttons work", async () => {
    const [, a, b] = await shared.seats("gm", "player1", "player2");
    await (await shared.seat("gm")).close();
    const gm = await shared.extraSeat("gm");
    await run(gm, CAROUSEL);
    const dock = () => expect.poll(() => run(gm, "return { ...dock, combat: dock.combat.id }"));
    const combat = await setUpFight(gm, [FORTINBRAS, GILDENSTERN]);
    shared.table.dice(3, 5);
    await run(gm, "await dock.combat.rollAll({})");
    await dock().toMatchObject({ order: ["Gildenstern", "Fortinbras"], initiative: [7, 5], current: "Gildenstern" });

    // The GM's drag changes the order, and neither the round nor the turn's number.
    await gm.locator("#sidebar-tabs [data-tab=combat]").click();
    await board(gm).locator(".tempo-grip").last().press("ArrowUp");
    await dock().toMatchObject({ order: ["Fortinbras", "Gildenstern"], current: "Fortinbras" });

    await run(a, "await game.combat.nextTurn()");
    await dock().toMatchObject({ current: "Gildenstern", direction: 1 });
    await run(gm, "await dock.combat.previousTurn()");
    await dock().toMatchObject({ current: "Fortinbras", direction: -1 });
    await run(gm, "await dock.combat.nextRound()");
    await expectRound(b, 2);
    const { hooks } = await run(gm, "return { hooks: dock.hooks }");
    expect([hooks[0], ...new Set(hooks.slice(1))]).toEqual(["combatStart", "combatTurn", "combatRound"]);

    // Its "events" are combatants with no actor.
    await run(gm, `await dock.combat.createEmbeddedDocuments("Combatant", [{ name: "The bell", initiative: 20 }])`);
    await dock().toMatchObject({ order: ["Fortinbras", "Gildenstern", "The bell"], current: "Fortinbras" });
    await pick(a, "hold");
    await dock().toMatchObject({ current: "Gildenstern" });

    await useTool(gm, "Start another fight");
    await dock().not.toMatchObject({ combat });
    await expectText(board(gm).locator("h2")).toBe("Before the fight");
    expect(await run(gm, "return game.combats.filter(({ active }) => active).length")).toBe(1);
  });

  test("3D dice can hide an NPC's rolls, are thrown once, and cannot stop the fight by failing", async () => {
    const [gm] = await shared.seats("gm");
    const a = await shared.extraSeat("player1", { dice3d: true });
    await run(a, "globalThis.hideNpcRolls = true");
    await setUpFight(gm, [FORTINBRAS, SERGEANT]);
    shared.table.dice(5, 3);
    await begin(gm);
    await expect.poll(() => rollingDice(a)).toMatchObject([{ formula: "1d10", total: 5 }]);
    await landDice(a);

    await reload(a);
    await run(gm, `await game.combat.setFlag("world", "weather", "rain")`);
    await expect.poll(() => run(a, `return game.combat.getFlag("world", "weather")`)).toBe("rain");
    expect(await rollingDice(a)).toEqual([]);

    await run(a, `globalThis.diceFault = "No WebGL"`);
    shared.table.dice(19);
    await pick(a, "thrust");
    await expectText(lastCard(a)).toContain("Fortinbras misses.");
    await expect.poll(() => run(a, "return game.combat.current.combatantId === fighter('Sergeant').id")).toBe(true);
  });
});
