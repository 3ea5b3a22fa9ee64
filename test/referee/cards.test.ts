import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { STROKES } from "../../src/core/events.ts";
import { ENDINGS, narrate, OPENINGS } from "../../src/referee/narration.ts";
import { eventsSeen, ONLOOKER } from "../../src/referee/visibility.ts";
import { RULESETS } from "../../src/rulesets/index.ts";
import { inEnglish } from "../../tools/english.ts";
import { sized } from "../support/sample-size.ts";
import { GM, player } from "./documents.ts";
import { refereed } from "./refereed.ts";

const entriesOf = ({ cards }) => [...cards.values()].flatMap(({ entries }) => entries);
const momentsOf = (entries) => entries.flatMap(({ events }) => events.flatMap(({ moment }) => moment ?? []));

async function duelIn({ id, samples }, seed: number) {
  const { documents, command } = await refereed(id, {
    a: { from: samples[0], team: "players" },
    b: { from: samples[1] },
  });
  documents.seed = seed;
  await command({ type: "begin" });
  for (let round = 0; round < 200 && !documents.fight().over; round++)
    await command({ type: "autoPlay", order: "play" });
  return entriesOf(documents);
}

test("a yield is not headed as a fall", async () => {
  const { documents, command, answer } = await refereed("phrase", {
    a: { from: "pierre", team: "players" },
    b: { from: "peter" },
  });
  await command({ type: "begin" });
  await answer(documents.fight().start.fighters[0]!.id, "yield");
  expect(momentsOf(entriesOf(documents))).toEqual(["yield"]);
});

test.each(RULESETS)("$id: narration seldom repeats in a duel, which has one end and first blood", async (ruleset) => {
  let [lines, repeats] = [0, 0];
  for (let seed = 0; seed < sized(2, 50); seed++) {
    const entries = await duelIn(ruleset, seed);
    const told = entries.flatMap((entry) =>
      [...narrate(entry, `fight${seed}`).values()].map((text) => inEnglish(text)),
    );
    expect(told.join(" ")).not.toMatch(/narration|[{}]/);
    lines += told.length;
    repeats += told.length - new Set(told).size;
    const moments = momentsOf(entries).filter((moment) => moment !== "tempo");
    expect(moments.join()).toMatch(/^(firstBlood,)?(fall,)?(finalBlow|fall)$/);
  }
  expect(lines).toBeGreaterThan(5);
  expect(repeats / lines).toBeLessThan(0.05);
});

test("every kind of narration has all its variants", () => {
  const { line: _, ...kinds } = JSON.parse(readFileSync("lang/en/narration.json", "utf8")).TEMPO.narration;
  const count = (variants) => Object.keys(variants).length;
  for (const kind of [...STROKES, "riposte"]) expect(count(kinds[kind])).toBe(OPENINGS[kind]);
  const byMargin = ["hit", "stopped", "missed"].flatMap((id) => ["close", "plain", "clear"].map((to) => kinds[id][to]));
  for (const variants of [
    ...byMargin,
    ...["dodge", "block", "decisive", "harmless", "unopposed", "worked", "foiled"].map((id) => kinds[id]),
  ])
    expect(count(variants)).toBe(ENDINGS);
});

describe("in Tempo", () => {
  async function thrustBy(hero: object, ...dice: number[]) {
    const table = await refereed("tempo", {
      hero: { from: "fortinbras", team: "players", owners: ["ann"], ...hero },
      foe: { from: "gildenstern" },
    });
    const { documents, command, answer } = table;
    for (const one of Object.values<any>(documents.snapshots)) one.pools = { ...one.pools, fate: 0 };
    documents.dice.push(10, 1);
    await command({ type: "begin" });
    const thrust = async (...totals: number[]) => {
      documents.dice.push(...totals);
      await answer("hero", "thrust", { target: "foe" });
      return entriesOf(documents).at(-1);
    };
    return { ...table, thrust, entry: await thrust(...dice) };
  }
  const endingOf = (entry) => ([...narrate(entry).values()][0].args!.ending as any).key.replace(/\.\d$/, "");

  test("narration tells a near miss from a wide one, unless the rolls are private", async () => {
    expect(endingOf((await thrustBy({}, 10, 20)).entry)).toBe("narration.missed.close");
    expect(endingOf((await thrustBy({}, 20, 20)).entry)).toBe("narration.missed.clear");
    expect(endingOf((await thrustBy({ rollVisibility: "private" }, 10, 20)).entry)).toBe("narration.missed.plain");
  });

  test("a hit on someone who did not defend is not told as a defence that failed", async () => {
    const { entry } = await thrustBy({}, 5, 20, 6);
    expect(endingOf(entry)).toBe("narration.hit.clear");
    const events = entry.events.filter(({ fighter }) => fighter !== "foe");
    expect(endingOf({ ...entry, events })).toBe("narration.unopposed");
  });

  test("a damage sum is as private as its roll", async () => {
    const { entry } = await thrustBy({ rollVisibility: "private" }, 5, 20, 6);
    const seesSum = (viewer) => eventsSeen(viewer, entry).some((event: any) => event.sum);
    expect([GM, player("ann"), ONLOOKER].map(seesSum)).toEqual([true, true, false]);
  });

  test("first blood that is taken back can be drawn again", async () => {
    const { entry, command, thrust } = await thrustBy({}, 5, 20, 6);
    expect(momentsOf([entry])).toEqual(["firstBlood"]);
    await command({ type: "undo" });
    expect(momentsOf([await thrust(5, 20, 6)])).toEqual(["firstBlood"]);
  });
});
