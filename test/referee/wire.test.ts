import { expect, test } from "vitest";
import { awaited } from "../../src/referee/awaited.ts";
import { RULESETS } from "../../src/rulesets/index.ts";
import { crowd, roundCost } from "./round-cost.ts";

// The benchmark's `wire` section counts what a browser really receives, and goes up to 500 fighters.
test.each(RULESETS.map(({ id }) => id))("%s: a round's commits do not grow, and its bytes are linear", async (id) => {
  const [small, large] = [await roundCost(id, 20), await roundCost(id, 70)];
  expect([small.done, large.done]).toEqual([true, true]);
  expect(large.commits).toBeLessThanOrEqual(small.commits);
  expect(small.bytes).toBeLessThan(80_000);
  expect(large.bytes / 70).toBeLessThan((1.3 * small.bytes) / 20);
});

test.each(RULESETS.map(({ id }) => id))("%s: a round of NPC phases is one Undo", async (id) => {
  const { documents, command } = await crowd(id, 6);
  await command({ type: "begin" });
  await command({ type: "autoPlay", order: "play" });
  expect(documents.fight().ledger.board.exchanges).toBeGreaterThan(0);
  await command({ type: "undo" });
  expect(await command({ type: "undo" })).toBe("refusal.nothingToUndo");
});

test("an exchange between two players, with a swap of places, costs the same among 200 as in a duel", async () => {
  const bytes = [];
  for (const size of [2, 200]) {
    const { documents, command, answer, ids } = await crowd("tempo", size, size);
    await command({ type: "begin" });
    const { order } = documents.fight().ledger.board;
    const attacker = awaited(documents.fight())[0]!.fighter.id;
    const defender = ids[ids.indexOf(attacker) ^ 1];
    const before = documents.bytes;
    documents.dice.push(1, 2);
    await answer(attacker, "thrust", { target: defender });
    while (documents.fight().ledger.board.exchanges === 0) {
      const [{ fighter, options }] = awaited(documents.fight());
      await answer(fighter.id, options.find(({ refusal }) => !refusal).id);
    }
    expect(documents.fight().ledger.board.order).not.toEqual(order);
    bytes.push(documents.bytes - before);
  }
  expect(bytes[1]).toBeLessThan(1.2 * bytes[0]);
});
