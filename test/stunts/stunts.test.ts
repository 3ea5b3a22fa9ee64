import { describe, expect, test } from "vitest";
import { copyBout } from "../../src/core/bout.ts";
import { chanceOfSuccess } from "../../src/core/checks.ts";
import { oddsOf } from "../../src/core/odds.ts";
import { rateStunt, STUNT } from "../../src/core/stunts.ts";
import { exportScript } from "../../src/features/script/export.ts";
import { RULESETS } from "../../src/rulesets/index.ts";
import { toStats } from "../../tools/packs/catalogue.ts";
import { fightIn } from "../record/fought.ts";
import { GM, player } from "../referee/documents.ts";
import { refereed } from "../referee/refereed.ts";
import { at, duel, fight, order, rules, step, SWORD } from "../rulesets/tempo/helpers.ts";
import { linesOf } from "../scenarios/play.ts";
import { setUpRuleset } from "../support/bouts.ts";
import { onMap, wall } from "../support/maps.ts";

const stunt = (aim, target?, details = {}) => ({ option: `stunt-${aim}`, target, stunt: details });
const effectsOn = ({ effects = [] }) => effects.map(({ name }) => name);

describe("in Tempo", () => {
  test("the higher success wins, and a tie or two failures go to the foe", () => {
    const hindered = (own, theirs) => {
      const made = duel();
      step(made, stunt("hinder", "b"), own, theirs);
      return effectsOn(made.b).length > 0;
    };
    expect([hindered(9, 4), hindered(2, 11), hindered(4, 9), hindered(5, 5), hindered(11, 12)]).toEqual([
      true,
      true,
      false,
      false,
      false,
    ]);
  });

  test("Hinder lasts to the end of the next round, and Void is the guard", () => {
    const made = duel();
    step(made, stunt("hinder", "b"), 9, 4);
    expect(() => step(copyBout(made), at("a"), 5, "parry")).toThrow("Refused");
    expect(step(made, at("a"), 5, "void", 3).ratings).toEqual([7, 8]);
    // The Void beat nothing, so b has taken tempo.
    step(made, "hold");
    expect(step(made, at("b"), 5, "parry", 4).ratings).toEqual([10, 7]);
    expect([made.round, effectsOn(made.b)]).toEqual([3, []]);
  });

  test("the same aim against the same foe is at -3 each further time, whoever tries it", () => {
    const made = fight(SWORD, { friend: { ...SWORD, team: "players" }, b: SWORD, c: SWORD });
    const rating = (answer) => step(made, answer, 20, 20).ratings[0];
    const nextRound = () => [step(made, "hold"), step(made, "hold")];
    expect([rating(stunt("hinder", "b")), rating(stunt("hinder", "b"))]).toEqual([10, 7]);
    nextRound();
    expect([rating(stunt("hinder", "b")), rating(stunt("hinder", "c"))]).toEqual([4, 10]);
    nextRound();
    expect(rating(stunt("set-up", "b"))).toBe(10);
  });

  test("Set up helps a friend's next attack only, and may be a plain check", () => {
    const made = fight(SWORD, { friend: { ...SWORD, team: "players" }, b: SWORD });
    expect(() => step(made, stunt("set-up", "b", { friend: "b" }))).toThrow("your own team");
    step(made, stunt("set-up-alone", undefined, { friend: "friend" }), 10);
    expect(step(made, at("b"), 20, "decline").ratings).toEqual([13]);
    expect([effectsOn(made.a), effectsOn(made.friend)]).toEqual([[], []]);
  });

  test("both sides roll the chosen approach", () => {
    const made = duel({ intelligence: 15 }, { intelligence: 7 });
    expect(step(made, stunt("other", "b", { approach: "wit" }), 15, 7).ratings).toEqual([15, 7]);
  });

  test("Take tempo swaps places with a foe who is ahead", () => {
    const made = duel();
    expect(() => step(made, stunt("take-tempo", "b"))).toThrow("ahead of b already");
    step(made, "hold");
    step(made, stunt("take-tempo", "a"), 9, 4);
    expect(order(made)).toBe("b a");
  });

  test("Disarm is at -4, and the foe spends an action to take the weapon up", () => {
    const made = duel();
    expect(step(made, stunt("disarm", "b"), 6, 4).ratings).toEqual([6, 10]);
    const { hands } = rules.sheet(made, made.b);
    expect(hands.main.key).toBe("tempo.bareHand");
    step(made, "ready-main-broadsword-0");
    expect(rules.sheet(made, made.b).hands.main.raw).toBe("Broadsword");
    expect(() => step(duel({}, { main: undefined }), stunt("disarm", "b"))).toThrow("no weapon to drop");
  });

  test("Scatter is at -2, and fells at most three mooks, within two squares and not through a wall", () => {
    const mook = { ...SWORD, rank: "mook" };
    const foes = { far: mook, walled: mook, star: SWORD, b: mook, c: mook, d: mook, e: mook };
    const squares = {
      a: [5, 5],
      far: [8, 5],
      walled: [4, 5],
      star: [5, 4],
      b: [7, 7],
      c: [6, 5],
      d: [5, 6],
      e: [7, 5],
    };
    const made = onMap(fight(SWORD, foes), squares, { walls: [wall(5, 0, 5, 10)] });
    expect(() => step(made, stunt("scatter", "star"))).toThrow("no mook");
    expect(step(made, stunt("scatter", "e"), 8, 4).ratings).toEqual([8, 10]);
    expect(made.fighters.filter(rules.isDown).map(({ id }) => id)).toEqual(["b", "c", "e"]);
  });

  test("the odds are those of the contest", () => {
    const works = (answer) => oddsOf({ rules, step: rules.step, start: duel(), replies: [] }, "a", answer)!.works;
    // Of 400 pairs, 100 are a success against a failure and 45 the higher of two successes.
    expect(works(stunt("hinder", "b"))).toBeCloseTo(145 / 400);
    expect(works(stunt("set-up-alone"))).toBeCloseTo(0.5);
  });
});

test("a player's stunt needs no GM, shows their line, and can be undone or overruled", async () => {
  const { documents, command, answer, told, snapshot } = await refereed("tempo", {
    ann: { from: "fortinbras", team: "players", owners: ["a"] },
    bea: { from: "gildenstern" },
  });
  documents.dice.push(9, 1);
  await command({ type: "begin" });
  const hinder = (details) => answer("ann", "stunt-hinder", { target: "bea", stunt: details }, player("a"));
  const rating = () => {
    const { fighters } = documents.fight().start;
    const choice = { option: { ...STUNT, aim: "hinder" }, target: fighters[1] };
    return rateStunt(rules.checks, fighters[0]!, choice).rating.total;
  };
  const before = snapshot();
  expect(await hinder({ line: "x".repeat(201) })).toBe("stunt.refusal.line");
  expect(await hinder({ approach: "luck" })).toBe("refusal.malformed");
  expect(snapshot()).toBe(before);
  documents.dice.push(9, 4);
  await hinder({ line: "  I kick\nthe {name} stool " });
  expect(told(GM)).toContain("ann: “I kick the {name} stool”");
  expect([effectsOn(documents.snapshots.bea.stats), rating()]).toEqual([["Hindered"], 8]);
  await command({ type: "undo" });
  expect([effectsOn(documents.snapshots.bea.stats), rating()]).toEqual([[], 11]);

  documents.dice.push(20, 4);
  await hinder({ line: "Again" });
  const serial = documents.fight().ledger.step.serial - 1;
  expect(await command({ type: "overrule", serial, attack: { by: "ann", hit: true } })).toBeUndefined();
  expect([effectsOn(documents.snapshots.bea.stats), rating()]).toEqual([["Hindered"], 8]);
});

describe.each(RULESETS)("in $id", async (ruleset) => {
  const { loadedRuleset, shelf } = await setUpRuleset(ruleset);
  const [a, b] = ruleset.samples.map((id) => toStats(shelf.fencers.find(({ identifier }) => identifier === id)!));
  const skills = [{ identifier: "wit", name: "Wit", attribute: "intelligence", bonus: 5 }];
  const begun = async () => {
    const made = fightIn(loadedRuleset, { a: { stats: { ...a, skills } }, b: { stats: b } }, { seed: 4 });
    await made.command({ type: "begin" });
    return made;
  };
  const mayTry = ({ fighter, options }) =>
    fighter.id === "a" && options.some(({ id, refusal }) => id === "stunt" && !refusal);

  test("a stunt has exact odds, below those of its own check", async () => {
    const made = await begun();
    while (!(made.read().progress!.needed as any).questions.some(mayTry)) await made.answer();
    const { start, ledger } = made.read();
    const { rules: own } = loadedRuleset;
    const pending = { rules: own, step: own.step, start, replies: ledger.step.replies };
    const { works } = oddsOf(pending, "a", stunt("hinder", "b"))!;
    const { rating } = rateStunt(
      own.checks,
      start.fighters.find(({ id }) => id === "a")!,
      { option: STUNT },
    );
    expect(works).toBeGreaterThan(0.1);
    expect(works).toBeLessThan(chanceOfSuccess(own.checks, rating));
  });

  test("a fight with stunts gives their effects, exports, and replays to the same end", async () => {
    const made = await begun();
    const aims = ["hinder", "set-up", "hinder", "other", "set-up", "hinder"];
    const details = { approach: "wit", line: "Mind the step", friend: "a" };
    await made.play(40, (question) =>
      aims.length > 0 && mayTry(question) ? stunt(aims.shift(), "b", details) : undefined,
    );
    const record = await made.finish();
    expect(JSON.stringify(record.entries)).toMatch(/stunt\.won\.(hinder|set-up)/);
    const script = JSON.parse(JSON.stringify(exportScript(record, loadedRuleset, shelf, "")));
    expect(JSON.stringify(script.steps)).toContain(JSON.stringify(details));
    const lines = await linesOf(script);
    expect(lines.filter(({ refused }) => refused)).toEqual([]);
    expect(lines.at(-1).pools).toEqual(Object.fromEntries(record.ending.fighters.map(({ id, pools }) => [id, pools])));
  });
});
