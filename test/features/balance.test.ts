import { describe, expect, test } from "vitest";
import { toAnswer } from "../../src/core/answer.ts";
import { createFighter, loadRuleset } from "../../src/core/ruleset.ts";
import { simulate } from "../../src/core/simulate.ts";
import { runTask } from "../../src/features/balance/task.ts";
import { intervalOf } from "../../src/features/balance/interval.ts";
import { barsOf, roundsWithin } from "../../src/features/balance/lengths.ts";
import { planFrom, positionOf } from "../../src/features/balance/position.ts";
import { duelFeatureFor } from "../../src/features/duel/feature.ts";
import { readFight } from "../../src/referee/fight.ts";
import { freshLedger } from "../../src/referee/ledger.ts";
import { RULESETS, rulesetNamed } from "../../src/rulesets/index.ts";
import { packedFencer } from "../../tools/packs/catalogue.ts";
import { readShelf } from "../../tools/packs/sources.ts";

/** The first is on the players' team. `hurt` sets pools by place in the list. */
async function fightOf(ruleset, names, ledger = {}, hurt = {}) {
  const loadedRuleset = await loadRuleset(ruleset);
  const shelf = readShelf(ruleset);
  const entrants = names.map((name, index) => {
    const fencer = packedFencer(shelf, name);
    const pools = { ...createFighter(loadedRuleset, "", "", fencer).pools, ...hurt[index] };
    return {
      id: `f${index}`,
      stats: fencer,
      pools,
      appliedStamp: 0,
      team: index ? "foes" : "players",
      place: null,
      defeated: false,
    };
  });
  const stored = { ...freshLedger(ruleset.id), ...ledger };
  return readFight("combat", loadedRuleset, stored, entrants, duelFeatureFor(stored));
}

const posted = (fight) => structuredClone(positionOf(fight));
const forecastOf = async (fight, bouts) => simulate({ ...(await planFrom(posted(fight))), seed: 1 }, bouts);
const begun = (order) => ({ stage: "fight", board: { ...freshLedger("").board, order } });
const tempo = rulesetNamed("tempo");

describe.each(RULESETS)("a position in $id", (ruleset) => {
  test("gives the same forecast after it has been posted", async () => {
    const fight = await fightOf(ruleset, ruleset.samples);
    const direct = simulate({ rules: fight.loadedRuleset.rules, start: fight.start, reopen: true, seed: 1 }, 100);
    expect(await forecastOf(fight, 100)).toEqual(direct);
  });

  test("is taken up at each point of an exchange", async () => {
    const replies: any[] = [];
    for (;;) {
      const ledger = { ...begun(["f0", "f1"]), step: { serial: 1, replies, seals: {} } };
      const fight = await fightOf(ruleset, ruleset.samples, ledger);
      const { needed, bout } = fight.progress!;
      const { wins, draws } = await forecastOf(fight, 20);
      expect(wins.players + wins.foes + draws).toBeCloseTo(1);
      if (!needed) break;
      if (needed.type === "roll")
        replies.push({ fighter: needed.fighter.id, asked: needed.purpose, total: needed.dice.count });
      else {
        for (const question of needed.questions) {
          const answer = toAnswer(fight.loadedRuleset.rules.policies.plain.answer(question, bout, () => 0));
          replies.push({ fighter: question.fighter.id, asked: question.kind, answer });
        }
      }
    }
    expect(replies.length).toBeGreaterThan(0);
  });

  test("ends sooner when the terms are first blood", async () => {
    const agreement = { terms: { terms: "first-blood", touches: 0 }, duellists: ["f0", "f1"] };
    const free = await forecastOf(await fightOf(ruleset, ruleset.samples), 200);
    const agreed = await forecastOf(await fightOf(ruleset, ruleset.samples, { agreement }), 200);
    expect(agreed.falls.f0 + agreed.falls.f1).toBeLessThan(free.falls.f0 + free.falls.f1);
    expect(agreed.rounds).toBeLessThan(free.rounds);
  });
});

test("the even number counts latecomers, and adds unhurt copies of a wounded mook", async () => {
  const evenIn = async (fight, ids) => {
    const unhurt = (await fightOf(tempo, ["ruffian"])).start.fighters[0].pools;
    let last;
    await runTask({ position: posted(fight), policies: {}, group: { ids, unhurt } }, (report) => (last = report));
    return last.results.even.count;
  };
  const gang = ["captain-malvern", "ruffian", "ruffian"];
  const whole = await evenIn(await fightOf(tempo, gang), ["f1", "f2"]);
  expect(await evenIn(await fightOf(tempo, gang, {}, { 1: { hp: 1 } }), ["f1", "f2"])).toBeLessThanOrEqual(whole + 1);
  const late = await fightOf(tempo, [...gang, "ulric"], begun(["f0", "f1"]));
  expect(await evenIn(late, ["f1", "f2"])).toBeLessThan(whole);
});

test("the plot keeps every fight, with the rare long ones in its last bar", () => {
  const lengths = [0, 0.5, 0.3, 0.198, ...Array(96).fill(0), 0.002];
  expect(barsOf(lengths)).toEqual([
    { from: 1, to: 1, share: 0.5 },
    { from: 2, to: 2, share: 0.3 },
    { from: 3, to: undefined, share: 0.2 },
  ]);
  expect([roundsWithin(lengths, 0.1), roundsWithin(lengths, 0.9)]).toEqual([1, 3]);
  const flat = barsOf([0, ...Array(100).fill(0.01)]);
  expect([flat.length, flat[1].from, flat[1].to]).toEqual([20, 6, 10]);
});

test.each([
  [0.95, 200, [0.9104, 0.9726]],
  [1, 200, [0.9812, 1]],
  [0.5, 10_000, [0.4902, 0.5098]],
])("a share of %f in %i fights has an interval within 0 and 1", (share, bouts, bounds) => {
  expect(intervalOf(share, bouts)).toEqual(bounds.map((bound) => expect.closeTo(bound, 3)));
});
