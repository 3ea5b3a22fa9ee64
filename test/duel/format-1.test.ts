import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { duelStateOf } from "../../src/features/duel/state.ts";
import { migrated } from "../../src/referee/migrate.ts";
import { refereed } from "../referee/refereed.ts";

/** Saved by 0.1.0: `a` was warned before a competition began, `b` scored a touch, and the judge called a halt. */
const saved = JSON.parse(readFileSync(new URL("../fixtures/duel-format-1.json", import.meta.url), "utf8"));

test("a duel saved in format 1 keeps its state, and so do its undo history and its cards", async () => {
  const roles = {
    a: { from: "fortinbras", team: "players", owners: ["ann"] },
    b: { from: "gildenstern", owners: ["bob"] },
  };
  const { documents, command, answer } = await refereed("tempo", roles);
  documents.ledger = saved.ledger;
  for (const [id, card] of saved.cards) documents.cards.set(id, migrated(card));
  const state = () => duelStateOf(documents.fight().start);

  expect(state()).toMatchObject({ paused: true, touches: { foes: 1 }, warnings: { a: 1 } });
  expect(documents.fight().start.shared).not.toHaveProperty("duel");
  expect(await answer("a", "hold")).toBe("duel.refusal.halted");
  const opening = [...documents.cards.values()].flatMap(({ entries }) => entries).find(({ log }) => log?.board)
    .log.board;
  expect(duelStateOf(opening).warnings).toEqual({ a: 1 });

  await command({ type: "undo" });
  expect([state().paused, state().touches]).toEqual([undefined, { foes: 1 }]);
  await command({ type: "undo" });
  expect([state().touches, state().warnings]).toEqual([{}, { a: 1 }]);
  expect(documents.fight().start.fighters.map(({ pools, limits }) => limits.hp! - pools.hp!)).toEqual([0, 0]);
});
