import { expect, test } from "vitest";
import { target } from "./harness/index.ts";
import { withSharedTable } from "./shared-table.ts";
import { bar, begin, board, expectRound, expectText, ledgerOn, option, pick, run, setUpFight } from "./support.ts";

const PAIR: any = [
  { from: "fortinbras", owner: "player1", at: [2, 2] },
  { from: "gildenstern", at: [3, 2] },
];
const put = (page, name, changes, options = {}) =>
  run(page, `await fighter("${name}").token.update(${JSON.stringify(changes)}, ${JSON.stringify(options)})`);
const spot = (page, name) => run(page, `const { x, y } = fighter("${name}").token; return [x, y]`);

withSharedTable((shared) => {
  test("reach follows a scene's grid, levels and elevation, and one that is too large says so", async () => {
    const [gm, player] = await shared.seats("gm", "player1");
    await setUpFight(gm, PAIR, { grid: true });
    shared.table.dice(10, 1);
    await begin(gm);
    await target(player, "Gildenstern");
    const thrust = () => expectText(option(bar(player), "thrust"));
    const IN_REACH = /^(?!.*(Moves|Too far)).*%/;
    const scene = (changes) => run(gm, `await game.scenes.active.update(${JSON.stringify(changes)})`);
    const jump = (name, changes) => put(gm, name, changes, { method: "paste" });
    await thrust().toMatch(IN_REACH);

    await jump("Gildenstern", { elevation: 30 });
    await thrust().toContain("Too far");
    await jump("Gildenstern", { elevation: 0 });
    await thrust().toMatch(IN_REACH);

    // V13 has no levels.
    if (shared.generation >= 14) {
      const [ground, loft] = await run(
        gm,
        `const scene = game.scenes.active;
      await scene.createEmbeddedDocuments("Level", [{ name: "Loft" }]);
      const [ground, loft] = scene.levels.map(({ id }) => id);
      await scene.createEmbeddedDocuments("Wall", [{ c: [300, 0, 300, 900], levels: [ground] }]);
      return [ground, loft];`,
      );
      await thrust().toContain("Too far");
      await run(gm, `await game.scenes.active.walls.contents[0].update({ levels: ["${loft}"] })`);
      await thrust().toMatch(IN_REACH);
      await jump("Gildenstern", { level: loft });
      await thrust().toContain("Too far");
      await jump("Gildenstern", { level: ground });
    }

    // In hex rows, a token two rows straight down is two hexes away.
    await scene({ grid: { type: 2 } });
    const hex = (i, j) =>
      run(
        gm,
        `const { x, y } = game.scenes.active.grid.getCenterPoint({ i: ${i}, j: ${j} }); return { x: Math.round(x - 50), y: Math.round(y - 58) }`,
      );
    await jump("Fortinbras", await hex(2, 2));
    await jump("Gildenstern", await hex(4, 2));
    await thrust().toContain("Moves 1");
    await jump("Gildenstern", await hex(3, 2));
    await thrust().toMatch(IN_REACH);

    await scene({ grid: { type: 0 } });
    await jump("Fortinbras", { x: 210, y: 220 });
    await jump("Gildenstern", { x: 1290, y: 230 });
    await thrust().toContain("Too far");
    await jump("Gildenstern", { x: 315, y: 230 });
    await thrust().toMatch(IN_REACH);
    await jump("Gildenstern", { x: 1290 });
    await thrust().toContain("Too far");

    await expectText(board(gm)).not.toContain("spaces along a side");
    await scene({ width: 50_100 });
    await expectText(board(gm)).toContain("over 500 spaces along a side");
    await thrust().toMatch(IN_REACH);
  });

  test("leaving a foe's side offers a free attack on foot, but not by paste or teleport", async () => {
    const [gm, player] = await shared.seats("gm", "player1");
    await setUpFight(gm, [PAIR[0], { ...PAIR[1], owner: "player2", team: "foes" }], { grid: true });
    shared.table.dice(10, 1);
    await begin(gm);
    const id = await run(gm, `return fighter("Fortinbras").tokenId`);
    const { revision } = await ledgerOn(gm);
    const by = (action) => ({ movement: { [id]: { method: "dragging", waypoints: [{ x: 0, y: 200, action }] } } });
    for (const options of [{ method: "paste" }, by("blink"), by("displace")]) {
      await put(player, "Fortinbras", { x: 0 }, options);
      await put(player, "Fortinbras", { x: 200 }, { method: "paste" });
    }
    await put(player, "Fortinbras", { x: 0 }, by("walk"));
    await expect.poll(async () => (await ledgerOn(gm)).step.provocation).toBeDefined();
    const after = await ledgerOn(gm);
    expect([after.revision - revision, after.provocations]).toEqual([2, []]);
    expect(Object.values<any>(after.board.fighters).flatMap(({ walked }) => walked?.squares ?? [])).toEqual([2]);
  });

  test("the phase of a hidden foe who always asks looks like that of the NPC before it", async () => {
    const [gm, player] = await shared.seats("gm", "player1");
    const foes = [
      { from: "sergeant", name: "Guard" },
      { from: "ruffian", name: "Lurker", hidden: true, system: { orders: "ask" } },
    ];
    await setUpFight(gm, [PAIR[0], ...foes], { grid: true });
    shared.table.dice(1, 10);
    await begin(gm);
    await expectText(board(gm)).toContain("Waiting for Guard");
    await pick(gm, "hold");
    await expectText(board(gm)).toContain("Waiting for Lurker");
    await expect.poll(async () => (await ledgerOn(player)).revision).toBe((await ledgerOn(gm)).revision);
    await player.evaluate("ui.combat.render().then(() => {})");
    await expectText(board(player)).toContain("Waiting for Guard");
  });

  test("in Energy, nobody is driven off the edge of the map", async () => {
    const [gm, a, b] = await shared.seats("gm", "player1", "player2");
    const fighters: any = [
      { from: "armand", name: "Ann", owner: "player1", at: [2, 2] },
      { from: "armand", name: "Bob", owner: "player2", team: "foes", at: [3, 3] },
    ];
    await setUpFight(gm, fighters, { ruleset: "energy", grid: true });
    await begin(gm);
    const order = await run(gm, `return game.combat.turns.map(({ name }) => name)`);
    // Ann backs into the corner, and then has to vault along the edge.
    for (const [round, x] of [
      [2, 0],
      [3, 200],
    ] as const) {
      shared.table.dice(...order.map((name) => (name === "Ann" ? 8 : 10)));
      await pick(a, "neutral");
      await pick(b, "neutral");
      await expectRound(gm, round);
      await expect
        .poll(async () => [await spot(a, "Ann"), await spot(a, "Bob")])
        .toEqual([
          [x, 0],
          [x + 100, 100],
        ]);
    }
  });
});
