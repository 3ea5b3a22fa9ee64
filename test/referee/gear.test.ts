import { expect, test } from "vitest";
import { createBout, createFighter, loadRuleset } from "../../src/core/ruleset.ts";
import { rulesetNamed } from "../../src/rulesets/index.ts";
import { inEnglish } from "../../tools/english.ts";
import { packedFencer } from "../../tools/packs/catalogue.ts";
import { readShelf } from "../../tools/packs/sources.ts";
import { refereed } from "./refereed.ts";

/** A Court fight in which `a` goes first, and both are asked. */
async function court(a: string, b: string, more = {}) {
  const table = await refereed("court", {
    a: { from: a, team: "players", owners: ["ann"] },
    b: { from: b, owners: ["bob"], ...more },
  });
  table.documents.dice.push(20, 1);
  await table.command({ type: "begin" });
  const figures = () => {
    const { start, loadedRuleset } = table.documents.fight();
    const view = loadedRuleset.rules.sheet(
      start,
      start.fighters.find(({ id }) => id === "b")!,
    );
    return Object.fromEntries(view.figures.map(({ label, rating }) => [inEnglish(label), rating?.total]));
  };
  return { ...table, figures, item: (type) => table.documents.snapshots.b.stats[type][0].values };
}

/** The footpad's cudgel rolls 7, which is not parried and does not pass the armour. */
async function dent({ documents, answer }, damage) {
  documents.dice.push(7, 1, damage);
  expect(await answer("a", "strike", { target: "b" })).toBeUndefined();
  expect(documents.dice).toEqual([]);
}

test("damage to armour reaches the suit, and an undo takes it back", async () => {
  const table = await court("footpad", "axeman");
  await dent(table, 6);
  expect([table.item("armor").wear, table.figures()["Armour points left"]]).toEqual([6, 14]);
  await table.command({ type: "undo" });
  expect([table.item("armor").wear, table.figures()["Armour points left"]]).toEqual([0, 20]);
});

test.each([
  [false, 6],
  [true, 0],
])("ending with restore %s leaves the suit at %i, and the record has it as it began", async (restore, wear) => {
  const table = await court("footpad", "axeman");
  await dent(table, 6);
  await table.command({ type: "finish", restore });
  const { ending } = [...table.documents.cards.values()].flatMap(({ entries }) => entries).find((one) => one.ending);
  expect(table.item("armor").wear).toBe(wear);
  expect(ending.fencers.flatMap(({ armor }) => armor.map(({ values }) => values.wear))).toEqual([0]);
});

test("one of several who share an actor damages only their own suit", async () => {
  const table = await court("footpad", "axeman", { sharesGear: true });
  await dent(table, 6);
  expect([table.item("armor").wear, table.figures()["Armour points left"]]).toEqual([0, 14]);
});

test("a blade that breaks is marked so, and is whole again after an undo", async () => {
  const { documents, answer, command, item } = await court("master-orsolo", "sir-grey");
  const legal = () => {
    const { start, loadedRuleset } = documents.fight();
    const { groups } = loadedRuleset.rules.sheet(
      start,
      start.fighters.find(({ id }) => id === "b")!,
    );
    return groups.flatMap(({ options }) => options).some(({ id, refusal }) => id === "parry" && !refusal);
  };
  documents.dice.push(20, 1);
  await answer("a", "disarm", { target: "b" });
  expect([item("weapon").broken, legal()]).toEqual([true, false]);
  await command({ type: "undo" });
  expect([item("weapon").broken, legal()]).toEqual([false, true]);
});

test.each([
  ["tempo", "gildenstern"],
  ["court", "sir-grey"],
  ["phrase", "pierre"],
])("in %s a broken blade is in no hand, and offers no parry", async (id, name) => {
  const loadedRuleset = await loadRuleset(rulesetNamed(id));
  const stats = packedFencer(readShelf(loadedRuleset.ruleset), name);
  const shown = (broken) => {
    const weapon = stats.weapon.map((one) =>
      one.carry === "main" ? { ...one, values: { ...one.values, broken } } : one,
    );
    const fighter = createFighter(loadedRuleset, "a", "a", { ...stats, weapon });
    const { hands, groups } = loadedRuleset.rules.sheet(createBout(loadedRuleset, [fighter]), fighter);
    const parries = groups.flatMap(({ options }) => options).some((move) => move.id === "parry" && !move.refusal);
    return [inEnglish(hands!.main) === "Rapier", parries];
  };
  expect([shown(false), shown(true)]).toEqual([
    [true, true],
    [false, false],
  ]);
});
