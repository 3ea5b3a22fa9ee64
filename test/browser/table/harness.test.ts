import { expect, test } from "vitest";
import { INJECTED, landDice, rollingDice, userIdOf, openTable } from "../harness/index.ts";
import { openFixture, seen, systemFolder } from "./open.ts";

const rename = (page, name) =>
  page.evaluate(async (name) => Boolean(await game.actors.contents[0].update({ name })), name);
const nameAt = (page) => page.evaluate(() => game.actors.contents[0].name);

test("socket messages name their sender, never echo, and can be aimed or repeated", async () => {
  const { table, gm, player } = await openFixture(13);
  const other = await table.seat("player2");
  await Promise.all([gm, player, other].map(seen));
  const emit = (payload, options) =>
    player.evaluate(
      ([payload, options]) => new Promise((done) => game.socket.emit("system.fixture", payload, options, done)),
      [payload, options],
    );
  await emit("sealed", { recipients: [userIdOf("gm")] });
  table.faults.repeatSocket(2);
  await emit("open", {});
  const from = (payload) => ({ payload, sender: userIdOf("player1") });
  await expect.poll(() => gm.evaluate(() => globalThis.seen)).toEqual([from("sealed"), from("open"), from("open")]);
  expect(await seen(player)).toEqual([]);
  expect(JSON.stringify(table.sentTo("player2"))).not.toContain("sealed");
  expect(JSON.stringify(table.sentTo("gm"))).toContain("sealed");

  await gm.close();
  await expect.poll(() => player.evaluate(() => game.users.activeGM?.name ?? null)).toBe(null);
});

test("a write can be failed or held", async () => {
  const { table, gm, player } = await openFixture(14);
  table.faults.failWrite(2);
  await rename(gm, "First");
  await expect(rename(gm, "Second")).rejects.toThrow(INJECTED);
  const held = table.faults.holdWrite();
  const renaming = rename(gm, "Third");
  await held.reached;
  expect(table.save().actors[0].name).toBe("First");
  held.release();
  await renaming;
  await expect.poll(() => nameAt(player)).toBe("Third");
});

test("seats say that the server is gone and come back with it, and a saved world opens again", async () => {
  const { table, gm, player } = await openFixture(13);
  await rename(gm, "Kept");
  await table.restart(() => player.getByText("server is gone").waitFor());
  expect(await nameAt(player)).toBe("Kept");
  const later = await openFixture(14, { world: table.save() });
  expect(await nameAt(later.player)).toBe("Kept");
});

test("a seat can have 3D dice, another language and no canvas", async () => {
  const table = await openTable({ systemFolder });
  const page = await table.seat("player1", { dice3d: true, language: "fr", canvas: false });
  expect(await page.evaluate(() => [game.i18n.localize("Name"), game.i18n.format("Hello", { name: "Jo" })])).toEqual([
    "Nom",
    "Hello, Jo",
  ]);
  expect(await page.evaluate(() => [canvas.ready, canvas.scene, canvas.tokens])).toEqual([false, null, undefined]);
  table.dice(17);
  const shown = page.evaluate(async () => game.dice3d.showForRoll(await new Roll("1d20").evaluate()));
  await expect.poll(() => rollingDice(page)).toMatchObject([{ total: 17 }]);
  await landDice(page);
  expect(await shown).toBe(true);
});

test("an error at a seat fails the table's closing", async () => {
  const { table, gm } = await openFixture(13);
  const reported = gm.waitForEvent("pageerror");
  await gm.evaluate(() => Hooks.on("updateActor", () => game.nonsense));
  await rename(gm, "Boom");
  await reported;
  await expect(table.close()).rejects.toThrow("does not know game.nonsense");
});
