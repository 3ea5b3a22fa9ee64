import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { toAnswer, toChoice } from "../../src/core/answer.ts";
import { copyBout } from "../../src/core/bout.ts";
import { stepsShown } from "../../src/core/damage-sum.ts";
import { attacksIn } from "../../src/core/events.ts";
import { PolicyTable } from "../../src/core/policy-table.ts";
import { seeded, throwDice } from "../../src/core/random.ts";
import { resume } from "../../src/core/resume.ts";
import { createFighter, isOver, isStanding, createBout, loadRuleset } from "../../src/core/ruleset.ts";
import { isLegal, sensibleOptions } from "../../src/core/table.ts";
import { RULESETS } from "../../src/rulesets/index.ts";
import { translate } from "../../tools/english.ts";
import { toStats } from "../../tools/packs/catalogue.ts";
import { readShelf } from "../../tools/packs/sources.ts";
import { onMap } from "../support/maps.ts";
import { sized } from "../support/sample-size.ts";

const MOST_STEPS = 3000;
const stored = (bout) =>
  JSON.stringify({
    ...bout,
    fighters: bout.fighters.map(({ effects, ...fighter }) => ({ ...fighter, profile: null, effects })),
  });

function missingKeys(value, missing = new Set<string>(), seen = new WeakSet()) {
  if (typeof value !== "object" || value === null || seen.has(value)) return missing;
  seen.add(value);
  if (typeof value.key === "string" && value.raw === undefined) {
    const pattern = translate(value.key);
    if (pattern === undefined) missing.add(value.key);
    for (const [, name] of pattern?.matchAll(/\{(\w+)\}/g) ?? []) {
      if (value.args?.[name] === undefined) missing.add(`${value.key} {${name}}`);
    }
  }
  for (const inner of Object.values(value)) missingKeys(inner, missing, seen);
  return missing;
}

/** Any legal answer at all, to reach what no sensible policy would. */
const anyLegalAnswer = {
  answer(question, bout, random) {
    const pick = (list) => list[Math.floor(random() * list.length)];
    const targets = (option) => bout.fighters.filter((foe) => !question.targetRefusal?.(option, foe));
    const option = pick(question.options.filter((one) => isLegal(one) && (!one.aimed || targets(one).length > 0)));
    const subOptions = Object.fromEntries(
      (option.subOptions ?? []).map((subOption) => [subOption.id, pick(subOption.options.filter(isLegal))]),
    );
    return { option, subOptions, target: option.aimed ? pick(targets(option)) : undefined };
  },
};

describe.each(RULESETS.map((ruleset) => [ruleset.id, ruleset] as const))(
  "%s keeps the contract",
  async (id, ruleset) => {
    const loadedRuleset = await loadRuleset(ruleset);
    const { rules } = loadedRuleset;
    const shelf = readShelf(ruleset);
    const lineUps = fc.record({
      seed: fc.integer(),
      sheets: fc.array(fc.constantFrom(...shelf.fencers), { minLength: 2, maxLength: 5 }),
      teams: fc.integer({ min: 2, max: 3 }),
      onGrid: fc.boolean(),
    });
    const check = (runs, property) =>
      fc.assert(fc.property(lineUps, property), {
        numRuns: sized(Math.ceil(runs / 5), runs),
        seed: 2027,
        endOnFailure: true,
      });

    const freshProfile = ({ sheets }, { id: fighter, effects }) =>
      createFighter(loadedRuleset, fighter, "", { ...toStats(sheets[Number(fighter.slice(1))]), effects }).profile;

    /** Plays a line-up, checking each answer against the validator, and hands `watch` each finished step. */
    function fight({ seed, sheets, teams, onGrid }, policy, steps, watch = (_step) => {}) {
      const random = seeded(seed);
      const fighters = sheets.map((sheet, index) => ({
        ...createFighter(loadedRuleset, `f${index}`, ["players", "foes", "others"][index % teams], toStats(sheet)),
        place: onGrid ? { x: index, y: 0, width: 1, height: 1 } : null,
      }));
      const bout = createBout(loadedRuleset, fighters);
      if (onGrid) onMap(bout);
      let step = { start: bout, replies: [] as any[], told: [] as any[], events: [] as any[], bout };
      const choose = (question) => {
        if (sensibleOptions(question).length === 0) throw new Error(`No sensible answer to ${question.kind}`);
        const answer = toAnswer(policy.answer(question, bout, random));
        step.replies.push({ fighter: question.fighter.id, asked: question.kind, answer });
        const aimed = question.options.filter((option) => option.aimed);
        const objections = aimed.flatMap((option) => fighters.map((foe) => question.targetRefusal?.(option, foe)));
        step.told.push(question.prompt(), question.options, objections);
        return toChoice(bout, question, answer);
      };
      const table: any = {
        roll(fighter, purpose, dice) {
          const total = throwDice(dice, random);
          step.replies.push({ fighter: fighter.id, asked: purpose, total });
          return total;
        },
        choose,
        chooseSecretly: (questions) => questions.map(choose),
        tell: (event) => step.events.push(event),
      };
      rules.open(bout, table);
      for (let played = 0; played < steps && !isOver(rules, bout); played++) {
        step = { start: copyBout(bout), replies: [], told: [], events: [], bout };
        rules.step(bout, table);
        watch(step);
      }
      return bout;
    }

    test.each(Object.entries(rules.policies))("fights end, and every answer is legal, under %s", (_name, policy) => {
      check(12, (lineUp) => {
        expect(isOver(rules, fight(lineUp, policy, MOST_STEPS))).toBe(true);
      });
    });

    test("pools stay in bounds, and each step leaves the bout settled", () => {
      check(40, (lineUp) => {
        fight(lineUp, anyLegalAnswer, 40, ({ bout }) => {
          for (const { pools, limits } of bout.fighters) {
            for (const [name, { min }] of Object.entries(ruleset.pools)) {
              expect(Number.isInteger(pools[name]) && pools[name] >= min && pools[name] <= limits[name], name).toBe(
                true,
              );
            }
          }
          const again = copyBout(bout);
          rules.settle(again);
          expect(stored(again)).toBe(stored(bout));
        });
      });
    });

    test("the steps shown after a damage roll add up to what the victim lost", () => {
      const POOLS = { "sum.hp": "hp", "vigor.sum.vigor": "vigor" };
      let sums = 0;
      check(100, (lineUp) => {
        fight(lineUp, anyLegalAnswer, 60, ({ start, events, bout }) => {
          const shown: Record<string, number> = {};
          events.forEach(({ sum, text }, index) => {
            if (!sum) return;
            const roll = sum.unrolled ? undefined : events[index - 1];
            const total = stepsShown(sum, roll).reduce(
              (so, { value, times }) => (times ? Math.floor(so * value) : so + value),
              roll ? roll.total : 0,
            );
            expect(total).toBe(sum.total);
            const victim = events.slice(index).find((event) => event.text?.args?.foe).text.args.foe.fighter;
            const key = `${victim} ${POOLS[text.key]}`;
            shown[key] = (shown[key] ?? 0) + total;
            sums += 1;
          });
          // A drink heals, and scattered mooks fall with no damage rolled.
          if (events.some(({ text }) => ["vigor.told.drank", "tempo.told.scattered"].includes(text?.key))) return;
          for (const { id, pools } of bout.fighters) {
            const before = start.fighters.find((one) => one.id === id)!.pools;
            for (const pool of Object.values(POOLS).filter((name) => name in pools))
              expect(shown[`${id} ${pool}`] ?? 0, pool).toBe(before[pool] - pools[pool]);
          }
        });
      });
      expect(sums).toBeGreaterThan(20);
    });

    test("every blow that lands is told as an attack that hit, and some are stopped and some miss", () => {
      const outcomes = new Set<string>();
      check(100, (lineUp) => {
        fight(lineUp, anyLegalAnswer, 60, ({ events }) => {
          const attacks = attacksIn(events);
          for (const { outcome } of attacks) outcomes.add(outcome);
          // An attack roll that Fate has replaced comes to nothing.
          const aimed = events.filter(
            ({ verdict }, index) =>
              ["on target", "wide", "fumble"].includes(translate(verdict?.key ?? "")!) &&
              events[index + 1]?.text?.key !== "tempo.told.fate",
          );
          const untold = attacks.map(({ by }) => by);
          for (const { fighter } of aimed) {
            expect(untold, "each attack roll is told as an attack").toContain(fighter);
            untold.splice(untold.indexOf(fighter), 1);
          }
          const hitters = attacks.filter(({ outcome }) => outcome === "hit").map(({ by }) => by);
          for (const { sum } of events) if (sum) expect(hitters).toContain(sum.by);
        });
      });
      expect([...outcomes].sort()).toEqual(["hit", "missed", "stopped"]);
    });

    test("saving and restoring after any answer changes nothing", () => {
      check(25, (lineUp) => {
        fight(lineUp, anyLegalAnswer, 20, ({ start, replies, events, bout }) => {
          const restored = JSON.parse(stored(start));
          for (const fighter of restored.fighters) {
            fighter.profile = freshProfile(lineUp, fighter);
          }
          const saved = JSON.parse(JSON.stringify(replies));
          for (let count = 0; count < saved.length; count++) {
            const paused = resume(rules.step, restored, saved.slice(0, count));
            expect(paused.needed).toBeDefined();
            expect(JSON.stringify(paused.events)).toBe(JSON.stringify(events.slice(0, paused.events.length)));
          }
          const finished = resume(rules.step, restored, saved);
          expect(finished.needed).toBeUndefined();
          expect(stored(finished.bout)).toBe(stored(bout));
        });
      });
    });

    test("a cached menu equals a fresh one", () => {
      const neededAfter = (start, replies) => resume(rules.step, start, replies).needed as any;
      let compared = 0;
      check(40, (lineUp) => {
        fight(lineUp, anyLegalAnswer, 25, ({ start, replies }) => {
          for (const [count, reply] of replies.entries()) {
            if (!reply.answer) continue;
            // Menus are cached by profile, so a new profile has none.
            const fighters = start.fighters.map((fighter) => ({
              ...fighter,
              profile: freshProfile(lineUp, fighter),
            }));
            const [cached, fresh] = [start, { ...start, fighters }].map((bout) => {
              const { questions } = neededAfter(bout, replies.slice(0, count));
              return JSON.stringify(questions.find(({ fighter }) => fighter.id === reply.fighter).options);
            });
            expect(cached).toBe(fresh);
            compared += 1;
          }
        });
      });
      expect(compared).toBeGreaterThan(20);
    });

    test.each(Object.keys(rules.policies))("on a map with no squares, %s goes for the nearest foe", (name) => {
      const sheet = shelf.fencers.find(({ identifier }) => identifier === ruleset.samples[0]);
      const fighters = Object.entries({ a: 0, distant: 18, beside: 1 }).map(([fighterId, x]) => ({
        ...createFighter(loadedRuleset, fighterId, x ? "foes" : "players", toStats(sheet)),
        place: { x, y: 0, width: 1, height: 1 },
      }));
      const [bout, random] = [onMap(createBout(loadedRuleset, fighters), {}, { grid: "none" }), seeded(1)];
      let target;
      const answer = (question) => {
        const isOwn = question.fighter.id === "a";
        const choice = rules.policies[isOwn ? name : "plain"].answer(question, bout, random);
        if (isOwn && question.role === "action") target ??= choice.target?.id;
        return choice;
      };
      const table = new PolicyTable(bout, () => ({ answer }), random);
      rules.open(bout, table);
      while (!target && !isOver(rules, bout)) rules.step(bout, table);
      expect(target).toBe("beside");
    });

    test("the fight goes on when anyone is taken out of it, or comes late", () => {
      check(25, (lineUp) => {
        const bout = fight(lineUp, anyLegalAnswer, 6);
        const random = seeded(lineUp.seed);
        const choose = (question) =>
          toChoice(bout, question, toAnswer(rules.policies.plain.answer(question, bout, random)));
        const table: any = {
          roll: (_f, _p, dice) => throwDice(dice, random),
          choose,
          chooseSecretly: (all) => all.map(choose),
        };
        const [gone] = bout.fighters.splice(Math.floor(random() * bout.fighters.length), 1);
        bout.fighters.push(createFighter(loadedRuleset, "late", gone.team, toStats(lineUp.sheets[0])));
        rules.join(bout, bout.fighters.at(-1)!, table);
        rules.settle(bout);
        for (let played = 0; played < MOST_STEPS && !isOver(rules, bout); played++) {
          const next = rules.next(bout);
          if (next) expect(isStanding(rules, next)).toBe(true);
          rules.step(bout, table);
        }
        expect(isOver(rules, bout)).toBe(true);
      });
    });

    test("every text in play has its words", () => {
      const missing = new Set<string>();
      const seen = new WeakSet();
      check(40, (lineUp) => {
        fight(lineUp, anyLegalAnswer, 30, ({ told, events, bout }) => {
          const views = bout.fighters.map((fighter) => [rules.row(bout, fighter), rules.sheet(bout, fighter)]);
          missingKeys([told, events, views], missing, seen);
          for (const condition of bout.fighters.flatMap((fighter) => rules.conditions(fighter))) {
            expect(ruleset.conditions).toHaveProperty([condition]);
          }
          for (const option of told.flat().filter((one) => one?.odds)) {
            missingKeys(
              [...option.odds.chances, ...(option.odds.means ?? [])].map((key) => ({ key: `${id}.odds.${key}` })),
              missing,
            );
          }
        });
      });
      expect([...missing]).toEqual([]);
    });

    test("every field, pool and condition has its words", () => {
      const keysOf = (fields) =>
        Object.entries<any>(fields).flatMap(([name, field]) => [
          `field.${name}`,
          ...(field.choices ?? []).map((choice) => `choice.${choice}`),
          ...keysOf(field.fields ?? {}),
        ]);
      const keys = [
        "name",
        ...Object.values(ruleset.fields).flatMap(keysOf),
        ...Object.keys(ruleset.pools).map((pool) => `pool.${pool}`),
        ...Object.keys(ruleset.conditions).flatMap((name) => [`condition.${name}.name`, `condition.${name}.wayOut`]),
      ];
      expect(keys.filter((key) => translate(`${id}.${key}`) === undefined)).toEqual([]);
      expect(Object.keys(ruleset.pools).filter((pool) => pool in ruleset.fields.fencer)).toEqual([]);
    });

    test("every legal move on a packed fencer's sheet can be done on its own", () => {
      const random = seeded(1);
      for (const sheet of shelf.fencers) {
        const alone = createBout(loadedRuleset, [createFighter(loadedRuleset, "a", "players", toStats(sheet))]);
        const groups = rules.sheet(alone, alone.fighters[0]).groups.filter((group) => !group.inFightOnly);
        for (const option of groups.flatMap((group) => group.options.filter(isLegal))) {
          const bout = copyBout(alone);
          const events = [];
          const table: any = { roll: (_f, _p, dice) => throwDice(dice, random), tell: (event) => events.push(event) };
          rules.practise(bout, bout.fighters[0], { option }, table);
          expect(events.length, `${sheet.identifier} ${option.id}`).toBeGreaterThan(0);
          expect([...missingKeys(events)]).toEqual([]);
        }
      }
      expect(shelf.fencers.map(({ identifier }) => identifier)).toEqual(expect.arrayContaining([...ruleset.samples]));
    });
  },
);
