import { expect, test } from "vitest";
import { duelStateOf } from "../../src/features/duel/state.ts";
import { fightRecordOf } from "../../src/features/record/fight-record.ts";
import { plotOf } from "../../src/features/record/plot.ts";
import { exportScript } from "../../src/features/script/export.ts";
import { withEndings } from "../../src/features/tournament/tournament.ts";
import { eventsSeen, whisperTargetsOf } from "../../src/referee/visibility.ts";
import { inEnglish } from "../../tools/english.ts";
import { readShelf } from "../../tools/packs/sources.ts";
import { GM } from "../referee/documents.ts";
import { ANN, BOB, duel, JUDY, ONLOOKER } from "./duel.ts";

const cardsOf = ({ documents }) => [...documents.cards.values()];

/** All that a player's chat gives them: each message, its recipients, and whether dice are heard. */
function chatOf(table, viewer) {
  return cardsOf(table).flatMap(({ entries }) => {
    const to = whisperTargetsOf(entries);
    const sound = !to && entries.some(({ events }) => events.some(({ type }) => type === "roll"));
    return !to || to.includes(viewer.id) ? { to, sound, seen: entries.map((entry) => eventsSeen(viewer, entry)) } : [];
  });
}

async function ended(table, restore = false) {
  const { ruleset } = table.documents.fight().loadedRuleset;
  await table.command({ type: "finish", restore });
  const record = fightRecordOf(cardsOf(table)[0].combat, cardsOf(table))!;
  return { record, ruleset, curveOfA: (reader) => plotOf(reader, ruleset, record).pools[0]!.curves[0]! };
}

test("a poisoner cannot tell whether the judge saw him, and one undo takes back both whispers", async () => {
  const [seen, unseen] = [await duel(), await duel()];
  for (const [table, perception] of [
    [seen, 8],
    [unseen, 7],
  ] as const) {
    await table.envenom({ applied: "palmed" });
    await table.act(JUDY, "halt");
    table.documents.dice.push(100, 1, perception);
    await table.act(BOB, "palm", { fighter: "b" });
  }
  for (const viewer of [ANN, BOB, ONLOOKER]) expect(chatOf(seen, viewer)).toEqual(chatOf(unseen, viewer));
  expect([BOB, JUDY].map((viewer) => chatOf(seen, viewer).at(-1)!.to)).toEqual([["bob"], ["judy"]]);
  expect([seen, unseen].map(({ state }) => state().findings)).toEqual([{ b: ["seen"] }, undefined]);

  await seen.command({ type: "undo" });
  expect(cardsOf(seen).map(({ entries }) => entries[0].state)).toEqual(["done", "done", "undone", "undone"]);
  expect(seen.state()).toMatchObject({ paused: true, poison: { vial: 1 } });
  expect(seen.state().findings).toBeUndefined();
});

test("poison at the end reaches the GM's plot and script, and nobody else can tell it from a clean duel", async () => {
  const [foul, clean] = [await duel(), await duel()];
  await foul.envenom({});
  await foul.hit(20, 1, 9);
  await clean.hit(20);
  const { loadedRuleset, feature } = foul.documents.fight();
  expect(inEnglish(feature.endWarning(foul.documents.fight()))).toContain("Poison is at work on a.");
  expect(feature.endWarning(clean.documents.fight())).toBeUndefined();

  const [secret, plain] = [await ended(foul), await ended(clean)];
  expect([foul.hp("a"), secret.curveOfA(GM).values.at(-1)]).toEqual([7, 7]);
  const script: any = exportScript(secret.record, loadedRuleset, readShelf(secret.ruleset), "");
  expect(script.steps.at(-1).expect["a.hp"]).toBe(7);
  for (const viewer of [ANN, BOB, JUDY, ONLOOKER]) expect(chatOf(foul, viewer)).toEqual(chatOf(clean, viewer));
  expect(secret.curveOfA(ONLOOKER).values).toEqual(plain.curveOfA(ONLOOKER).values);
});

test("poison does not take effect when everyone is restored", async () => {
  const table = await duel();
  await table.envenom({});
  await table.hit(20, 1, 9);
  await ended(table, true);
  expect([table.hp("a"), table.told(GM).includes("takes effect on")]).toEqual([36, false]);
});

test("the public plot of one who fell to poison has no total to set beside what they took", async () => {
  const table = await duel();
  await table.envenom({ damageDice: 4 });
  await table.hit(20, 1, 24);
  await table.act(GM, "onset");
  const { curveOfA } = await ended(table);
  expect(table.told(ONLOOKER)).toContain("a dealt 0, took 20 and fell");
  expect(curveOfA(ONLOOKER)).toMatchObject({ values: [0, -20], limit: undefined });
  expect(curveOfA(GM).values).toEqual([36, 16, 0]);
});

test("a second starts with no warnings, findings or poison, and the record knows whose place they took", async () => {
  const table = await duel("mercy", { begin: false });
  await table.envenom({});
  for (const fighter of ["a", "b"]) await table.act(JUDY, "warn", { fighter });
  await table.act(JUDY, "check", { fighter: "b", care: "searching" });
  await table.act(GM, "standIn", { fighter: "b", absent: "Osric" });
  const { warnings, findings, poison } = duelStateOf(table.documents.fight().start);
  expect([warnings, findings, poison]).toEqual([{ a: 1 }, {}, undefined]);
  expect([GM, JUDY].map((viewer) => table.told(viewer).includes("Osric has left"))).toEqual([true, false]);
  await table.command({ type: "begin" });
  expect(await table.act(GM, "standIn", { fighter: "a", absent: "" })).toBe("refusal.started");
  expect((await ended(table)).record.ending.agreement!.standsInFor).toEqual({ b: "Osric" });
});

test("an exchange that the end cuts short says so", async () => {
  const table = await duel();
  table.documents.dice.push(5);
  await table.answer("b", "thrust", { target: "a" });
  await ended(table);
  expect(cardsOf(table).at(-2).entries[0].state).toBe("interrupted");
});

test("the slain are dead in the ending, even when the judge finds for them", async () => {
  const table = await duel("death");
  table.documents.snapshots.a.pools.hp = 1;
  await table.hit(20);
  await table.act(BOB, "misericorde", { slain: true });
  await table.act(JUDY, "verdict", { winner: "a", words: "" });
  const { ending } = (await ended(table, true)).record;
  const tournament: any = { terms: ending.agreement!.terms, draw: [0, 1], bouts: { 1: { combat: "final" } } };
  const winnerIf = (victor) => withEndings(tournament, () => ({ ...ending, victor })).bouts[1]!.result!.winner;
  expect([ending.victor, winnerIf("players"), winnerIf("foes")]).toEqual(["players", null, 1]);
});

test("a ruling keeps the poison's secret dice, even through one that draws no blood", async () => {
  const { envenom, hit, command, documents, state } = await duel();
  await envenom({});
  await hit(6, 1, 9);
  const rule = async (order) => {
    const { serial } = cardsOf({ documents }).at(-1).entries.at(-1);
    expect(await command({ type: "overrule", serial, ...order })).toBeUndefined();
    return state().poison!.working;
  };
  // A save that was rolled again would succeed.
  documents.dice.push(20);
  const working = [{ fighter: "a", damage: 9 }];
  expect(await rule({ damage: [{ index: 0, amount: 2 }] })).toEqual(working);
  expect(await rule({ damage: [{ index: 0, amount: 0 }] })).toEqual([]);
  expect(await rule({ damage: [{ index: 0, amount: 3 }] })).toEqual(working);
  expect(documents.dice).toEqual([20]);
});
