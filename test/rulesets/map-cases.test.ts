import { expect, test } from "vitest";
import { shot } from "../../src/core/map/reach.ts";
import { PolicyTable } from "../../src/core/policy-table.ts";
import { seeded } from "../../src/core/random.ts";
import { ruleset as tempo } from "../../src/rulesets/tempo/ruleset.ts";
import { setUpRuleset } from "../support/bouts.ts";
import { onMap, square, wall } from "../support/maps.ts";
import { neutral, setUpEnergy } from "./energy/setup.ts";
import { at, duel, rules as phrase } from "./phrase/setup.ts";

const { bout: tempoBout, rules } = await setUpRuleset(tempo);
const FENCER = { main: "rapier" };

/** Tempo fencers at these squares, in this order. Those whose names begin with "a" are one team. */
function tempoAt(squares: Record<string, number[]>, changes = {}) {
  const sheets = Object.keys(squares).map((id) => [id, { ...FENCER, team: id[0] === "a" ? "players" : "foes" }]);
  return onMap(tempoBout(Object.fromEntries(sheets), { rolls: [10, 1] }), squares, changes);
}

test("a shooter walks into range of a foe across a moat, and a fencer stays", () => {
  const bout = tempoAt({ a: [1, 1], b: [19, 1] }, { walls: [wall(15, 0, 15, 20, { opaque: false })] });
  const [a, b] = bout.fighters;
  expect(rules.map.towards(bout, a, b, shot(6), 3)).toMatchObject({ short: true, path: [{}, {}, square(4, 1)] });
  expect(rules.map.towards(bout, a, b).path).toBeUndefined();
});

test("a token on another scene is out of everyone's reach", () => {
  const bout = tempoAt({ a: [1, 1], b: [2, 1] });
  expect(rules.map.isStalled(bout)).toBe(false);
  bout.fighters[1].place = square(2, 1, { level: "elsewhere b" });
  expect(rules.map.isStalled(bout)).toBe(true);
});

test("a walker whom a free attack halts while passing through a friend steps off them", () => {
  // The corridor is one square wide, but for the foe's niche beside the friend.
  const walls = [wall(0, 1, 2, 1), wall(3, 1, 20, 1), wall(2, 1, 2, 20), wall(3, 1, 3, 20)];
  const bout = tempoAt({ a: [1, 0], a2: [2, 0], b: [2, 1], b2: [5, 0] }, { walls });
  const table = new PolicyTable(bout, () => rules.policies.plain, seeded(1));
  const [walker, , , far] = bout.fighters;
  const halting = { choose: (question) => table.choose(question), roll: () => ((bout.halted = true), 20) };
  const hold = { option: { id: "hold" }, target: far };
  expect(rules.map.stepUp(bout, halting, walker, hold)).toBe(false);
  expect([bout.halted, Math.abs(walker.place.x - 2), walker.place.y]).toEqual([true, 1, 0]);
});

test("in Phrase a riposte needs a clear line", () => {
  const riposteWith = (walls, ...more) => {
    const { bout, play } = duel({}, { knows: ["parry-riposte"] });
    onMap(bout, { pierre: [4, 1], peter: [5, 1] }, { walls });
    bout.facts = { "walk pierre": {} };
    return play(at("thrust"), 10, "parry-riposte", 9, ...more).said;
  };
  expect(riposteWith([], 17)).toContain("ripostes");
  expect(riposteWith([wall(5, 0, 5, 20)])).not.toContain("ripostes");
});

test("Phrase's master lunges at a foe whom only a lunge can reach", () => {
  const strokeAt = (x) => {
    const { bout, pierre } = duel();
    onMap(bout, { pierre: [1, 1], peter: [x, 1] });
    pierre.walked = { round: bout.round, squares: 99 };
    let stroke;
    const table = new PolicyTable(bout, () => phrase.policies.master, seeded(1));
    const choose = table.choose.bind(table);
    table.choose = (question) => {
      const choice = choose(question) as any;
      stroke ??= choice.subOptions?.stroke;
      return choice;
    };
    phrase.step(bout, table);
    return stroke;
  };
  const { reach, stretch } = strokeAt(2);
  expect([stretch, strokeAt(2 + reach).stretch > 0]).toEqual([0, true]);
});

test("in Energy a winner who cannot follow gets no attack on a foe who runs out of Energy", async () => {
  const { fight } = await setUpEnergy();
  const pair = { a: { at: [5, 5] }, b: { at: [6, 5], energy: 1 } };
  expect(fight(pair).play(neutral("b"), neutral("a"), 15, 5, 1).said).toContain("a misses");
  // The winner is too large for the doorway.
  const kept = fight(pair);
  kept.a.place = square(5, 4, { height: 2 });
  onMap(kept.bout, {}, { walls: [wall(6, 0, 6, 5), wall(6, 6, 6, 20)] });
  const { said } = kept.play(neutral("b"), neutral("a"), 15, 5);
  expect([said.includes("b is out of Energy"), kept.a.place.x, kept.b.place.x]).toEqual([true, 5, 8]);
});
