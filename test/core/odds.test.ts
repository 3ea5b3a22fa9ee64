import { describe, expect, test } from "vitest";
import { withoutBystanders } from "../../src/core/bystanders.ts";
import { D6, D20 } from "../../src/core/dice.ts";
import { totalsOf } from "../../src/core/forks.ts";
import { oddsOf, outcomesOf, countOdds } from "../../src/core/odds.ts";
import { ruleset } from "../../src/rulesets/tempo/ruleset.ts";
import { setUpRuleset } from "../support/bouts.ts";

const { rules, bout } = await setUpRuleset(ruleset);
const close = (figures) =>
  Object.fromEntries(Object.entries<number>(figures).map(([key, value]) => [key, expect.closeTo(value, 10)]));

describe("Tempo's buttons", () => {
  const sword = { main: "broadsword", knows: ["broadsword"], attack: 13, defense: 12 };
  const duel = (a = {}, b = {}, rolls = [9, 1]) => bout({ a: { ...sword, ...a }, b: { ...sword, ...b } }, { rolls });
  const cut = { option: "cut", target: "b" };
  const pending = (start, replies = []) => ({ rules, step: rules.step, start, replies });
  const attacked = (start, total) =>
    pending(start, [
      { fighter: "a", asked: "action", answer: cut },
      { fighter: "a", asked: "attack", total },
    ]);
  const trailing = (a = {}) => {
    const start = duel(a, {}, [1, 9]);
    rules.step(start, { choose: ({ options }) => ({ option: options.find(({ id }) => id === "hold") }) });
    return pending(start);
  };

  test("against a successful 7, a parry of 12 stops 60% and gains tempo 25%", () => {
    expect(oddsOf(attacked(duel(), 7), "b", { option: "parry" })).toEqual(
      close({ stops: 0.6, tempo: 0.25, taken: 0.4 * 14 }),
    );
  });

  test("attack 13 against defence 12 hits 26%, and gains a lower attacker tempo 45.5%", () => {
    expect(oddsOf(pending(duel()), "a", cut)).toEqual(close({ hits: 0.26, tempo: 0, damage: 0.26 * 14 }));
    expect(oddsOf(trailing(), "a", cut)).toEqual(close({ hits: 0.26, tempo: 0.455, damage: 0.26 * 14 }));
  });

  test("a lower defender who always rolls gains tempo 16.5%", () => {
    const each = Array.from({ length: 20 }, (_, index) =>
      oddsOf(attacked(duel(), index + 1), "b", { option: "parry" }),
    );
    expect(each.reduce((sum, odds) => sum + odds.tempo / 20, 0)).toBeCloseTo(0.165, 10);
  });

  test("an offer of tempo is taken, and a Fate Point is kept", () => {
    expect(oddsOf(trailing({ asksTempo: true, fatePoints: 2 }), "a", cut)).toEqual(oddsOf(trailing(), "a", cut));
  });

  test("a riposte counts its counter: 60% to parry, 55% to strike, 40% past the guard", () => {
    const start = duel({}, { knows: ["broadsword", "parry-riposte"] });
    expect(oddsOf(attacked(start, 7), "b", { option: "parry+parry-riposte" }).hits).toBeCloseTo(0.6 * 0.55 * 0.4, 10);
  });

  test("a situational modifier and armour count", () => {
    const odds = oddsOf(pending(duel({}, { soak: 4 })), "a", { ...cut, modifier: 2 });
    expect(odds).toEqual(close({ hits: 0.3, tempo: 0, damage: 3 }));
  });

  test("there are none for an option without odds, an illegal answer, another's question, or past the budget", () => {
    expect(oddsOf(pending(duel()), "a", { option: "hold" })).toBeUndefined();
    expect(oddsOf(pending(duel()), "a", { option: "cut", target: "a" })).toBeUndefined();
    expect(oddsOf(pending(duel()), "b", cut)).toBeUndefined();
    expect(oddsOf(pending(duel()), "a", cut, 100)).toBeUndefined();
  });

  test("198 bystanders are left out, and the start is not changed", () => {
    const crowd = Object.fromEntries(Array.from({ length: 198 }, (_, index) => [`m${index}`, sword]));
    const start = bout({ a: sword, ...crowd, b: sword }, { rolls: [9, 1] });
    const before = JSON.stringify(start.fighters.map(({ pools, state }) => [pools, state]));
    const narrowed = withoutBystanders({ ...pending(start), chooser: "a", answer: cut });
    expect(narrowed.start.fighters.map(({ id }) => id)).toEqual(["a", "b"]);
    expect(oddsOf(pending(start), "a", cut)).toEqual(oddsOf(pending(duel()), "a", cut));
    expect(JSON.stringify(start.fighters.map(({ pools, state }) => [pools, state]))).toBe(before);
  });
});

describe("a made-up game of sealed hands", () => {
  const odds = { chances: ["wins"] };
  const options = ["rock", "paper", "scissors", "bow"].map((id) => ({ id, label: {}, odds }));
  const ask = (fighter, role = "action") => ({
    kind: "hand",
    role,
    fighter,
    options,
    isFutile: ({ id }) => id === "bow",
  });
  const start = bout({ a: {}, b: {}, ally: { team: "players" } }, { rolls: [9, 1] });
  const [a, b, ally] = ["a", "b", "ally"].map((id) => (fight) => fight.fighters.find((one) => one.id === id));
  const game = (step, answer = (_question, _bout, _random) => ({ option: options[0] }), replies = []): any => ({
    rules: { ...rules, policies: { plain: { answer } } },
    step,
    start,
    replies,
  });
  const paper = { option: "paper" };
  const against = (other) => (fight, table) => {
    const [theirs] = table.chooseSecretly([ask(other(fight)), ask(a(fight))]);
    table.tally(a(fight), "wins", +(theirs.option.id === "rock"));
  };

  test("a sealed foe picks evenly among sensible options, whatever they have really sealed", () => {
    const sealed = [{ fighter: "b", asked: "hand", answer: { option: "scissors" } }];
    expect(oddsOf(game(against(b)), "a", paper).wins).toBeCloseTo(1 / 3, 10);
    expect(oddsOf(game(against(b), undefined, sealed), "a", paper).wins).toBeCloseTo(1 / 3, 10);
  });

  test("a sealed foe's minor options stay out of the mix", () => {
    const step = (fight, table) => {
      const folded = { ...ask(b(fight)), options: options.map((one) => ({ ...one, minor: one.id === "scissors" })) };
      const [theirs] = table.chooseSecretly([folded, ask(a(fight))]);
      table.tally(a(fight), "wins", +(theirs.option.id === "rock"));
    };
    expect(oddsOf(game(step), "a", paper).wins).toBeCloseTo(1 / 2, 10);
  });

  test("an ally answers with plain, across all of its lots", () => {
    expect(oddsOf(game(against(ally)), "a", paper).wins).toBe(1);
    const mixing = (_question, _bout, random) => ({ option: options[random() < 0.25 ? 0 : 1] });
    expect(oddsOf(game(against(ally), mixing), "a", paper).wins).toBeCloseTo(0.25, 10);
  });

  test("the count starts at the click, passes an aside, and ends at the chooser's next decision", () => {
    const step = (fight, table) => {
      table.tally(a(fight), "wins", 100);
      table.choose(ask(a(fight)));
      table.choose(ask(a(fight), "aside"));
      table.tally(a(fight), "wins", table.roll(a(fight), "die", D6));
      table.choose(ask(a(fight), "reaction"));
      table.tally(a(fight), "wins", 100);
    };
    const outcomes = [...outcomesOf({ ...game(step), chooser: "a", answer: paper })];
    expect(outcomes.map(({ value }) => value.tallies.wins)).toEqual([1, 2, 3, 4, 5, 6]);
  });

  test("a secret roll is never read, beyond what the chooser has been asked or told since", () => {
    const secretly = (roller, only?) => (fight, table) => {
      const total = table.roll(roller(fight), "die", { ...D6, secret: true });
      if (only && total > 4) table.tell?.({ type: "line", tone: "note", text: { raw: "high" }, only });
      if (total > 2) table.choose(ask(a(fight)));
      table.tally(a(fight), "wins", +(total === 6));
    };
    const six = (fighter) => [{ fighter, asked: "die", total: 6 }];
    expect(oddsOf(game(secretly(b), undefined, six("b")), "a", paper).wins).toBeCloseTo(0.25, 10);
    expect(oddsOf(game(secretly(a), undefined, six("a")), "a", paper).wins).toBeCloseTo(0.25, 10);
    expect(oddsOf(game(secretly(a, ["b"]), undefined, six("a")), "a", paper).wins).toBeCloseTo(0.25, 10);
    expect(oddsOf(game(secretly(a, ["a"]), undefined, six("a")), "a", paper).wins).toBeCloseTo(0.5, 10);
  });

  test("a large count pauses on its way, and a hopeless one is given up early", () => {
    let runs = 0;
    const rolling = (dice) => (fight, table) => {
      runs += 1;
      table.choose(ask(a(fight)));
      for (let die = 0; die < dice; die++) table.tally(a(fight), "wins", +(table.roll(a(fight), "die", D20) === 1));
    };
    expect([...countOdds(game(rolling(3)), "a", paper)].length).toBeGreaterThan(10);
    expect(oddsOf(game(rolling(3)), "a", paper).wins).toBeCloseTo(1 - 0.95 ** 3, 10);
    runs = 0;
    expect(oddsOf(game(rolling(5)), "a", paper)).toBeUndefined();
    expect(runs).toBeLessThan(1000);
  });

  test("a bystander who changes the count without being named stays in", () => {
    const step = (fight, table) => {
      table.choose(ask(a(fight)));
      table.tally(a(fight), "wins", +(table.roll(a(fight), "die", D6) <= fight.fighters.length));
    };
    expect(oddsOf(game(step), "a", paper).wins).toBeCloseTo(0.5, 10);
  });
});

test("cuts group a roll's totals, in any order and even off the dice", () => {
  expect(totalsOf(D20, [12, 0, 7, 7, 25])).toEqual([
    close({ value: 7, chance: 0.35 }),
    close({ value: 12, chance: 0.25 }),
    close({ value: 20, chance: 0.4 }),
  ]);
});
