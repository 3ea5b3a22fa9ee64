import { expect, test } from "vitest";
import { GENERATIONS, openTab, openTable, target } from "./harness/index.ts";
import { setUpFight } from "./harness/fight-setup.ts";
import { bar, board, expectText, lastCard, notices, pick, press, run } from "./support.ts";

test.each(GENERATIONS)("on V%i walls and doors decide who walks up and strikes", async (generation) => {
  const table = await openTable({ generation, world: "empty" });
  const [gm, player] = await Promise.all([table.seat("gm"), table.seat("player1")]);
  const fighters = [
    { from: "fortinbras", owner: "player1", at: [2, 2] },
    { from: "gildenstern", at: [5, 2] },
  ];
  await setUpFight(gm, fighters as never, { grid: true });
  const walls = [{ c: [400, 0, 400, 300] }, { c: [400, 300, 400, 400], door: 1 }, { c: [400, 400, 400, 900] }];
  await run(gm, `await game.scenes.active.createEmbeddedDocuments("Wall", ${JSON.stringify(walls)})`);
  const spot = (name) => run(gm, `const { x, y } = fighter("${name}").token; return [x, y]`);
  await openTab(gm, "combat");
  table.dice(10, 1);
  await board(gm).locator("[data-action=begin]").click();
  await expectText(board(gm)).toContain("Nobody can reach a foe.");
  await target(player, "Gildenstern");
  await run(gm, `await game.scenes.active.walls.find(({ door }) => door).update({ ds: 1 })`);
  await expectText(board(gm)).not.toContain("Nobody can reach a foe.");

  // The GM looks at another scene, which must make no difference.
  await run(gm, `await (await Scene.create({ name: "Elsewhere" })).view()`);
  const before = table.writes.length;
  table.dice(5, 20, 1, 1, 1, 1);
  await pick(player, "thrust");
  await expectText(lastCard(player)).toMatch(/for \d/);
  await expect.poll(() => table.writes.length - before).toBe(4);
  expect(await spot("Fortinbras")).toEqual([400, 200]);
  await board(gm).locator("[data-action=undo]").click();
  await expect.poll(() => spot("Fortinbras")).toEqual([200, 200]);

  await run(gm, `await game.scenes.active.walls.find(({ door }) => door).update({ ds: 0 })`);
  await expectText(board(gm)).toContain("Nobody can reach a foe.");
  await bar(player).locator('[data-option="thrust"]').click({ force: true });
  await expectText(notices(player)).toContain("Gildenstern is too far");
  await pick(player, "hold");
  table.dice(20);
  await bar(gm).locator('[data-option="thrust"]').click({ force: true });
  await press(gm, "Attack from here");
  await expectText(lastCard(player)).toMatch(/Gildenstern.*Fortinbras.*20/);
  expect(await spot("Gildenstern")).toEqual([500, 200]);

  // The door is drawn downwards, so its left side is the east.
  await run(gm, `await game.scenes.active.walls.find(({ door }) => door).update({ dir: 1 })`);
  await expectText(board(gm)).not.toContain("Nobody can reach a foe.");
  await expectText(bar(player).locator('[data-option="thrust"]')).toContain("Moves 3");
  await run(gm, `await game.scenes.active.walls.find(({ door }) => door).update({ dir: 2 })`);
  await expectText(bar(player).locator('[data-option="thrust"]')).toContain("Too far");
});
