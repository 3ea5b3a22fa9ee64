import { describe, expect, test } from "vitest";
import { seeded } from "../../src/core/random.ts";
import { createFighter, loadRuleset } from "../../src/core/ruleset.ts";
import { RULESETS } from "../../src/rulesets/index.ts";
import { ruleset as tempo } from "../../src/rulesets/tempo/ruleset.ts";
import { book, drawBracket, pairIn, winnerOf } from "../../src/features/tournament/bracket.ts";
import { isDownAlready, playOut } from "../../src/features/tournament/play-out.ts";
import { withEndings } from "../../src/features/tournament/tournament.ts";
import { packedFencer } from "../../tools/packs/catalogue.ts";
import { readShelf } from "../../tools/packs/sources.ts";
import { fightIn } from "../record/fought.ts";
import { setUpRuleset } from "../support/bouts.ts";

const TERMS: any[] = [
  { terms: "first-blood", touches: 0 },
  { terms: "mercy", touches: 0 },
  { terms: "death", touches: 0 },
  { terms: "competition", touches: 0 },
  { terms: "competition", touches: 3 },
];

const playersOf = (loadedRuleset, ...fencers): any[] =>
  fencers.map((fencer, index) => {
    const pools = Object.freeze(createFighter(loadedRuleset, "", "", fencer).pools);
    return { entrant: 10 + index, fencer, pools, policy: "plain" };
  });

describe.each(RULESETS)("under $id", async (ruleset) => {
  const loadedRuleset = await loadRuleset(ruleset);
  const shelf = readShelf(ruleset);
  const players = playersOf(loadedRuleset, ...ruleset.samples.map((sample) => packedFencer(shelf, sample)));

  test.each(TERMS)("either of a fair pair can win on $terms $touches, and one always does", (terms) => {
    const random = seeded(1);
    const results = Array.from({ length: 30 }, () => playOut(loadedRuleset, terms, players, random));
    expect(new Set(results.map(({ winner }) => winner))).toEqual(new Set([10, 11]));
    for (const { winner, touches } of terms.touches ? results : []) {
      expect(touches![winner! - 10]).toBeGreaterThanOrEqual(3);
      expect(touches![11 - winner!]).toBeLessThan(touches![winner! - 10]!);
    }
  });
});

const { loadedRuleset, fencer } = await setUpRuleset(tempo);
const armed = (values = {}) => fencer({ main: "rapier", knows: ["rapier"], ...values });
const shareOfFirst = (players, terms, bouts) => {
  const random = seeded(2);
  const results = Array.from({ length: bouts }, () => playOut(loadedRuleset, terms, players, random));
  return results.filter(({ winner }) => winner === 10).length / bouts;
};

test("a place in the draw is worth nothing, while skill and wounds count", () => {
  const sure = armed({ attack: 19, defense: 1 });
  expect(Math.abs(shareOfFirst(playersOf(loadedRuleset, sure, sure), TERMS[0], 6000) - 0.5)).toBeLessThan(0.02);
  expect(
    shareOfFirst(playersOf(loadedRuleset, armed({ attack: 16, defense: 16 }), armed()), TERMS[2], 200),
  ).toBeGreaterThan(0.9);
  const [first, second] = playersOf(loadedRuleset, armed(), armed());
  expect(shareOfFirst([{ ...first, pools: { hp: 1, fate: 0 } }, second], TERMS[2], 200)).toBeLessThan(0.25);
  expect([0, 1].map((hp) => isDownAlready(loadedRuleset, { ...first, pools: { hp, fate: 0 } }))).toEqual([true, false]);
});

test("two who cannot hurt each other draw", () => {
  const proof = armed({ soak: 999 });
  expect(playOut(loadedRuleset, TERMS[2], playersOf(loadedRuleset, proof, proof), seeded(1)).winner).toBeNull();
});

test("a duel's ending decides its bout by the verdict, and an unfinished one decides nothing", async () => {
  const terms = TERMS[0];
  const drawn: any = book({ ...drawBracket(3, seeded(1)), terms }, 2, { combat: "combat" });
  const ended = async (action?) => {
    const fight = fightIn(loadedRuleset, { Ann: { stats: armed() }, Bea: { stats: armed() } }, { terms });
    await fight.command({ type: "begin" });
    if (action) await fight.command({ type: "feature", action });
    const { ending } = await fight.finish();
    return withEndings(drawn, (combat) => (combat === "combat" ? ending : undefined));
  };
  expect(withEndings(drawn, () => undefined)).toBe(drawn);
  for (const [side, winner] of ["Ann", "Bea"].entries())
    expect(winnerOf(await ended({ type: "verdict", winner, words: "" }), 2)).toBe(pairIn(drawn, 2)![side]);
  expect((await ended()).bouts[2]).toEqual({ result: { winner: null, how: "duel", round: 1 } });
});

test("a Vigor fencer with a fatal wound goes no further, whatever the judge finds", async () => {
  const vigor = await setUpRuleset(RULESETS.find(({ id }) => id === "vigor")!);
  const stats = packedFencer(vigor.shelf, vigor.loadedRuleset.ruleset.samples[0]);
  const terms = TERMS[2];
  const drawn: any = book({ ...drawBracket(3, seeded(1)), terms }, 2, { combat: "combat" });
  const winners = [];
  for (const dying of [0, 1]) {
    const fight = fightIn(vigor.loadedRuleset, { Ann: { stats }, Bea: { stats } }, { terms });
    await fight.command({ type: "begin" });
    fight.edit("Ann", { pools: { ...fight.snapshots.get("Ann").pools, wounds: 2, dying } });
    await fight.command({ type: "feature", action: { type: "verdict", winner: "Ann", words: "" } });
    const { ending } = await fight.finish();
    winners.push(
      winnerOf(
        withEndings(drawn, () => ending),
        2,
      ),
    );
  }
  expect(winners).toEqual([pairIn(drawn, 2)![0], undefined]);
});
