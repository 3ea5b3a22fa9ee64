import { describe, expect, test } from "vitest";
import { toAnswer } from "../../src/core/answer.ts";
import { PolicyTable } from "../../src/core/policy-table.ts";
import { seeded } from "../../src/core/random.ts";
import { isOver } from "../../src/core/ruleset.ts";
import { fightToEnd } from "../../src/core/simulate.ts";
import { exportScript } from "../../src/features/script/export.ts";
import { ActionQuestion } from "../../src/rulesets/tempo/questions.ts";
import { ruleset as tempo } from "../../src/rulesets/tempo/ruleset.ts";
import { ruleset as vigor } from "../../src/rulesets/vigor/ruleset.ts";
import { fightIn } from "../record/fought.ts";
import { at, duel, rules, step } from "../rulesets/tempo/helpers.ts";
import { linesOf } from "../scenarios/play.ts";
import { setUpRuleset } from "../support/bouts.ts";
import { onMap, plan, wall } from "../support/maps.ts";

/** What `a` does by a policy in these many rounds, in which every roll is the highest and `b` does nothing. */
function conduct(ownRules, made, policy, rounds) {
  const actions: string[] = [];
  const choose = (question) => {
    if (question.fighter.id !== "a") return { option: question.options.find(({ passive }) => passive) };
    const choice = ownRules.policies[policy].answer(question, made, seeded(1));
    actions.push(toAnswer(choice).option);
    return choice;
  };
  const roll = (_fighter, _purpose, { count, sides }) => count * sides;
  const table = { roll, choose, chooseSecretly: (questions) => questions.map(choose) };
  while (made.round <= rounds) ownRules.step(made, table);
  return actions;
}

describe("in Tempo", () => {
  const miss = (made) => [step(made, at("b", "shoot"), 20, "decline"), step(made, "hold")][0]!;
  const apart = (squares, sheet, walls = []) =>
    onMap(duel(sheet), { a: [0, 0], b: [squares, 0] }, { walls, bounds: { x: 0, y: 0, width: 99, height: 1 } });

  test.each([
    ["pistol", "5d6", 8],
    ["musket", "6d6", 10],
    ["crossbow", "4d6", 2],
    ["bow", "3d6", 0],
  ])("a %s does %s, and takes %i actions to reload", (main, dice, actions) => {
    const made = duel({ main });
    expect(step(made, at("b", "shoot"), 1, "decline", 6).dice).toEqual(["1d20", dice]);
    step(made, "hold");
    for (let left = actions; left > 0; left--) {
      expect(() => step(made, at("b", "shoot"))).toThrow("not loaded");
      expect(step(made, "reload-main").said).toContain(left > 1 ? `left: ${left - 1}` : "is loaded");
      step(made, "hold");
    }
    expect(miss(made).ratings).toEqual([8]);
  });

  test("a brace of pistols is two shots", () => {
    const made = duel({ main: "pistol", off: "pistol" });
    expect([miss(made).ratings, miss(made).ratings]).toEqual([[8], [8]]);
    expect(() => miss(made)).toThrow("not loaded");
  });

  test("up to twice the range is at -4, and a shot needs a clear line", () => {
    const rating = (squares, main) => miss(apart(squares, { main })).ratings[0];
    expect([5, 6, 10].map((squares) => rating(squares, "pistol"))).toEqual([8, 4, 4]);
    expect([15, 16, 30].map((squares) => rating(squares, "musket"))).toEqual([8, 4, 4]);
    const far = apart(6, { main: "pistol" });
    const question = new ActionQuestion(far, far.a);
    const option = question.options.find(({ id }) => id === "shoot")!;
    expect(question.preview({ option, target: far.b, modifier: 1 }).rating!.total).toBe(5);
    const walk = (made) => {
      const { options } = rules.sheet(made, made.a).groups[0];
      return rules.map.approach(made, made.a, { option: options.find(({ id }) => id === "shoot"), target: made.b });
    };
    const pistol = { main: "pistol" };
    expect([walk(apart(12, pistol)).squares, walk(apart(16, pistol))]).toEqual([2, undefined]);
    expect(walk(apart(4, pistol, [wall(2, -1, 2, 2)] as any))).toBeUndefined();
  });

  test.each(["plain", "master"])("%s fires a spare pistol, then draws steel, or else reloads", (policy) => {
    const brace = { main: "pistol", ranged: 16, carries: ["pistol", "broadsword"] };
    const [shot, draw, again, steel, blow] = conduct(rules, duel(brace), policy, 5);
    expect([shot, draw, again, steel]).toEqual(["shoot", "ready-main-pistol-1", "shoot", "ready-main-broadsword-2"]);
    expect(blow).not.toMatch(/^(ready|reload|shoot)/);
    const cycle = ["shoot", "reload-main", "reload-main", "shoot"];
    expect(conduct(rules, duel({ main: "crossbow", rank: "henchman" }), policy, 4)).toEqual(cycle);
    const withSteel = { main: "crossbow", rank: "henchman", ranged: 16, carries: ["broadsword"] };
    expect(conduct(rules, apart(18, withSteel), policy, 4)).toEqual(cycle);
    expect(conduct(rules, apart(6, withSteel), policy, 2)).toEqual(["shoot", "ready-main-broadsword-1"]);
  });

  test.each(["plain", "master"])("a duel with nothing but pistols ends under %s", (policy) => {
    const made = duel({ main: "pistol" }, { main: "pistol" });
    fightToEnd(rules, made, new PolicyTable(made, () => rules.policies[policy], seeded(2)), 1000);
    expect(isOver(rules, made)).toBe(true);
  });

  test("a fight with a shot at long range exports, and replays without the map", async () => {
    const { loadedRuleset, shelf, fencer } = await setUpRuleset(tempo);
    const stats = fencer({ main: "pistol", carries: ["broadsword"], knows: ["broadsword"] });
    const role = (x) => ({ stats, map: { plan: plan(), bystanders: [] }, place: { x, y: 0, width: 1, height: 1 } });
    const fight = fightIn(loadedRuleset, { a: role(0), b: role(8) });
    await fight.command({ type: "begin" });
    await fight.play(10);
    const script = JSON.parse(JSON.stringify(exportScript(await fight.finish(), loadedRuleset, shelf, "")));
    expect(JSON.stringify(script)).toContain('"far a":true');
    expect((await linesOf(script)).at(-1).pools.a).toEqual(fight.snapshots.get("a").pools);
  });
});

describe("in Vigor", async () => {
  const { rules: own, bout } = await setUpRuleset(vigor);
  const conductOf = (sheet, rounds, opening = "far") =>
    conduct(own, bout({ a: sheet, b: { main: "sword", fullVigor: 99 } }, { scene: { opening } }), "plain", rounds);
  const SHOT = "shot-shooter";

  test("a handgun takes three rounds to reload, a crossbow one, and a bow none", () => {
    expect(conductOf({ main: "handgun" }, 5)).toEqual([SHOT, "reload", "reload", "reload", SHOT]);
    expect(conductOf({ main: "crossbow" }, 3)).toEqual([SHOT, "reload", SHOT]);
    expect(conductOf({ main: "bow" }, 2)).toEqual(["shot-archer", "shot-archer"]);
  });

  test("two handguns are two shots, and a swordsman does not stop to reload", () => {
    expect(conductOf({ main: "handgun", carries: ["handgun"] }, 3)).toEqual([SHOT, SHOT, "reload"]);
    expect(conductOf({ main: "sword", carries: ["handgun"] }, 2)[1]).toMatch(/fast|parry|feint/);
  });
});
