import { expect, test } from "vitest";
import { openTable, target, token } from "./harness/index.ts";
import {
  bar,
  begin,
  board,
  cards,
  expectText,
  type FighterSetup,
  ledgerOn,
  notices,
  openFencer,
  option,
  orderOn,
  pick,
  run,
  setUpFight,
  textOf,
} from "./support.ts";

const viewport = { width: 1366, height: 650 };
const lit = (page) => page.locator("#board .highlight");
const spot = (page, name) => run(page, `const { x, y } = fighter("${name}").token; return [x / 100, y / 100]`);

/** Drags a token by whole squares, and gives the ruler's colour before it is dropped. */
async function drag(page, name, columns, rows) {
  // Hovering waits for a token that is still sliding into place.
  await token(page, name).hover();
  const { x, y, width } = (await token(page, name).boundingBox())!;
  await page.mouse.down();
  await page.mouse.move(x + (columns + 0.5) * width, y + (rows + 0.5) * width);
  const colour = await page.locator(".ruler").evaluate(({ style }) => style.background);
  await page.mouse.up();
  return colour;
}

test("a player sees who is in reach, the path and the Move left", async () => {
  const table = await openTable({ world: "empty" });
  const [gm, player] = await Promise.all([table.seat("gm"), table.seat("player1", { viewport })]);
  await setUpFight(
    gm,
    [
      { from: "isabeau", name: "Hero", owner: "player1", at: [1, 1], system: { tempo: { move: 4 } } },
      { from: "tomoe", name: "Friend", team: "players", at: [0, 0] },
      { from: "ruffian", name: "Far", at: [13, 1] },
      { from: "ruffian", name: "Near", at: [5, 1] },
      { from: "ruffian", name: "Beside", at: [1, 2] },
      { from: "sergeant", name: "Lurker", at: [13, 0], hidden: true },
    ],
    { grid: true },
  );
  await run(gm, `await game.scenes.active.createEmbeddedDocuments("Wall", [{ c: [800, 0, 800, 200] }])`);
  table.dice(10, 1);
  await begin(gm);
  const [thrust, select] = [option(bar(player), "thrust"), bar(player).getByLabel("Target")];
  await expect
    .poll(() => select.locator("option").allTextContents())
    .toEqual(["Choose…", "Beside", "Near (move 3)", "Far (too far)"]);
  expect(await select.locator("option:checked").textContent()).toBe("Beside");
  expect([await gm.locator(".wall").count(), await player.locator(".wall").count()]).toEqual([1, 0]);

  await target(player, "Friend");
  await thrust.click();
  await expectText(notices(player)).toContain("Friend is targeted, and is on your side.");
  await select.selectOption({ label: "Far (too far)" });
  await expectText(thrust).toContain("Too far");
  await expectText(thrust).not.toContain("%");
  await bar(player).getByRole("button", { name: "Move towards Far" }).hover();
  await expect.poll(() => lit(player).count()).toBe(4);

  await select.selectOption({ label: "Near (move 3)" });
  await expectText(thrust).toMatch(/%.*Moves 3: free attack for Beside/);
  await player.mouse.move(0, 0);
  await expect.poll(() => lit(player).count()).toBe(0);
  await thrust.focus();
  for (const key of ["Shift+Tab", "Tab"]) await player.keyboard.press(key);
  await expect.poll(() => lit(player).count()).toBe(3);

  await thrust.blur();
  const fencer = await openFencer(player, "Hero");
  await expectText(option(fencer, "thrust")).toContain("Moves 3: free attack for Beside");
  await expect.poll(() => lit(player).count()).toBe(0);
  await option(fencer, "thrust").hover();
  await expect.poll(() => lit(player).count()).toBe(3);
  await fencer.getByLabel("Target").selectOption({ label: "Far (too far)" });
  await fencer.getByRole("button", { name: "Move towards Far" }).hover();
  await expect.poll(() => lit(player).count()).toBe(4);
  await fencer.locator("[data-action=close]").click();

  // A walker who stops on the fallen is drawn above them.
  await run(gm, `await fighter("Beside").update({ defeated: true })`);
  await select.selectOption({ label: "Far (too far)" });
  const towards = bar(player).getByRole("button", { name: "Move towards Far" });
  await expectText(towards).not.toContain("free attack");
  const end = JSON.parse((await towards.getAttribute("data-path"))!).places.at(-1);
  await run(gm, `await fighter("Beside").token.update({ x: ${end.x * 100}, y: ${end.y * 100} })`);
  await towards.click();
  await expect.poll(() => spot(player, "Hero")).toEqual([end.x, end.y]);
  await expect.poll(() => run(player, `return fighter("Beside").token.sort`)).toBe(-1);
  await board(gm).locator("[data-action=undo]").click();
  await expect.poll(() => spot(player, "Hero")).toEqual([1, 1]);
  await target(player, "Near");

  // A drag past the Move is warned of, and only a wall stops it.
  await run(gm, `await fighter("Beside").token.delete()`);
  await expectText(thrust).toMatch(/Moves 3(?!:)/);
  expect(await drag(player, "Hero", 3, 0)).toBe("rgb(79, 184, 255)");
  await expectText(thrust).not.toContain("Moves");
  expect(await textOf(notices(player))).not.toContain("Move left");
  await run(gm, `await fighter("Near").delete()`);
  expect(await drag(player, "Hero", 6, 0)).toBe("rgb(255, 85, 51)");
  await expectText(notices(player)).toContain("Hero moved 3, with only 1 of Move left");
  await expect.poll(() => spot(player, "Hero")).toEqual([7, 1]);
});

test("a player's screen is the same with a hidden foe as without, until its token is shown", async () => {
  const table = await openTable({ world: "empty" });
  const [gm, player] = await Promise.all([table.seat("gm"), table.seat("player1")]);
  const cast: FighterSetup[] = [
    { from: "ruffian", name: "Thug", at: [5, 1] },
    { from: "isabeau", name: "Hero", owner: "player1", at: [1, 1] },
    { from: "isabeau", name: "Friend", owner: "player1", at: [1, 3] },
  ];
  const screen = async () => ({
    text: await textOf(player.locator(".tempo-order, .tempo-foot, .tempo-head h2, .tempo-bar, #sidebar .tempo-card")),
    marks: await player.evaluate(`[
      game.combat.combatant.name,
      [...document.querySelectorAll(".tempo-order > li")].map(({ className }) => className),
      [...document.querySelectorAll(".tempo-bar [data-path]")].map(({ dataset }) => JSON.parse(dataset.path).places),
    ]`),
  });
  /** Plays a round, and calls `look` wherever it comes to rest. */
  async function play(fighters: FighterSetup[], look: (step: number) => Promise<unknown>) {
    await setUpFight(gm, fighters, { grid: true });
    const hasLurker = fighters !== cast;
    table.dice(10, 1);
    await begin(gm);
    await expectText(board(player)).toContain("Waiting for Thug");
    await look(0);
    // The lurker stands where the hero's walk ends, and acts before the thug.
    if (hasLurker) await pick(gm, "hold");
    await expectText(bar(gm)).toContain("Thug");
    await look(1);
    await pick(gm, "hold");
    await expectText(option(bar(player), "thrust").first()).toMatch(/%.*Moves 3/);
    await expect.poll(() => bar(player).locator(".tempo-option:visible .tempo-odds:empty").count()).toBe(0);
    await look(2);
  }
  const without: object[] = [];
  await play(cast, async (step) => {
    await expectText(cards(player)).toContain(step < 2 ? "Thug" : "holds");
    without.push(await screen());
  });
  await run(
    gm,
    `await game.combat.delete(); for (const { id } of [...game.messages]) await game.messages.get(id).delete()`,
  );
  const lurker: FighterSetup = { from: "ruffian", name: "Lurker", at: [4, 1], hidden: true };
  await play([lurker, ...cast], (step) => expect.poll(screen).toEqual(without[step]));
  await run(gm, `await fighter("Lurker").token.update({ hidden: false })`);
  await expect.poll(() => orderOn(player)).toContain("Lurker");
  await target(player, "Lurker");
  await expectText(option(bar(player), "thrust")).toMatch(/%.*Moves 2/);

  // On hexes the path lights the hexes between. With no grid it ends in a disc.
  const boxes = () =>
    lit(player).evaluateAll((all) =>
      all.map(({ style }) => [style.left, style.top, style.width].map((px) => Math.round(parseFloat(px)))),
    );
  await run(
    gm,
    `await canvas.scene.update({ grid: { type: 2 } });
    for (const [name, x] of [["Hero", 50], ["Lurker", 350], ["Thug", 950], ["Friend", 1150]])
      await fighter(name).token.update({ x, y: 115 }, { method: "paste" })`,
  );
  await target(player, "Lurker");
  await option(bar(player), "thrust").hover();
  await expect.poll(boxes).toEqual([
    [250, 115, 100],
    [150, 115, 100],
  ]);
  await run(gm, `await canvas.scene.update({ grid: { type: 0 } })`);
  await target(player, "Lurker");
  await option(bar(player), "thrust").hover();
  await expect.poll(async () => (await boxes()).map(([, , width]) => width)).toEqual([100, 25, 25]);
  expect(await drag(player, "Hero", 0, 1.5)).toBe("rgb(79, 184, 255)");
  await expect.poll(async () => (await ledgerOn(gm)).history.at(-1).label?.key).toBe("map.undo");
  expect(await drag(player, "Hero", 5.7, 0)).toBe("rgb(255, 85, 51)");
  expect(await run(player, `return fighter("Hero").token._shouldRecordMovementHistory()`)).toBe(false);
});

test("in a round of secret choices, a hidden foe costs a player no odds, and a far one can be approached", async () => {
  const table = await openTable({ world: "empty" });
  const [gm, player] = await Promise.all([table.seat("gm"), table.seat("player1")]);
  await setUpFight(
    gm,
    [
      { from: "armand", name: "Hero", owner: "player1", at: [0, 0] },
      { from: "violaine", name: "Foe", at: [2, 0] },
      { from: "violaine", name: "Lurker", at: [13, 8], hidden: true },
    ],
    { ruleset: "energy", grid: true },
  );
  await begin(gm);
  await expectText(option(bar(player), "offensive")).toMatch(/%.*Moves 1/);
  await run(gm, `await fighter("Foe").token.update({ x: 1300 })`);
  await bar(player).getByRole("button", { name: "Move towards Foe" }).click();
  await expect.poll(async () => (await spot(player, "Hero"))[0]).toBe(5);
  await expectText(board(player).locator("h2")).toBe("Round 2");
  expect(await player.locator("#sidebar").innerHTML()).not.toMatch(/Lurker|Someone unseen/);
});
