import { expect, test } from "vitest";
import { toAnswer, toChoice } from "../../src/core/answer.ts";
import { seeded, throwDice } from "../../src/core/random.ts";
import { createBout, createFighter, isOver, loadRuleset } from "../../src/core/ruleset.ts";
import { isLegal, isListed, previewOf } from "../../src/core/table.ts";
import { RULESETS } from "../../src/rulesets/index.ts";
import { inEnglish } from "../../tools/english.ts";
import { toStats } from "../../tools/packs/catalogue.ts";
import { readShelf } from "../../tools/packs/sources.ts";
import { sized } from "../support/sample-size.ts";

/** Rolls that come between a click and the roll that its button is about. */
const BEFORE = /^(phrase\.roll\.launch|phrase\.term\.read|vigor\.figure\.speed)$/;
/** A feint that was seen through, or a skill too low to try. */
const NOT_ROLLED = /^phrase\.told\.(notFeinted|hopeless)$/;
/** Terms that no button may show: a secret roll's, and those of the foe whom a blow of Vigor's meets. */
const UNKNOWN = /^(phrase\.term\.read|vigor\.term\.(defense|block|armour))$/;

/** Clicks any button with any selects, and gives each rating shown beside the rating then rolled. */
function clicks(loadedRuleset, sheets, seed: number) {
  const random = seeded(seed);
  const pick = (list) => list[Math.floor(random() * list.length)];
  const fighters = ["players", "foes", "foes"].map((team, index) =>
    createFighter(loadedRuleset, `f${index}`, team, toStats(pick(sheets))),
  );
  // Secret bids pool between allies, so a ruleset where all choose at once gets a duel.
  const bout = createBout(loadedRuleset, loadedRuleset.ruleset.id === "energy" ? fighters.slice(0, 2) : fighters);
  const open = new Map();
  const found: { what: string; shown: number; rolled: number }[] = [];
  const choose = (question) => {
    const targets = (option) => bout.fighters.filter((foe) => !question.targetRefusal?.(option, foe));
    const buttons = question.options.filter((one) => isLegal(one) && isListed(one) && !one.pinned);
    const option = pick(buttons.filter((one) => !one.aimed || targets(one).length > 0));
    const subOptions = Object.fromEntries(
      (option.subOptions ?? []).map(({ id, options }) => [id, pick(options.filter(isLegal))]),
    );
    const target = option.aimed ? pick(targets(option)) : undefined;
    const modifier = pick([undefined, undefined, -2, 1]);
    const choice = toChoice(bout, question, toAnswer({ option, subOptions, target, modifier }));
    const { rating } = previewOf(question, choice);
    const what = `${question.kind} ${JSON.stringify(toAnswer(choice))}`;
    if (rating) open.set(question.fighter.id, { what, shown: rating.total, isPosture: option.type === "posture" });
    else open.delete(question.fighter.id);
    return choice;
  };
  const tell = ({ type, fighter, label, rating, text, verdict }: any) => {
    if (NOT_ROLLED.test(text?.key)) open.clear();
    if (verdict?.key === "energy.verdict.discarded" && open.get(fighter)?.what.startsWith("reroll")) return;
    if (type !== "roll" || !rating || !open.has(fighter) || BEFORE.test(label.key)) return;
    const known = rating.terms.filter((term) => !UNKNOWN.test(term.label.key));
    const { what, shown, isPosture } = open.get(fighter);
    // A long weapon, or a foe who is spent, gives a blow before the fencing roll.
    if (isPosture && label.key !== "energy.roll.fencing") return;
    const sum = known.map((term) => `${inEnglish(term.label)} ${term.value}`).join(", ");
    found.push({
      what: `${what}, ${label.key}: ${sum}`,
      shown,
      rolled: known.reduce((all, { value }) => all + value, 0),
    });
    open.delete(fighter);
  };
  const table: any = {
    roll: (_fighter, _purpose, dice) => throwDice(dice, random),
    choose,
    chooseSecretly: (questions) => questions.map(choose),
    tell,
  };
  loadedRuleset.rules.open(bout, table);
  for (let step = 0; step < 25 && !isOver(loadedRuleset.rules, bout); step++) {
    loadedRuleset.rules.step(bout, table);
    open.clear();
  }
  return found;
}

test.each(RULESETS.map((ruleset) => [ruleset.id, ruleset] as const))(
  "in %s the rating on a button, with the selects as they stand, is the one rolled",
  async (_id, ruleset) => {
    const loadedRuleset = await loadRuleset(ruleset);
    const { fencers } = readShelf(ruleset);
    const all = Array.from({ length: sized(120, 2000) }, (_, seed) => clicks(loadedRuleset, fencers, seed)).flat();
    expect(all.length).toBeGreaterThan(200);
    expect(all.filter(({ shown, rolled }) => shown !== rolled).slice(0, 4)).toEqual([]);
  },
);
