import { expect, test } from "vitest";
import { awaited } from "../../src/referee/awaited.ts";
import { momentOf } from "../../src/referee/ledger.ts";
import { Referee } from "../../src/referee/referee.ts";
import { describeUndo } from "../../src/referee/undo.ts";
import { inEnglish } from "../../tools/english.ts";
import { GM, player, quiet } from "./documents.ts";
import { refereed } from "./refereed.ts";

const ANN = player("ann");

/** Gildenstern's thrust is on target, and Fortinbras is to answer. */
async function midExchange(fate = 0) {
  const table = await refereed("tempo", {
    fortinbras: { from: "fortinbras", team: "players", owners: ["ann"] },
    gildenstern: { from: "gildenstern", owners: ["bob"] },
  });
  const { documents } = table;
  const edit = (changes) => Object.assign(documents.snapshots.fortinbras, changes);
  edit({ pools: { ...documents.snapshots.fortinbras.pools, fate } });
  documents.dice.push(3, 5, 7);
  await table.command({ type: "begin" });
  await table.answer("gildenstern", "thrust", { target: "fortinbras" });
  return { ...table, edit };
}

test("a card or status that cannot be written is skipped, and the GM is told the real error once", async () => {
  const { documents, answer, command, hp, skipped } = await midExchange();
  let failures = 0;
  documents.write = async (name, apply) => {
    if (!/^(post|status)/.test(name)) return apply();
    failures += 1;
    throw new Error(`No ${name.split(" ")[0]} today`);
  };
  documents.snapshots.fortinbras.pools.hp = 1;
  documents.dice.push(20, 12);
  expect(await answer("fortinbras", "dagger-parry")).toBeUndefined();
  expect(hp("fortinbras")).toBeLessThan(1);
  expect(failures).toBe(6);
  expect(await command({ type: "finish", restore: false })).toBeUndefined();
  expect(documents.closed).toBe(true);
  expect(skipped.sort()).toEqual([
    expect.stringMatching(/^A chat card .* No post/),
    expect.stringMatching(/^A status icon .* No status/),
  ]);
});

test("hit points that a module quietly refuses hold the fight until they are saved", async () => {
  const { documents, hp } = await midExchange();
  const referee = new Referee(documents.store(), { now: () => 0, after: () => () => {} }, () => {});
  documents.write = async (name, apply) => (name.startsWith("pools") ? undefined : apply());
  documents.dice.push(20, 12);
  const parry = {
    type: "answer",
    moment: momentOf(documents.fight().ledger),
    fighter: "fortinbras",
    answer: { option: "dagger-parry" },
  };
  await expect(referee.handle("parry", ANN, parry)).rejects.toThrow("fortinbras were not saved");
  await expect(referee.handle("undo", GM, { type: "undo", revision: 3 })).rejects.toThrow("not saved");
  documents.write = async (_name, apply) => apply();
  referee.wake();
  await quiet();
  expect(hp("fortinbras")).toBe(24);
});

test("commands that mean the same at any moment are never stale", async () => {
  const { documents, send } = await midExchange();
  for (const body of [
    { type: "autoPlay", order: "stop" },
    { type: "arrange", scene: {} },
    { type: "assign", fighters: ["gildenstern"], assignedFoe: "fortinbras" },
    { type: "reorder", fighters: ["fortinbras"], before: null },
    { type: "leave", fighters: ["gildenstern"], how: "yielded" },
    { type: "autoPlay", order: "stop" },
    { type: "finish", restore: false },
  ])
    expect(await send(GM, { ...body, revision: 0 }), body.type).toBeUndefined();
  expect(documents.closed).toBe(true);
});

test.each([
  ["stows every weapon", ({ stats }) => ({ stats: { ...stats, weapon: [] } })],
  ["marks themselves dead", () => ({ defeated: true })],
  ["writes the next revision as already applied", (_, ledger) => ({ appliedStamp: ledger.revision + 1 })],
])("a defender whose parry has failed is hit although their player %s", async (_name, changes) => {
  const { documents, referee, answer, command, edit, hp } = await midExchange(1);
  documents.dice.push(20, 12);
  await answer("fortinbras", "dagger-parry");
  edit(changes(documents.snapshots.fortinbras, documents.fight().ledger));
  referee.wake();
  await quiet();
  expect(await command({ type: "leave", fighters: ["fortinbras"], how: "yielded" }, ANN)).toBe("undo.diceRolled");
  for (let asked; documents.fight().ledger.board.exchanges === 0;) {
    [asked] = awaited(documents.fight());
    expect(await answer(asked.fighter.id, asked.options[0].id)).toBeUndefined();
  }
  expect(hp("fortinbras")).toBe(24);
});

test("the GM's edit of a player's fighter cancels the exchange", async () => {
  const { documents, referee, edit } = await midExchange();
  edit({ defeated: true });
  referee.editedByGM(["fortinbras"]);
  await quiet();
  expect([...documents.cards.values()].at(-1).entries[0].state).toBe("cancelled");
});

test("Undo names what it takes back, and returns to hit points that were typed before the wound", async () => {
  const { documents, answer, command, edit, hp } = await midExchange();
  const label = () => describeUndo(documents.fight()).map(inEnglish).join(" ");
  expect(label()).toMatch(/^Takes back: gildenstern .* fortinbras/);
  edit({ pools: { ...documents.snapshots.fortinbras.pools, hp: 30 } });
  documents.dice.push(20, 12);
  await answer("fortinbras", "dagger-parry");
  await command({ type: "leave", fighters: ["gildenstern"], how: "yielded" });
  expect([label(), hp("fortinbras")]).toEqual(["Takes back: the surrender", 18]);
  await command({ type: "undo" });
  await command({ type: "undo" });
  expect([label(), hp("fortinbras")]).toEqual(["", 30]);
});
