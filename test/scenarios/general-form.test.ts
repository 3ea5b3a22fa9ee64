import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { RULESETS } from "../../src/rulesets/index.ts";
import { explain } from "../../tools/english.ts";
import { linesOf } from "./play.ts";

const FOLDER = "test/scenarios/any-ruleset";
const load = (name) => JSON.parse(readFileSync(`${FOLDER}/${name}`, "utf8"));

/** A key is a field of the line, `ID.conditions` or `ID.POOL`. */
function valueIn(line, key) {
  const [id, name] = key.split(".");
  if (!name) return line[key];
  return name === "conditions" ? line.conditions[id] : line.pools[id][name];
}

test.each(readdirSync(FOLDER))("%s", async (name) => {
  const script = load(name);
  const lines = await linesOf(script);
  script.steps.forEach(({ say = {}, expect: wanted = {} }, index) => {
    const line = lines[index];
    expect(line.refused, `step ${index + 1}: ${line.reason}`).toBe(wanted.refused);
    expect(Object.fromEntries(Object.keys(wanted).map((key) => [key, valueIn(line, key)]))).toEqual(wanted);
    for (const [id, answers] of Object.entries(line.refused ? {} : say))
      expect(line.ratings[id]).toEqual([answers].flat().map(({ rating }: any, n) => rating ?? line.ratings[id][n]));
  });
});

test("the manual's example prints the whole state", async () => {
  const script = JSON.parse(/```json\n(.*?)```/s.exec(readFileSync("docs/bout-scripts.md", "utf8"))![1]!);
  const [line] = await linesOf(script);
  expect(Object.keys(line)).toEqual(["round", "next", "over", "winner", "pools", "conditions", "ratings"]);
  expect(line).toMatchObject({ over: false, winner: null, pools: { anne: { vigor: 12 } }, conditions: { anne: [] } });
  expect(line.pools.bravo.vigor).toBeLessThan(14);
});

test.each(RULESETS)("$id refuses an answer that is not on offer, and plays packed fencers", async (ruleset) => {
  const fighters = ruleset.samples.map((packed, side) => ({ id: "ab"[side], team: "ab"[side], packed }));
  const rolls = { "a.initiative": 6, "b.initiative": 1, "b.order": 1 };
  const steps = [{ say: { a: { do: "juggle" }, b: { do: "juggle" } }, rolls }];
  expect(await linesOf({ ruleset: ruleset.id, open: { rolls }, fighters, steps })).toMatchObject([{ refused: true }]);
});

test("a script may empty a hand, name terms in a word, make a check and bring in a latecomer", async () => {
  const docs = [...readFileSync("docs/bout-scripts.md", "utf8").matchAll(/```json\n(.*?)```/gs)];
  const thrust = { do: "thrust", at: "anne", dials: { gaurd: "void" } };
  const script = {
    terms: "first-blood",
    open: { rolls: { "anne.initiative": 1, "b.initiative": 9 } },
    fighters: [
      { id: "anne", team: "players", packed: "fortinbras", main: "unarmed", off: "unarmed", carries: "sabre" },
      { id: "b", team: "foes", packed: "gildenstern" },
    ],
    steps: [
      { practise: { by: "anne", do: "double-blade-thrust" } },
      { practise: { by: "anne", do: "check-will", modifier: 2 }, rolls: { "anne.check": 3 } },
      JSON.parse(docs[1]![1]!),
      { say: { b: thrust, anne: { do: "decline" } }, rolls: { "b.attack": 2, "b.damage": 5 } },
    ],
  };
  const warnings: string[] = [];
  const [bare, check, joined, hit] = await linesOf(script, (warning) => warnings.push(warning));
  expect([bare.refused, check.ratings.anne]).toEqual([true, [expect.any(Number)]]);
  expect(Object.keys(joined.pools)).toEqual(["b", "sergeant", "anne"]);
  expect(hit).toMatchObject({ winner: "foes", over: true, pools: { anne: { hp: 15 } } });
  expect(warnings).toEqual([expect.stringContaining('step 4: field "say.b.dials.gaurd" is ignored')]);
});

test.each([
  [(s) => delete s.steps[1].say.b, 'step 2: field "say.b" is missing: b is asked'],
  [(s) => delete s.steps[1].rolls, 'step 2: field "rolls.a.damage" is missing: a rolls 1d6'],
  [(s) => (s.steps[1].rolls["a.damage"] = 7), "1d6 cannot show 7"],
  [(s) => (s.steps[1].say.a.at = "c"), 'no fighter is called "c"'],
  [(s) => (s.fighters[0].data.luck = 1), "fighters.0.data.luck"],
  [(s) => (s.fighters[0].packed = "nobody"), 'no fencer called "nobody"'],
  [(s) => (s.fighters[0].pools = { mana: 1 }), 'field "fighters.0.pools.mana" is not known'],
  [(s) => (s.terms = { terms: "never" }), "terms.terms"],
  [(s) => (s.steps[1] = []), "step 2: a step is a JSON object"],
  [(s) => (s.steps[1].remove = ["b"]), 'field "say.a.at": no fighter is called "b"'],
  [(s) => (s.steps[1].join = [{ id: "a", team: "foes" }]), 'field "join.0.id": two fighters are called "a"'],
  [(s) => (s.steps[1].set = { a: { state: { mood: 1 } } }), 'field "set.a.state.mood" is not known'],
  [(s) => (s.steps[1].set = { a: { state: { fled: 1 } } }), 'field "set.a.state.fled": it must be a boolean'],
  [(s) => (s.ruleset = "chess"), 'field "ruleset"'],
])("a malformed script names its fault: %2$s", async (spoil, message) => {
  const script = load("vigor-stances-and-wounds.json");
  spoil(script);
  expect(await linesOf(script).catch(explain)).toContain(message);
});

test("in Tempo's shorthand a pistol fires twice only if its data says that it needs no reloading", async () => {
  const refusals = async (main) => {
    const fighters = ["a", "b"].map((id) => ({ id, team: id, attack: 5, defense: 5, hp: 9, main }));
    const round = [
      { by: "a", do: "shoot", at: "b", guard: "void", rolls: { attack: 20 } },
      { by: "b", do: "other" },
    ];
    const lines = await linesOf({ initiative: { a: 9, b: 1 }, fighters, steps: [...round, round[0]] });
    return lines.map(({ refused = false }) => refused);
  };
  expect(await refusals("pistol")).toEqual([false, false, true]);
  expect(await refusals({ identifier: "pistol", data: { reload: 0 } })).toEqual([false, false, false]);
});
