import { expect, test } from "vitest";
import { refereed } from "./refereed.ts";

test("a crowd's round is one commit and one Undo, and every phase is still told", async () => {
  const crowd = Object.fromEntries(Array.from({ length: 60 }, (_, index) => [`m${index}`, { from: "ruffian" }]));
  const hero = { from: "fortinbras", team: "players", owners: ["ann"], orders: "plain" };
  const { documents, command } = await refereed("tempo", { hero, ...crowd });
  documents.dice.push(1, 10);
  await command({ type: "begin" });
  let writes = 0;
  documents.write = async (_name, apply) => ((writes += 1), apply());
  // They all miss, so that the hero outlasts the round.
  documents.dice.push(...Array<number>(60).fill(19));
  await command({ type: "autoPlay", order: "play" });

  const acted = () => {
    const { loadedRuleset, start } = documents.fight();
    return start.fighters.filter((fighter) => loadedRuleset.rules.row(start, fighter).state !== "ready").length;
  };
  const phases = [...documents.cards.values()].flatMap(({ entries }) => entries).length - 1;
  const attacks = 60 - documents.dice.length;
  expect([acted(), phases]).toEqual([60, 60]);
  expect(attacks).toBeLessThan(10);
  expect(writes).toBeLessThanOrEqual(4);
  await command({ type: "undo" });
  expect(acted()).toBe(0);
});

test("attacks on one target share a card only until a player's phase comes between them", async () => {
  const hero = { from: "fortinbras", team: "players", owners: ["ann"], orders: "plain" };
  const foes = { a: { from: "ruffian" }, b: { from: "ruffian" }, c: { from: "ruffian" } };
  const { documents, command, answer } = await refereed("tempo", { hero, ...foes });
  documents.dice.push(1, 10);
  await command({ type: "begin" });
  await command({ type: "reorder", fighters: ["hero"], before: "c" });
  documents.dice.push(19, 19, 19);
  await command({ type: "autoPlay", order: "play" });
  await answer("hero", "hold");

  const serials = [...documents.cards.values()].map(({ entries }) => entries.map(({ serial }) => serial)).slice(-3);
  expect(serials.map(({ length }) => length)).toEqual([2, 1, 1]);
  expect(serials.flat()).toEqual(serials.flat().toSorted((a, b) => a - b));
});
