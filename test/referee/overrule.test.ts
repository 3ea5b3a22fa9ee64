import { describe, expect, test } from "vitest";
import { awaited } from "../../src/referee/awaited.ts";
import { nextRevision } from "../../src/referee/ledger.ts";
import { exchangeIn } from "../../src/referee/overrule/exchange.ts";
import { overrulable } from "../../src/referee/overrule/latest.ts";
import { rulesetNamed } from "../../src/rulesets/index.ts";
import { readCard } from "../../src/stored/card.ts";
import { readLedger } from "../../src/stored/ledger.ts";
import { inEnglish } from "../../tools/english.ts";
import { plan, square } from "../support/maps.ts";
import { player } from "./documents.ts";
import { refereed } from "./refereed.ts";

const ANN = player("ann");

/** Ann's hero acts first, and has no Fate. */
async function duel(roles = {}, hero = {}) {
  const table = await refereed("tempo", {
    hero: { from: "fortinbras", team: "players", owners: ["ann"], ...hero },
    foe: { from: "gildenstern" },
    ...roles,
  });
  const { documents, command } = table;
  for (const one of Object.values<any>(documents.snapshots)) one.pools = { ...one.pools, fate: 0 };
  documents.dice.push(10, 1);
  await command({ type: "begin" });
  const cardOf = (id) => documents.cards.get(id);
  const reachable = () => overrulable(documents.fight().ledger, cardOf);
  const latest = () =>
    exchangeIn(documents.fight(), nextRevision(documents.fight().ledger), cardOf, reachable()[0]!.serial);
  const rule = (order, sender?) => command({ type: "overrule", serial: reachable()[0]?.serial ?? 0, ...order }, sender);
  const standing = () =>
    [...documents.cards.values()]
      .flatMap(({ entries }) => entries)
      .filter(({ state }) => ["open", "done"].includes(state));
  const lines = () =>
    standing()
      .at(-1)
      .events.flatMap((event) => (event.text ? inEnglish(event.text) : event.total));
  const order = () => documents.fight().ledger.board.order;
  const asked = () => awaited(documents.fight()).map(({ fighter, role }) => `${fighter.id} ${role}`);
  const thrust = (...dice) => (documents.dice.push(...dice), table.answer("hero", "thrust", { target: "foe" }));
  return { ...table, reachable, latest, rule, standing, lines, order, asked, thrust, full: table.hp("foe") };
}

describe("in Tempo", () => {
  test("a die that is set changes hit points, order and the same card, and one Undo brings the first result back", async () => {
    const { documents, thrust, rule, hp, full, order, lines, command, standing } = await duel();
    await thrust(5, 20, 6);
    const [hurt, told, cards] = [hp("foe"), lines(), documents.cards.size];
    expect(hurt).toBeLessThan(full);
    documents.dice.push(20);
    expect(await rule({ dice: [{ index: 1, total: 7 }] })).toBeUndefined();
    expect([hp("foe"), order(), documents.cards.size]).toEqual([full, ["foe", "hero"], cards]);
    expect(lines().at(-1)).toMatch(/^The GM ruled/);
    expect(readLedger(documents.ledger, documents.parts).damage).toBeUndefined();
    for (const card of documents.cards.values()) expect(readCard(JSON.stringify(card)).damage).toBeUndefined();
    await command({ type: "undo" });
    expect([hp("foe"), order(), lines()]).toEqual([hurt, ["hero", "foe"], told]);
    await command({ type: "undo" });
    expect([hp("foe"), standing().length]).toEqual([full, 1]);
  });

  test("a riposte is made to hit or miss, and the attack that it answered stays parried", async () => {
    const { documents, answer, thrust, rule, latest, hp, full, command } = await duel({
      foe: { from: "isabeau", owners: ["bob"] },
    });
    const whole = hp("hero");
    await thrust(3);
    const { options } = awaited(documents.fight())[0]!;
    documents.dice.push(4);
    await answer("foe", options.find(({ id, refusal }) => id.includes("riposte") && !refusal)!.id);
    for (let asked; (asked = awaited(documents.fight())[0])?.role !== "action";) {
      const passive = asked!.fighter.id === "hero";
      await answer(asked!.fighter.id, asked!.options.find((one) => !one.refusal && !one.passive === !passive)!.id);
    }
    expect(latest().attacks.map(({ by }) => by)).toEqual(["hero", "foe"]);
    const before = hp("hero");
    for (const hit of [false, true]) {
      expect(await rule({ attack: { by: "foe", hit } })).toBeUndefined();
      expect([hp("hero") < whole, hp("foe")]).toEqual([hit, full]);
    }
    for (let undos = 0; undos < 2; undos++) await command({ type: "undo" });
    expect(hp("hero")).toBe(before);
  });

  test("a free attack is made to hit or miss, and costs nobody their phase", async () => {
    const { documents, command, answer, rule, hp, asked, lines } = await duel();
    const whole = hp("hero");
    const takeIt = async () => {
      const [{ role, options }]: any = awaited(documents.fight());
      if (role === "reaction") expect(await answer("hero", options.find(({ passive }) => passive).id)).toBeUndefined();
    };
    documents.dice.push(5);
    await command({ type: "provoke", mover: "hero", foes: ["foe"] });
    await takeIt();
    expect(hp("hero")).toBeLessThan(whole);
    for (const hit of [false, true]) {
      expect(await rule({ attack: { by: "foe", hit } })).toBeUndefined();
      await takeIt();
      expect([hp("hero") < whole, asked()]).toEqual([hit, ["hero action"]]);
      expect(lines()[0]).toContain("foe strikes as hero leaves");
    }
  });

  test("rulings pile up, and come off one at a time", async () => {
    const { documents, thrust, rule, hp, full, command, lines } = await duel();
    await thrust(5, 20, 6);
    const seen = [hp("foe")];
    documents.dice.push(4);
    await rule({ dice: [{ index: 2 }] });
    expect(lines()).toEqual(expect.arrayContaining([5, 20, 4]));
    seen.push(hp("foe"));
    await rule({ damage: [{ index: 0, amount: 2 }] });
    seen.push(hp("foe"));
    await rule({ damage: [{ index: 0, amount: "spare" }] });
    expect([...seen.slice(2), hp("foe")]).toEqual([full - 2, 1]);
    expect(documents.fight().ledger.board.fighters.foe!.taken).toBe(full - 1);
    for (const before of seen.reverse()) {
      await command({ type: "undo" });
      expect(hp("foe")).toBe(before);
    }
  });

  test("a fight that a blow ended goes on when its victim is left on 1, even a mook", async () => {
    const { documents, thrust, rule, hp, asked } = await duel();
    documents.snapshots.foe = { ...documents.snapshots.foe, stats: { ...documents.snapshots.foe.stats, rank: "mook" } };
    documents.snapshots.foe.pools = { hp: 2, fate: 0 };
    await thrust(5, 20, 6);
    expect(documents.fight().over).toBe(true);
    await rule({ damage: [{ index: 0, amount: "spare" }] });
    expect([hp("foe"), asked(), documents.snapshots.foe.statuses]).toEqual([1, ["hero action"], []]);
  });

  test("a waived defence is asked again once the attack is on target, and Undo closes the question", async () => {
    const { thrust, answer, rule, asked, command, hp, full, documents } = await duel({
      foe: { from: "gildenstern", owners: ["bob"] },
    });
    await thrust(20);
    await rule({ dice: [{ index: 0, total: 4 }] });
    expect(asked()).toEqual(["foe reaction"]);
    const pass = awaited(documents.fight())[0]!.options.find(({ passive }) => passive)!.id;
    await answer("foe", pass);
    expect(hp("foe")).toBeLessThan(full);
    await command({ type: "undo" });
    expect([hp("foe"), asked()]).toEqual([full, ["foe action"]]);
  });

  test("an open exchange can be ruled a hit, and Undo asks its question again", async () => {
    const { thrust, rule, asked, command, hp, full, lines, standing } = await duel({
      foe: { from: "gildenstern", owners: ["bob"] },
    });
    await thrust(5);
    const told = lines();
    await rule({ attack: { by: "hero", hit: true } });
    expect(hp("foe")).toBeLessThan(full);
    await command({ type: "undo" });
    expect([hp("foe"), asked(), lines(), standing().length]).toEqual([full, ["foe reaction"], told, 2]);
  });

  test("NPC phases that followed are played again with their dice, and it is still one Undo", async () => {
    const { documents, thrust, rule, reachable, command, hp, full } = await duel(
      { other: { from: "gildenstern" }, third: { from: "gildenstern" } },
      { orders: "plain" },
    );
    await command({ type: "autoPlay", order: "play" });
    await thrust(5, 20, 6, 5, 20, 7, 5, 20, 4);
    const before = [hp("hero"), hp("foe"), documents.fight().start.round];
    expect(before[2]).toBe(2);
    const { serial } = reachable().at(-1)!;
    await rule({ serial, damage: [{ index: 0, amount: 1 }] });
    expect([hp("hero"), hp("foe"), documents.fight().start.round]).toEqual([before[0], full - 1, 2]);
    await command({ type: "undo" });
    expect([hp("hero"), hp("foe"), documents.fight().start.round]).toEqual(before);
  });

  test("the attacker who walked up stays there, and effects that were used up are used up once", async () => {
    const map = { plan: plan({ walls: [] }), bystanders: [] };
    const { documents, thrust, rule, command, hp, full } = await duel(
      { foe: { from: "gildenstern", map, place: square(5, 1) } },
      { map, place: square(1, 1) },
    );
    await command({ type: "effects", fighters: ["hero"], give: { name: "Rage", bonus: { damage: 2 }, lasts: "roll" } });
    const state = () => [documents.snapshots.hero.place.x, documents.snapshots.hero.stats.effects.length];
    await thrust(5, 20, 6);
    expect(state()).toEqual([4, 0]);
    expect(await rule({ attack: { by: "hero", hit: false } })).toBeUndefined();
    expect([...state(), hp("foe")]).toEqual([4, 1, full]);
    await command({ type: "undo" });
    expect(state()).toEqual([4, 0]);
    await command({ type: "undo" });
    expect(state()).toEqual([1, 1]);
  });

  test("what cannot be ruled gets a reason, and changes nothing", async () => {
    const { documents, thrust, rule, snapshot, command } = await duel();
    expect(await rule({ dice: [{ index: 0 }] })).toBe("overrule.refusal.notLatest");
    await thrust(5, 20, 6);
    const before = snapshot();
    expect(await rule({ dice: [{ index: 0, total: 1 }] }, ANN)).toBe("refusal.gmOnly");
    for (const total of [0, 21, 2.5])
      expect(await rule({ dice: [{ index: 0, total }] })).toBe("refusal.impossibleRoll");
    expect(await rule({ dice: [{ index: 9 }] })).toBe("overrule.refusal.noDie");
    expect(await rule({ damage: [{ index: 0, amount: -1 }] })).toBe("refusal.malformed");
    expect(await rule({ attack: { by: "nobody", hit: true } })).toBe("overrule.refusal.noAttack");
    expect(await rule({})).toBe("overrule.refusal.oneKind");
    expect(snapshot()).toBe(before);
    const { foe, hero } = documents.snapshots;
    documents.snapshots.foe = { ...foe, pools: { ...foe.pools, hp: 2 } };
    expect(await rule({ dice: [{ index: 0 }] })).toBe("overrule.refusal.edited");
    Object.assign(documents.snapshots, {
      foe,
      hero: {
        ...hero,
        stats: { ...hero.stats, effects: [{ id: "a", name: "Drunk", bonus: { attack: -2 }, lasts: "fight" }] },
      },
    });
    expect(await rule({ dice: [{ index: 0 }] })).toBe("overrule.refusal.changed");
    documents.snapshots.hero = hero;
    await command({ type: "leave", fighters: ["foe"], how: "fled" });
    expect(await rule({ dice: [{ index: 0 }] })).toBe("overrule.refusal.notLatest");
  });
});

test("a round of Energy cannot be overruled once the only foe has been marked dead", async () => {
  const [first, second] = rulesetNamed("energy").samples;
  const { documents, command } = await refereed("energy", { a: { from: first, team: "players" }, b: { from: second } });
  await command({ type: "begin" });
  await command({ type: "autoPlay", order: "play" });
  const [{ serial }] = overrulable(documents.fight().ledger, (id) => documents.cards.get(id));
  documents.snapshots.b = { ...documents.snapshots.b, defeated: true };
  expect(await command({ type: "overrule", serial, dice: [{ index: 0 }] })).toBe("overrule.refusal.changed");
});
