import { toChoice } from "../../src/core/answer.ts";
import { canShow, formulaOf } from "../../src/core/dice.ts";
import { readValues } from "../../src/core/fields.ts";
import { createFighter, createBout, loadRuleset } from "../../src/core/ruleset.ts";
import { sensibleOptions } from "../../src/core/table.ts";
import { explain, inEnglish } from "../../tools/english.ts";
import { toStats } from "../../tools/packs/catalogue.ts";
import { readShelf } from "../../tools/packs/sources.ts";

/** Sets up bouts of one ruleset, and plays them with given dice and answers. */
export async function setUpRuleset(ruleset, settings = {}) {
  const loadedRuleset = await loadRuleset(ruleset, settings);
  const shelf = readShelf(ruleset);

  /** An item is an identifier from the packs, or `{type, identifier, data}` for a changed or home-made one. */
  const item = (wanted, carry, ...types) => {
    const { identifier, type, data, name } = typeof wanted === "string" ? ({ identifier: wanted } as any) : wanted;
    const packed = shelf.items.find((entry) => entry.identifier === identifier && types.includes(entry.type));
    if (!packed && !type) throw new Error(`No packed item is called ${identifier}`);
    const made = { identifier, type, name: name ?? identifier, ...packed, carry };
    return { ...made, values: readValues(ruleset.fields[made.type], { ...packed?.values, ...data }) };
  };

  const fencer = ({ rank = "star", main, off, worn, carries = [], knows = [], ...values }: any) =>
    toStats({
      rank,
      values: readValues(ruleset.fields.fencer, values),
      items: [
        ...(main ? [item(main, "main", "weapon")] : []),
        ...(off ? [item(off, "off", "weapon", "armor")] : []),
        ...(worn ? [item(worn, "worn", "armor")] : []),
        ...carries.map((wanted) => item(wanted, "stowed", "weapon", "armor")),
        ...knows.map((wanted) => item(wanted, "stowed", "proficiency", "special")),
      ],
    });

  /** The first fighter is on the players' team and the rest are foes, unless they say otherwise. */
  const bout = (sheets, { rolls = [], scene = {} }: any = {}): any => {
    const fighters = Object.entries<any>(sheets).map(([id, { team, ...sheet }], index) =>
      createFighter(loadedRuleset, id, team ?? (index === 0 ? "players" : "foes"), fencer(sheet)),
    );
    const created = createBout(loadedRuleset, fighters, scene);
    given(created, rolls, (table) => loadedRuleset.rules.open(created, table));
    return created;
  };

  const step = (fight, ...replies) => given(fight, replies, (table) => loadedRuleset.rules.step(fight, table));
  return { loadedRuleset, rules: loadedRuleset.rules as any, shelf, fencer, bout, step };
}

/**
 * Runs `play` against replies in the order that they are asked for: a number is a roll's total, a string an option's id,
 * an object a whole answer. Every reply must be used.
 */
export function given(bout, replies, play) {
  const left = [...replies];
  const log = {
    events: [] as any[],
    blows: [] as any[],
    questions: [] as any[],
    sensible: [] as string[][],
    dice: [] as string[],
  };
  const choose = (question) => {
    log.questions.push(question);
    log.sensible.push(sensibleOptions(question).map(({ id }) => id));
    const reply = left.shift();
    if (reply === undefined || typeof reply === "number") {
      throw new Error(`${question.fighter.id} is asked "${question.kind}", but the next reply is ${reply}`);
    }
    try {
      return toChoice(bout, question, typeof reply === "string" ? { option: reply } : reply);
    } catch (error) {
      throw new Error(`Refused: ${explain(error)}`, { cause: error });
    }
  };
  play({
    roll(fighter, purpose, dice) {
      const total = left.shift();
      if (!canShow(dice, total)) {
        throw new Error(
          `${fighter.id} rolls ${formulaOf(dice)} for ${purpose}, but the next reply is ${JSON.stringify(total)}`,
        );
      }
      log.dice.push(formulaOf(dice));
      return total;
    },
    choose,
    chooseSecretly: (questions) => questions.map(choose),
    tell: (event) => log.events.push(event),
    land: (blow) => log.blows.push(blow),
  });
  if (left.length > 0) throw new Error(`Replies left over: ${JSON.stringify(left)}`);
  return {
    ...log,
    ratings: log.events.filter((event) => event.rating && event.test === "under").map((event) => event.rating.total),
    said: log.events
      .filter((event) => event.type === "line" && !event.sum)
      .map((event) => inEnglish(event.text))
      .join(" "),
  };
}
