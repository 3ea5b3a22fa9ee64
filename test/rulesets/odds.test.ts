import { describe, expect, test } from "vitest";
import { toAnswer, toChoice } from "../../src/core/answer.ts";
import { copyBout } from "../../src/core/bout.ts";
import { OddsTable } from "../../src/core/odds-table.ts";
import { estimateOdds, MOST_RUNS, oddsOf, outcomesOf } from "../../src/core/odds.ts";
import { seeded, throwDice } from "../../src/core/random.ts";
import { createFighter, isOver, createBout, loadRuleset } from "../../src/core/ruleset.ts";
import { sensibleOptions } from "../../src/core/table.ts";
import { RULESETS } from "../../src/rulesets/index.ts";
import { toStats } from "../../tools/packs/catalogue.ts";
import { readShelf } from "../../tools/packs/sources.ts";
import { IS_LONG_RUN, sized } from "../support/sample-size.ts";

const SAMPLES = sized(600, 1500);
/** The quick run passes over buttons with more paths than this. */
const MOST_RUNS_COMPARED = sized(1500, MOST_RUNS);

/** All the buttons, or in the quick run this many, evenly spread. */
const someOf = (buttons, count) =>
  sized(
    buttons.filter((_, index) => index % Math.ceil(buttons.length / count) === 0),
    buttons,
  );

/** Every button with odds that the first steps of a fight under `plain` put before anyone. */
function buttonsIn(loadedRuleset, sheets, seed) {
  const { rules } = loadedRuleset;
  const random = seeded(seed);
  const fighters = sheets.map((sheet, index) =>
    createFighter(loadedRuleset, `f${index}`, index % 2 ? "foes" : "players", toStats(sheet)),
  );
  const bout = createBout(loadedRuleset, fighters);
  const buttons = [];
  let start;
  let replies = [];
  const choose = (question) => {
    const chooser = question.fighter.id;
    for (const option of sensibleOptions(question).filter(({ odds }) => odds)) {
      const foe = bout.fighters.find((one) => !question.targetRefusal?.(option, one));
      if (option.aimed && !foe) continue;
      const answer = { option: option.id, target: option.aimed ? foe.id : undefined };
      buttons.push({ rules, step: rules.step, start, replies: [...replies], chooser, answer, kind: question.kind });
    }
    const answer = toAnswer(rules.policies.plain.answer(question, bout, random));
    replies.push({ fighter: chooser, asked: question.kind, answer });
    return toChoice(bout, question, answer);
  };
  const roll = (fighter, asked, dice) => {
    replies.push({ fighter: fighter.id, asked, total: throwDice(dice, random) });
    return replies.at(-1).total;
  };
  const table: any = { roll, choose, chooseSecretly: (questions) => questions.map(choose) };
  rules.open(bout, table);
  for (let played = 0; played < 4 && !isOver(rules, bout); played++) {
    [start, replies] = [copyBout(bout), []];
    rules.step(bout, table);
  }
  return buttons;
}

/** The same step, with each roll passed through `roll`. */
const rolling = (button, roll) => ({
  ...button,
  step: (bout, table) =>
    button.step(bout, {
      roll: (fighter, purpose, dice) => roll(table, fighter, purpose, dice),
      choose: (question) => table.choose(question),
      chooseSecretly: (questions) => table.chooseSecretly(questions),
      tally: (...counted) => table.tally(...counted),
      tell: table.tell?.bind(table),
    }),
});

describe.each(RULESETS.map((ruleset) => [ruleset.id, ruleset] as const))("the odds of %s", async (id, ruleset) => {
  const loadedRuleset = await loadRuleset(ruleset);
  const { fencers } = readShelf(ruleset);
  const oneOfEach = (buttons) => [...new Map(buttons.map((one) => [`${one.kind} ${one.answer.option}`, one])).values()];
  const samples = ruleset.samples.map((wanted) => fencers.find(({ identifier }) => identifier === wanted));
  const lineUps = fencers.map((fencer, index) => [fencer, fencers[(index + 1) % fencers.length]]);
  const everyKind: any[] = oneOfEach(
    [...lineUps, fencers.slice(0, 3)].flatMap((sheets, seed) => buttonsIn(loadedRuleset, sheets, seed)),
  );
  const buttons: any[] = someOf(everyKind, 6);
  const odds = (button, mostRuns = MOST_RUNS_COMPARED) => oddsOf(button, button.chooser, button.answer, mostRuns);
  const named = (button) => `${button.kind} ${button.answer.option}`;

  // Counting all of Phrase's buttons takes seconds.
  test.runIf(IS_LONG_RUN || id !== "phrase")(
    "nearly every button of the sample duel has them within the budget",
    () => {
      const all = oneOfEach(buttonsIn(loadedRuleset, samples, 1));
      const without = all.filter((button) => !odds(button, MOST_RUNS)).map(named);
      expect(without.length, without.join(", ")).toBeLessThan(all.length / 4);
    },
  );

  test("every button has an estimate, close to the exact chances where there are any", () => {
    for (const button of someOf(oneOfEach(buttonsIn(loadedRuleset, samples, 1)), 1)) {
      const sampling = estimateOdds(button, button.chooser, button.answer);
      let step = sampling.next();
      while (!step.done) step = sampling.next();
      const [first] = Object.keys(step.value!);
      const exact = odds(button);
      expect(step.value![first], named(button)).toBeGreaterThanOrEqual(0);
      if (exact && exact[first] <= 1)
        expect(Math.abs(step.value![first] - exact[first]), named(button)).toBeLessThan(0.04);
    }
  });

  test("the chances of all branches add up to 1", () => {
    const counted = buttons.filter((button) => odds(button));
    expect(counted.length).toBeGreaterThan(0);
    for (const button of counted) {
      const sum = [...outcomesOf(button)].reduce((total, { chance }) => total + chance, 0);
      expect(sum, named(button)).toBeCloseTo(1, 9);
    }
  });

  test("cuts and shortcuts change nothing", () => {
    let compared = 0;
    for (const button of new Set([...buttons, ...everyKind])) {
      if (compared > 0 && !buttons.includes(button)) break;
      const uncut = odds(
        rolling(button, (table, ...roll) => table.roll(...roll)),
        sized(2000, 20_000),
      );
      if (!uncut) continue;
      const cut = odds(button);
      for (const key of Object.keys(uncut)) expect(cut[key], `${named(button)} ${key}`).toBeCloseTo(uncut[key], 9);
      compared += 1;
    }
    expect(compared).toBeGreaterThan(0);
  });

  test("they agree with seeded throws of the dice, with nobody left out", () => {
    const random = seeded(7);
    const randomPicker = {
      pick(list) {
        let lot = random();
        const branches = list();
        return (branches.find(({ chance }) => (lot -= chance) < 0) ?? branches.at(-1)).value;
      },
    };
    const thrown = (table, fighter, purpose, dice) =>
      table.clicked ? throwDice(dice, random) : table.roll(fighter, purpose, dice);
    for (const button of buttons) {
      const exact = odds(button);
      if (!exact) continue;
      const runs = [];
      while (runs.length < SAMPLES) {
        const run = new OddsTable(rolling(button, thrown), () => randomPicker).play();
        if (run.clicked) runs.push(run);
      }
      for (const [key, expected] of Object.entries(exact)) {
        const isChance = runs[0].clicked.odds.chances.includes(key);
        const values = runs.map(({ tallies }) => (isChance ? +(tallies[key] > 0) : (tallies[key] ?? 0)));
        const mean = values.reduce((sum, value) => sum + value, 0) / SAMPLES;
        const error = Math.sqrt(values.reduce((sum, value) => sum + (value - mean) ** 2, 0)) / SAMPLES;
        expect(Math.abs(mean - expected), `${named(button)} ${key}`).toBeLessThan(
          4.5 * error + (isChance ? 0.005 : 0.05),
        );
      }
    }
  });
});
