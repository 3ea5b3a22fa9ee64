import { expect, test } from "vitest";
import { nextRevision } from "../../src/referee/ledger.ts";
import { isOvertaken, ledgerUpdate } from "../../src/referee/stored-ledger.ts";
import { ANN, duel, JUDY } from "../duel/duel.ts";
import { GM } from "./documents.ts";
import { refereed } from "./refereed.ts";

test("an update is passed over if it is of an old revision, or leaves parts of two", async () => {
  const { documents, command } = await refereed("tempo", {
    a: { from: "fortinbras", team: "players" },
    b: { from: "gildenstern" },
  });
  await command({ type: "begin" });
  const [base, seen] = [documents.fight().ledger, { ...documents.parts }];
  const rival = ledgerUpdate(nextRevision(base), seen);
  expect(isOvertaken(rival.ledger, seen, base.revision, true)).toBe(false);

  await command({ type: "assign", fighters: ["b"], assignedFoe: "a" });
  const { ledger } = documents.fight();
  const mixed = { ...documents.parts, ...rival.parts };
  expect(isOvertaken(rival.ledger, mixed, ledger.revision, false)).toBe(true);
  expect(isOvertaken(rival.ledger, seen, ledger.revision + 1, false)).toBe(true);

  // The true referee's next update crossed the rival's, and the one after it has seen it.
  const spoilt = { ...documents.parts, fighter_a: '{"team":"others"}' };
  const crossed = ledgerUpdate(nextRevision(ledger), documents.parts);
  expect(isOvertaken(crossed.ledger, { ...spoilt, ...crossed.parts }, ledger.revision, true)).toBe(true);
  const mending = ledgerUpdate(nextRevision(ledger), spoilt);
  expect(isOvertaken(mending.ledger, { ...spoilt, ...mending.parts }, ledger.revision, true)).toBe(false);
});

test("a duel's actions count whatever has happened since, unless they answer something", async () => {
  const { send, state } = await duel();
  const late = (sender, action) => send(sender, { type: "feature", action, revision: 0 });
  expect(await late(JUDY, { type: "warn", fighter: "a" })).toBeUndefined();
  expect(await late(JUDY, { type: "halt" })).toBeUndefined();
  expect(await late(JUDY, { type: "resume" })).toBe("refusal.stale");
  expect(await late(ANN, { type: "plead", fighter: "a" })).toBeUndefined();
  expect(await late(JUDY, { type: "mercy", given: true })).toBe("refusal.stale");
  expect(state()).toMatchObject({ paused: true, plea: "a", warnings: { a: 1 } });
});

test("Play the NPCs counts at any moment of the round that it was meant for, and in no other", async () => {
  const { documents, command, send } = await refereed("tempo", {
    a: { from: "fortinbras", team: "players" },
    b: { from: "gildenstern" },
  });
  await command({ type: "begin" });
  const play = { type: "autoPlay", order: "play", round: 1, revision: 0 };
  expect([await send(GM, play), await send(GM, play)]).toEqual([undefined, "refusal.stale"]);
  expect(documents.fight().start.round).toBe(2);
});
