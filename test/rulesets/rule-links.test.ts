import { expect, test } from "vitest";
import { defaultTarget } from "../../src/core/bout.ts";
import { seeded, throwDice } from "../../src/core/random.ts";
import { createFighter, isOver, isStanding, createBout, loadRuleset } from "../../src/core/ruleset.ts";
import { isLegal } from "../../src/core/table.ts";
import { pageExplaining, topicOf } from "../../src/core/topics.ts";
import { RULESETS } from "../../src/rulesets/index.ts";
import { readBooks } from "../../tools/packs/books.ts";
import { toStats } from "../../tools/packs/catalogue.ts";
import { readShelf } from "../../tools/packs/sources.ts";
import { sized } from "../support/sample-size.ts";

/** What the links say on every sheet, button and card of a fight in which each choice is drawn by lot. */
function topicsIn(loadedRuleset, sheets, random, topics: Set<string>) {
  const { rules } = loadedRuleset;
  const fighters = sheets.map((sheet, index) =>
    createFighter(loadedRuleset, `f${index}`, index ? "foes" : "players", toStats(sheet)),
  );
  const bout = createBout(loadedRuleset, fighters);
  const choose = (question) => {
    const foeFor = (option) =>
      defaultTarget(bout, question.fighter, (foe) => isStanding(rules, foe) && !question.targetRefusal?.(option, foe));
    const legal = question.options.filter((option) => isLegal(option) && (!option.aimed || foeFor(option)));
    for (const { id } of legal) topics.add(id);
    const option = legal[Math.floor(random() * legal.length)];
    return { option, target: option.aimed ? foeFor(option) : undefined };
  };
  const table: any = {
    roll: (_fighter, _purpose, dice) => throwDice(dice, random),
    choose,
    chooseSecretly: (questions) => questions.map(choose),
    tell(event) {
      const label = event.type === "roll" ? event.label : event.text.args?.move;
      if (label?.key) topics.add(topicOf(label));
    },
  };
  for (const { options } of rules.sheet(bout, fighters[0]).groups) for (const { id } of options) topics.add(id);
  rules.open(bout, table);
  for (let step = 0; step < 30 && !isOver(rules, bout); step++) rules.step(bout, table);
}

test.each(RULESETS.map((ruleset) => [ruleset.id, ruleset] as const))(
  "every move and roll of %s links to a page of its journal",
  async (id, ruleset) => {
    const loadedRuleset = await loadRuleset(ruleset);
    const { fencers } = readShelf(ruleset);
    const [random, topics] = [seeded(1), new Set<string>()];
    for (const one of fencers) {
      for (const other of sized(fencers, [...fencers, ...fencers, ...fencers]))
        topicsIn(loadedRuleset, [one, other], random, topics);
    }
    const pages = [...readBooks()[id]!, ...readBooks().house!];
    expect(topics.size).toBeGreaterThan(10);
    expect(
      [...topics].filter((topic) => !pageExplaining(pages, (page) => [...page.moves, ...page.topics], topic)),
    ).toEqual([]);
  },
);
