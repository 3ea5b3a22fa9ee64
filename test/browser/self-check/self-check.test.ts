import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { axeViolations, openTab, openTable, reload } from "../harness/index.ts";
import { begin, expectText, pick, press, run } from "../support.ts";

const files = readdirSync(new URL("faults", import.meta.url));
const FAULTS = Object.assign(
  {},
  ...(await Promise.all(files.map(async (file) => (await import(`./faults/${file.slice(0, -3)}.ts`)).FAULTS))),
);

const selfCheck = (page, options = {}) => run(page, `return game.system.api.selfCheck(${JSON.stringify(options)})`);
const idsOf = (results, outcome: string) => results.filter((one) => one.outcome === outcome).map(({ id }) => id);
const failures = (results) => results.filter(({ outcome }) => outcome === "failed");
const screen = (page) =>
  run(page, "return [canvas.scene?.id, game.combat?.id, [...foundry.applications.instances.keys()].sort()]");

const NEED_A_PLAYER = ["senderId", "userConnected", "playerWrite", "playerClick", "recipients"];
/** Many faults show as a wait that runs out. It is short unless the check plays a fight or asks another seat. */
const patienceFor = (id: string) => ([...NEED_A_PLAYER, "keys", "fight"].includes(id) ? 600 : 250);

/** Runs one check with something broken, and mends it again. */
function runBroken(gm, id: string, fault: string) {
  return run(
    gm,
    `const steps = [];
    const undo = (step) => steps.unshift(step);
    const patch = (object, key, value) => {
      const [had, old] = [Object.hasOwn(object, key), object[key]];
      undo(() => (had ? (object[key] = old) : delete object[key]));
      object[key] = value;
    };
    const hook = (name, listener) => (Hooks.on(name, listener), undo(() => Hooks.off(name, listener)));
    const silence = (silent, { callAll } = Hooks) =>
      patch(Hooks, "callAll", (name, ...args) => name === silent || callAll(name, ...args));
    try {
      ${fault};
      return (await game.system.api.selfCheck({ only: ["${id}"], patience: ${patienceFor(id)} })).results[0];
    } finally {
      for (const step of steps) step();
    }`,
  );
}

test("alone on V13, the button runs every check, leaves the world as it was and gives a report", async () => {
  const table = await openTable({ generation: 13 });
  const gm = await table.seat("gm", { viewport: { width: 1366, height: 650 } });
  await run(
    gm,
    `for (const id of ["dice", "idle"]) game.modules.set(id, { id, version: "5.1", active: id === "dice" })`,
  );
  const world = table.save();
  await openTab(gm, "settings");
  await press(gm, "Run the self-check");
  const window = gm.locator("#tempo-self-check");
  await window.locator("[data-action=copy]:enabled").waitFor({ timeout: 100_000 });
  const report = await window.locator("textarea").inputValue();
  expect(report).toMatch(/Foundry V13, build \d+\nActive modules: dice 5.1\n/);
  expect(report).not.toContain("FAILED");
  expect(report).not.toContain("selfCheck.");
  expect(report).toContain("[not tested] senderId");
  expect(report).toContain("[passed] fight");
  expect(table.save()).toEqual(world);
  expect(await axeViolations(gm, "#tempo-self-check")).toEqual([]);
  await gm.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await press(window, "Copy the report");
  await expect.poll(() => gm.evaluate("navigator.clipboard.readText()")).toBe(report);
}, 120_000);

test("with a player on V14 every check passes, and each fails when what it checks is broken", async () => {
  const table = await openTable({ generation: 14 });
  const gm = await table.seat("gm");
  const player = await table.seat("player1");
  const [world, shown] = [table.save(), await screen(gm)];
  await expect(selfCheck(player)).rejects.toThrow("Only a GM");
  const { results } = await selfCheck(gm);
  expect(results.filter(({ outcome }) => outcome !== "passed")).toEqual([]);
  expect([table.save(), await screen(gm)]).toEqual([world, shown]);
  // Nothing waits for a fight to be added to a story, so that write would race with the fencers' deletion.
  expect(table.writes.filter(({ action, data }) => action === "update" && data[0].system?.fights)).toEqual([]);

  // The second GM is not the referee, so their fight's cards are made elsewhere.
  const second = await table.seat("gm2");
  expect((await selfCheck(second, { only: ["fight"] })).results).toMatchObject([{ outcome: "passed" }]);
  await second.close();

  expect(Object.keys(FAULTS).toSorted()).toEqual(idsOf(results, "passed").toSorted());
  table.expectError("not on view");
  const outcomes = {};
  for (const id of NEED_A_PLAYER) outcomes[id] = (await runBroken(gm, id, FAULTS[id])).outcome;
  await player.close();
  for (const id of Object.keys(FAULTS)) outcomes[id] ??= (await runBroken(gm, id, FAULTS[id])).outcome;
  expect(Object.keys(FAULTS).filter((id) => outcomes[id] !== "failed")).toEqual([]);
  expect([table.save(), await screen(gm)]).toEqual([world, shown]);
}, 240_000);

test("it leaves a running fight alone, and what a closed tab left behind is deleted", async () => {
  const table = await openTable({ generation: 14 });
  const gm = await table.seat("gm");
  await begin(gm);
  await expectText(gm.locator("#tempo-prompt-bar")).toContain("Thrust");
  const [world, shown] = [table.save(), await screen(gm)];
  const { results } = await selfCheck(gm);
  expect(failures(results)).toEqual([]);
  expect(results.at(-1)).toMatchObject({
    id: "fight",
    outcome: "notTested",
    detail: expect.stringContaining("under way"),
  });
  expect([table.save(), await screen(gm)]).toEqual([world, shown]);

  await run(
    gm,
    `TokenDocument.prototype.update = () => new Promise(() => {});
    void game.system.api.selfCheck({ only: ["moveToken"] })`,
  );
  await expect.poll(() => table.save().scenes.at(-1).tokens.length).toBe(1);
  await reload(gm);
  await expect.poll(() => table.save()).toEqual(world);
  await pick(gm, "hold");
}, 120_000);
