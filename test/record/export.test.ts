import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { fightRecordOf } from "../../src/features/record/fight-record.ts";
import { exportScript, unplayedIn } from "../../src/features/script/export.ts";
import { RULESETS, rulesetNamed } from "../../src/rulesets/index.ts";
import { toStats } from "../../tools/packs/catalogue.ts";
import { linesOf } from "../scenarios/play.ts";
import { setUpRuleset } from "../support/bouts.ts";
import { plan, square, wall } from "../support/maps.ts";
import { sized } from "../support/sample-size.ts";
import { atRandom, fightIn } from "./fought.ts";

/** Ends the fight and exports it. The replay must refuse nothing, and leave everyone's pools as the fight did. */
async function roundTrip(fight, { loadedRuleset, shelf }) {
  const record = await fight.finish();
  const script: any = JSON.parse(JSON.stringify(exportScript(record, loadedRuleset, shelf, "A title")));
  const lines = await linesOf(script);
  expect(lines.filter(({ refused }) => refused)).toEqual([]);
  const sorted = (pools) => pools.map((own) => JSON.stringify(own)).sort();
  const { fighters, round, victor = null } = record.ending;
  expect(sorted(Object.values(lines.at(-1).pools))).toEqual(sorted(fighters.map(({ pools }) => pools)));
  expect(lines.at(-1)).toMatchObject({ round, winner: victor });
  return script;
}

test.each(RULESETS)("any fight in $id exports, and replays to the same end with no help", async (ruleset) => {
  const setting = await setUpRuleset(ruleset);
  const terms = fc.constantFrom(
    undefined,
    undefined,
    undefined,
    ...["first-blood", "mercy", "death", "competition"].map((name) => ({ terms: name, touches: 0 })),
    { terms: "competition", touches: 3 },
  );
  const cast = fc.array(fc.constantFrom(...setting.shelf.fencers), { minLength: 2, maxLength: 4 });
  const property = fc.asyncProperty(cast, terms, fc.nat(), async (fencers, agreed, seed) => {
    const roles = fencers
      .slice(0, agreed ? 2 : undefined)
      .map((packed, index) => [`id${index}`, { stats: toStats(packed), name: packed.name }]);
    const fight = fightIn(setting.loadedRuleset, Object.fromEntries(roles), { seed, terms: agreed });
    await fight.command({ type: "begin" });
    const answers = atRandom(fight.random);
    await fight.play(3, answers);
    await fight.command({ type: "undo" });
    await fight.play(14, answers);
    const { steps } = await roundTrip(fight, setting);
    // Nothing was changed by hand, so a `set` would be covering for a fault.
    expect(steps.filter(({ set, board, order }) => set ?? board ?? order)).toEqual([]);
  });
  await fc.assert(property, { seed: 7, numRuns: sized(12, 300), endOnFailure: true });
});

test.each(RULESETS)("a fight on a map in $id replays to the same end without the map", async (ruleset) => {
  const setting = await setUpRuleset(ruleset);
  const map = {
    plan: plan({ bounds: { x: 0, y: 0, width: 14, height: 4 }, walls: [wall(6, 0, 6, 3)] }),
    bystanders: [],
  };
  const stats = toStats(setting.shelf.fencers.find(({ identifier }) => identifier === ruleset.samples[0])!);
  for (let seed = 0; seed < sized(2, 40); seed++) {
    const roles = [0, 9, 11, 13].map((x) => [`id${x}`, { stats, map, place: square(x, 0) }]);
    const fight = fightIn(setting.loadedRuleset, Object.fromEntries(roles), { seed });
    await fight.command({ type: "begin" });
    await fight.play(16);
    const { steps } = await roundTrip(fight, setting);
    expect(steps.some((step) => step.map)).toBe(true);
  }
});

describe("in Tempo", async () => {
  const setting = await setUpRuleset(rulesetNamed("tempo"));
  const plain = (more = {}): any => ({ stats: setting.fencer({ main: "rapier", knows: ["rapier"], ...more }) });

  async function duel(first = plain(), second = plain(), options = {}) {
    const fight = fightIn(setting.loadedRuleset, { Ann: first, Bea: second }, options);
    await fight.command({ type: "begin" });
    return fight;
  }

  const choosing = (fight, wanted, more = {}) => {
    const answers = atRandom(fight.random, wanted);
    return (question, bout) => (question.options.some(wanted) ? { ...answers(question, bout), ...more } : undefined);
  };

  test("namesakes get ids of their own, and a place given before the first exchange is kept", async () => {
    const fight = await duel({ ...plain(), name: "Le Bret" }, { ...plain({ attack: 14 }), name: "le bret!" });
    const [first, second] = fight.read().start.fighters;
    await fight.command({ type: "reorder", fighters: [second!.id], before: first!.id });
    await fight.play();
    const { fighters, steps } = await roundTrip(fight, setting);
    expect(fighters.map(({ id }) => id)).toEqual(["le-bret", "le-bret-2"]);
    expect(steps[0].order[0]).toBe(fighters.find(({ team }) => team === second!.team).id);
  });

  const coat = { type: "armor", identifier: "coat", data: { cutSoak: 4, thrustSoak: 1 } };
  const FOLLOWED: [string, object, (fight) => any][] = [
    ['"cutSoak":4', { worn: coat }, (fight) => fight.play(20, atRandom(fight.random))],
    ['"Widowmaker"', { main: { type: "weapon", identifier: "wm", name: "Widowmaker" } }, (fight) => fight.play(6)],
    ['"thrust":5', { main: { identifier: "rapier", data: { thrust: 5 } } }, (fight) => fight.play(6)],
    [
      '"spend-fate"',
      { fatePoints: 3, attack: 2 },
      (fight) =>
        fight.play(
          20,
          choosing(fight, ({ id }) => id === "spend-fate"),
        ),
    ],
    [
      '"modifier":2',
      {},
      (fight) =>
        fight.play(
          2,
          choosing(fight, ({ id }) => id === "thrust", { modifier: 2 }),
        ),
    ],
    [
      '"set":{"ann":{"pools":{"hp":20}}}',
      {},
      async (fight) => {
        await fight.play(1);
        fight.edit("Ann", { pools: { ...fight.snapshots.get("Ann").pools, hp: 20 } });
        await fight.play(6);
      },
    ],
    [
      '"carry":',
      { carries: ["sabre"] },
      async (fight) => {
        await fight.play(2);
        const { stats } = fight.snapshots.get("Ann");
        const weapon = stats.weapon.map((one) => ({ ...one, carry: one.carry === "main" ? "stowed" : "main" }));
        fight.edit("Ann", { stats: { ...stats, weapon } });
        await fight.play(4);
      },
    ],
  ];

  test.each(FOLLOWED)("the script has %s", async (text, sheet, play) => {
    const fight = await duel(plain(sheet));
    await play(fight);
    expect(JSON.stringify(await roundTrip(fight, setting))).toContain(text);
  });

  test("a fight with no phase, a latecomer, an edited sheet or a deleted card exports", async () => {
    expect((await roundTrip(await duel(), setting)).steps).toMatchObject([{ verdict: null }]);

    const fight = await duel(plain({ hitPoints: 99 }), plain({ hitPoints: 99 }));
    await fight.play(1);
    fight.join("Cat", plain());
    await fight.play(4);
    fight.edit("Ann", plain({ hitPoints: 99, attack: 3 }));
    await fight.play(4);
    const { fighters, steps } = await roundTrip(fight, setting);
    expect(fighters.map(({ data }) => data.attack)).not.toContain(3);
    expect(steps.flatMap(({ join }) => join ?? [])).toMatchObject([{ id: "cat", team: "foes" }]);
    expect(steps.flatMap(({ set }) => set?.ann?.sheet ?? [])).toMatchObject([{ data: { attack: 3 } }]);

    const record = fightRecordOf("combat", [...fight.cards.values()].toSpliced(2, 1))!;
    expect(unplayedIn(record, await roundTrip({ finish: () => record }, setting))).toBe(1);
  });

  test("a fight whose cards were written before sheets were logged exports", async () => {
    const fight = await duel(plain({ hitPoints: 99 }), plain({ hitPoints: 99 }));
    await fight.play(2);
    fight.edit("Ann", { pools: { ...fight.snapshots.get("Ann").pools, hp: 50 } });
    await fight.command({ type: "provoke", mover: "Bea", foes: ["Ann"] });
    await fight.play(6);
    const NEWER = ["atStart", "atEnd", "bout", "sheets", "sheet", "provocation"];
    const older = (key, value) => (NEWER.includes(key) ? undefined : value);
    const record = JSON.parse(JSON.stringify(await fight.finish(), older));
    expect(unplayedIn(record, await roundTrip({ finish: () => record }, setting))).toBe(0);
  });
});
