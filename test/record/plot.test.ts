import { expect, test } from "vitest";
import { loadRuleset } from "../../src/core/ruleset.ts";
import { fightRecordOf, isExchange } from "../../src/features/record/fight-record.ts";
import { outlineOf, ticksOf } from "../../src/features/record/outline.ts";
import { plotOf } from "../../src/features/record/plot.ts";
import { ONLOOKER } from "../../src/referee/visibility.ts";
import { RULESETS } from "../../src/rulesets/index.ts";
import { ruleset as tempo } from "../../src/rulesets/tempo/ruleset.ts";
import { packedFencer } from "../../tools/packs/catalogue.ts";
import { readShelf } from "../../tools/packs/sources.ts";
import { setUpRuleset } from "../support/bouts.ts";
import { fightIn, GM } from "./fought.ts";

const { loadedRuleset, fencer } = await setUpRuleset(tempo);
const role = (more = {}, values = {}) => ({
  stats: fencer({ main: "rapier", knows: ["rapier"], ...values }),
  ...more,
});
const PLAYER = { owners: ["player"] };

async function begun(cast, options = {}, of = loadedRuleset) {
  const fight = fightIn(of, cast, options);
  await fight.command({ type: "begin" });
  return fight;
}

test.each(RULESETS)("under $id the plot follows the first pool through every exchange", async (ruleset) => {
  const shelf = readShelf(ruleset);
  const [Ann, Bea] = ruleset.samples.map((sample) => ({ stats: packedFencer(shelf, sample) }));
  const fight = await begun({ Ann, Bea }, { terms: { terms: "death", touches: 0 } }, await loadRuleset(ruleset));
  const pool = Object.keys(ruleset.pools)[0]!;
  const now = () => ["Ann", "Bea"].map((id) => fight.snapshots.get(id).pools[pool]);
  const seen = [now()];
  while (fight.read().progress) {
    await fight.play(1);
    seen.push(now());
  }
  const plot = plotOf(GM, ruleset, await fight.finish());
  const [ann, bea] = plot.pools[0]!.curves;
  const plotted = plot.rounds.map((_, at) => [ann!.values[at], bea!.values[at]]);
  // An exchange that asks nobody is played along with the one before it.
  expect(plotted).toEqual(expect.arrayContaining(seen));
  expect([plotted[0], plotted.at(-1)]).toEqual([seen[0], seen.at(-1)]);
  expect(seen.at(-1)).not.toEqual(seen[0]);
  expect(plot.leads.some(({ led }) => led.includes(true))).toBe(true);
  expect(plot.rounds.every((_, at) => plot.leads.filter(({ led }) => led[at]).length <= 1)).toBe(true);
});

test("in Tempo the lead is whoever stood first on the board", async () => {
  const fight = await begun({ Ann: role(), Bea: role() }, { seed: 3 });
  const first = () => fight.read().start.fighters.find(({ pools }) => pools.hp! > 0)!.id === "Ann";
  const led = [first()];
  while (fight.read().progress) led.push((await fight.play(1), first()));
  expect(new Set(led).size).toBe(2);
  expect(plotOf(GM, tempo, await fight.finish()).leads.find(({ side }) => side.fighter!.id === "Ann")!.led).toEqual(
    led,
  );
});

test("where the order never changes, the lead goes to whoever has dealt the most", async () => {
  const fight = await begun({ Ann: role({}, { initiative: 20, attack: 19 }), Bea: role() });
  await fight.play(400, ({ kind, fighter }) => {
    if (kind === "defence") return { option: "decline" };
    return fighter.id === "Bea" ? { option: "hold" } : undefined;
  });
  const { ledBy, leads } = plotOf(GM, tempo, await fight.finish());
  expect([ledBy, ...leads.map(({ led }) => [led[0], led.at(-1)])]).toEqual(["damage", [false, true], [false, false]]);
});

test("an undone exchange is left out, a deed keeps its place, and a deleted card is counted", async () => {
  const fight = await begun({ Ann: role(), Bea: role() }, { terms: { terms: "death", touches: 0 } });
  await fight.play(2);
  await fight.command({ type: "undo" });
  await fight.command({ type: "feature", action: { type: "warn", fighter: "Ann" } });
  await fight.play(2);
  const fightRecord = await fight.finish();
  expect(fightRecord.entries.map(({ log }) => log!.exchange)).toEqual([undefined, 0, undefined, 1, 2]);
  expect(fightRecord.missing).toBe(0);
  const cards = [...fight.cards.values()];
  expect(fightRecordOf("combat", cards.toReversed())).toEqual(fightRecord);
  expect(fightRecordOf("combat", cards.toSpliced(1, 1))!.missing).toBe(1);
  expect(fightRecordOf("another", cards)).toBeUndefined();
});

test("poison moves the GM's plot, and leaves no mark on everyone else's", async () => {
  const cast = { Ann: role(PLAYER, { attack: 19 }), Bea: role(PLAYER, { hitPoints: 300 }) };
  const fight = await begun(cast, { terms: { terms: "death", touches: 0 } });
  const venom = { save: 40, damageDice: 5 };
  await fight.command({ type: "feature", action: { type: "envenom", fighter: "Ann", weapon: "rapier-0", venom } });
  while (fight.snapshots.get("Bea").pools.hp === 300) await fight.play(1);
  await fight.command({ type: "feature", action: { type: "onset" } });
  await fight.play(6);
  const fightRecord = await fight.finish();
  const [secret, open] = [GM, ONLOOKER].map((reader) => plotOf(reader, tempo, fightRecord).pools[0]!.curves[1]!.values);
  const blows = fightRecord.entries.flatMap(({ log }) => log?.blows ?? []).filter(({ target }) => target === "Bea");
  expect(open!.at(-1)).toBe(blows.reduce((left, { amount }) => left - amount, 0));
  expect(open).toHaveLength(fightRecord.entries.filter(isExchange).length + 1);
  expect(secret!.at(-1)).toBe(fight.snapshots.get("Bea").pools.hp);
  expect(secret!.at(-1)).toBeLessThan(300 + open!.at(-1)!);
});

test("onlookers get an NPC's losses but no total, and nothing of a hidden fighter who never attacked", async () => {
  const fight = await begun({
    Ann: role(PLAYER, { attack: 19 }),
    Bea: role(),
    Cat: role({ hidden: true, defeated: true }),
  });
  await fight.play();
  const fightRecord = await fight.finish();
  const read = (reader) =>
    plotOf(reader, tempo, fightRecord).pools[0]!.curves.map(({ side, values, limit }) => [
      side.fighter!.id,
      values[0],
      limit,
    ]);
  expect(read(ONLOOKER)).toHaveLength(2);
  expect(read(ONLOOKER)).toEqual(
    expect.arrayContaining([
      ["Ann", 36, 36],
      ["Bea", 0, undefined],
    ]),
  );
  expect(read(GM)).toEqual(
    expect.arrayContaining([
      ["Bea", 36, 36],
      ["Cat", 36, 36],
    ]),
  );
});

test("a crowd is plotted by team, and a competition by touches", async () => {
  const crowd = await begun(Object.fromEntries(Array.from({ length: 7 }, (_, index) => [`id${index}`, role()])));
  await crowd.play();
  const { curves } = plotOf(GM, tempo, await crowd.finish()).pools[0]!;
  expect(Object.fromEntries(curves.map(({ side, limit }) => [side.team, limit]))).toEqual({ players: 36, foes: 216 });

  const bout = await begun({ Ann: role(), Bea: role() }, { terms: { terms: "competition", touches: 3 } });
  await bout.play();
  const fightRecord = await bout.finish();
  const { players = 0, foes = 0 } = fightRecord.ending.duel!.touches;
  expect(plotOf(ONLOOKER, tempo, fightRecord).touches!.map(({ values }) => values.at(-1))).toEqual([players, foes]);
  expect(Math.max(players, foes)).toBe(3);
  expect(plotOf(GM, tempo, fightRecord).pools).toEqual([]);
});

test("an outline has corners only where the height changes, and stays in its frame", () => {
  expect(outlineOf([1.5, 1, 0.25, -1])).toBe("0% 100%, 0% 100%, 0% 0%, 50% 0%, 50% 75%, 75% 75%, 75% 100%, 100% 100%");
});

test("round numbers thin out in a long fight", () => {
  expect(ticksOf([1, 1, 1, 2], 10)).toEqual([
    { round: 1, at: "25%" },
    { round: 2, at: "75%" },
  ]);
  expect(
    ticksOf(
      Array.from({ length: 500 }, (_, index) => index),
      10,
    ),
  ).toHaveLength(10);
});
