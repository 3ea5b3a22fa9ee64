import fc from "fast-check";
import { expect, test } from "vitest";
import { FORMAT, momentOf } from "../../src/referee/ledger.ts";
import { parseLedger } from "../../src/referee/stored-ledger.ts";
import { readMessage } from "../../src/referee/socket.ts";
import { describeUndo } from "../../src/referee/undo.ts";
import { inEnglish } from "../../tools/english.ts";
import { GM, player } from "./documents.ts";
import { refereed } from "./refereed.ts";

const [ANN, BOB] = [player("ann"), player("bob")];

/** Gildenstern's thrust is on target with a 7, and Fortinbras is to answer. */
async function midExchange() {
  const table = await refereed("tempo", {
    fortinbras: { from: "fortinbras", team: "players", owners: ["ann"] },
    gildenstern: { from: "gildenstern", owners: ["bob"] },
  });
  table.documents.dice.push(3, 5, 7);
  await table.command({ type: "begin" });
  await table.answer("gildenstern", "thrust", { target: "fortinbras" }, BOB);
  const { ledger } = table.documents.fight();
  const parry = { type: "answer", moment: momentOf(ledger), fighter: "fortinbras", answer: { option: "dagger-parry" } };
  return { ...table, parry, revision: ledger.revision };
}

test("a malformed, stale or unauthorised request changes nothing, and gets a reason", async () => {
  const { send, snapshot, parry, revision } = await midExchange();
  const before = snapshot();
  for (const [sender, body, reason] of [
    [ANN, null, "malformed"],
    [ANN, { type: "win" }, "malformed"],
    [ANN, { ...parry, answer: { option: "void", modifier: 1e9 } }, "malformed"],
    [ANN, { ...parry, moment: "1.0" }, "stale"],
    [ANN, { ...parry, answer: { option: "thrust" } }, "noSuchMove"],
    [ANN, { type: "roll", moment: parry.moment, fighter: "fortinbras", total: 1 }, "notAsked"],
    [BOB, parry, "notYours"],
    [BOB, { ...parry, fighter: "gildenstern" }, "notAsked"],
    [BOB, { type: "undo", revision }, "gmOnly"],
    [BOB, { type: "finish", restore: true, revision }, "gmOnly"],
    [BOB, { type: "leave", fighters: ["fortinbras"], how: "yielded", revision }, "notYours"],
    [GM, { type: "undo", revision: revision - 1 }, "stale"],
    [GM, { type: "begin", revision }, "started"],
    [GM, { type: "assign", fighters: ["nobody"], team: "foes", revision }, "noFighter"],
  ] as const) {
    expect(await send(sender, body), JSON.stringify(body)).toBe(`refusal.${reason}`);
  }
  expect(snapshot()).toBe(before);
});

test("an answer with any one part replaced by junk is refused", async () => {
  const { send, snapshot, parry } = await midExchange();
  const before = snapshot();
  const junk = fc.oneof(fc.jsonValue(), fc.constantFrom("__proto__", "constructor", "toString"));
  const property = fc.asyncProperty(fc.constantFrom(...Object.keys(parry)), junk, async (part, value) => {
    expect(await send(GM, { ...parry, [part]: value })).toMatch(/^refusal\./);
  });
  await fc.assert(property, { numRuns: 300, seed: 2027 });
  expect(snapshot()).toBe(before);
});

test("a request that arrives twice counts once, and a hand edit outlasts an undo", async () => {
  const { documents, send, command, parry, hp } = await midExchange();
  documents.dice.push(20, 12);
  expect([await send(ANN, parry, "twice"), await send(ANN, parry, "twice")]).toEqual([undefined, undefined]);
  expect(hp("fortinbras")).toBe(24);
  documents.snapshots.fortinbras.pools = { ...documents.snapshots.fortinbras.pools, hp: 20 };
  expect(
    describeUndo(documents.fight())
      .map((text) => inEnglish(text))
      .join(" "),
  ).toMatch(/^Takes back: gildenstern .*typed in for fortinbras/);
  await command({ type: "undo" });
  expect(hp("fortinbras")).toBe(20);
});

test("only a GM can speak for the referee", () => {
  for (const message of [{ type: "claim", term: 1, tab: "a" }, { type: "resign" }, { type: "reply", id: "a" }]) {
    expect(readMessage(message, ANN)).toBeUndefined();
    expect(readMessage(message, GM)).toEqual(message);
  }
});

test("a ledger from a later version is refused", () => {
  expect(() => parseLedger(JSON.stringify({ format: FORMAT + 1 }))).toThrow("newerFormat");
});
