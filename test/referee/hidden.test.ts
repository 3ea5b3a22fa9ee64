import { expect, test } from "vitest";
import { activeSeen, awaitedSeen, markedIn } from "../../src/referee/active.ts";
import { awaited } from "../../src/referee/awaited.ts";
import { eventsSeen } from "../../src/referee/visibility.ts";
import { RULESETS, rulesetNamed } from "../../src/rulesets/index.ts";
import { plan, square } from "../support/maps.ts";
import { player } from "./documents.ts";
import { refereed, sealAll } from "./refereed.ts";

const ANN = player("ann");

test.each(RULESETS)("in $id a hidden foe walks up unnoticed, and is shown by its attack", async ({ id, samples }) => {
  const map = { plan: plan(), bystanders: [] };
  const [from] = samples;
  // A secret choice needs a browser to seal it, so there the hero plays by itself.
  const owners = ["energy", "vigor"].includes(id) ? [] : ["ann"];
  const { documents, command, answer } = await refereed(id, {
    hero: { from, map, place: square(0, 0), team: "players", owners, orders: "plain" },
    lurker: { from, map, place: square(19, 0), hidden: true },
  });
  const seen = () =>
    JSON.stringify([...documents.cards.values()].flatMap(({ entries }) => entries.map((one) => eventsSeen(ANN, one))));
  const { lurker } = documents.snapshots;
  await command({ type: "begin" });
  let walked = false;
  for (let turn = 0; turn < 40 && documents.snapshots.lurker.hidden; turn++) {
    expect(seen()).not.toContain("lurker");
    walked ||= documents.snapshots.lurker.place.x < lurker.place.x;
    const own = awaited(documents.fight()).find(({ fighter }) => fighter.id === "hero");
    if (own && owners.length > 0) await answer("hero", own.options.find(({ passive }) => passive)!.id, {}, ANN);
    else await command({ type: "autoPlay", order: "play" });
  }
  expect([walked, documents.snapshots.lurker.hidden]).toEqual([true, false]);
  expect(seen()).toContain("lurker");
  await command({ type: "undo" });
  expect(documents.snapshots.lurker.hidden).toBe(true);
});

test("an NPC passes over a hidden foe at its side for one that can be seen", async () => {
  const map = { plan: plan(), bystanders: [] };
  const at = (x, more = {}) => ({ from: "ruffian", map, place: square(x, 0), ...more });
  const { documents } = await refereed("tempo", {
    ally: at(1, { team: "players" }),
    lurker: at(0, { hidden: true }),
    thug: at(4),
  });
  const { start, loadedRuleset } = documents.fight();
  const ally = start.fighters.find(({ id }) => id === "ally")!;
  expect(loadedRuleset.rules.map!.chooseFoe(start, ally, () => true)!.id).toBe("thug");
});

test("a walk is planned through a hidden foe, who makes way, and whose phase waits for the GM", async () => {
  const map = { plan: plan(), bystanders: [] };
  const at = (x, y, more = {}) => ({ from: "ruffian", map, place: square(x, y), ...more });
  const hero = { from: "fortinbras", team: "players", owners: ["ann"] };
  const { documents, command, answer } = await refereed("tempo", {
    hero: at(0, 0, hero),
    friend: at(0, 5, hero),
    thug: at(4, 0),
    lurker: at(3, 0, { hidden: true }),
  });
  documents.dice.push(10, 1);
  await command({ type: "begin" });
  expect(documents.fight().ledger.board.order).toEqual(["hero", "friend", "lurker", "thug"]);
  await answer("hero", "hold", { target: "thug" }, ANN);
  const { hero: walker, lurker } = documents.snapshots;
  expect([walker.place, lurker.place, lurker.hidden]).toEqual([square(3, 0), square(2, 0), true]);
  await command({ type: "undo" });
  expect(documents.snapshots.lurker.place).toEqual(square(3, 0));

  await command({ type: "reorder", fighters: ["lurker"], before: "friend" });
  await answer("hero", "hold", {}, ANN);
  const shown = () => {
    const fight = documents.fight();
    return [awaited(fight)[0]!.fighter.id, ...awaitedSeen(ANN, fight), activeSeen(ANN, fight), markedIn(fight)];
  };
  // Both of its neighbours are Ann's.
  expect(shown()).toEqual(["lurker", "thug", "thug", "thug"]);
  documents.snapshots.thug.pools.hp = -1;
  expect(shown()).toEqual(["lurker", "lurker", "friend", "friend"]);
  expect(documents.snapshots.lurker.hidden).toBe(true);
  documents.dice.push(20);
  await command({ type: "autoPlay", order: "play" });
  expect(documents.snapshots.lurker.hidden).toBe(false);
});

test("an attacker from hiding stays shown through a ruling, and hides again when the attack is undone", async () => {
  const { documents, command, answer } = await refereed("tempo", {
    hero: { from: "fortinbras", team: "players", owners: ["ann"] },
    lurker: { from: "gildenstern", hidden: true },
  });
  const isHidden = () => documents.snapshots.lurker.hidden;
  documents.snapshots.hero.pools.fate = documents.snapshots.lurker.pools.fate = 0;
  documents.dice.push(1, 10, 5, 20, 6);
  await command({ type: "begin" });
  await answer("lurker", "thrust", { target: "hero" });
  const { serial } = documents.fight().ledger.step;
  await answer("hero", "void", {}, ANN);
  expect(await command({ type: "overrule", serial, damage: [{ index: 0, amount: 1 }] })).toBeUndefined();
  const states = [isHidden()];
  for (let undos = 0; undos < 2; undos++) states.push((await command({ type: "undo" })) ?? isHidden());
  expect(states).toEqual([false, false, true]);
});

test("in Vigor, a fighter who backs off rolls no contest with a hidden pursuer", async () => {
  const map = { plan: plan(), bystanders: [] };
  const at = (x, y, more = {}) => ({
    from: rulesetNamed("vigor").samples[0],
    map,
    place: square(x, y),
    orders: null,
    ...more,
  });
  const { documents, command, send } = await refereed("vigor", {
    hero: at(8, 8, { team: "players", owners: ["ann"] }),
    foe: at(9, 8),
    lurker: at(8, 19, { hidden: true }),
  });
  await command({ type: "begin" });
  const { options } = awaited(documents.fight())[0]!;
  const answers = {
    hero: { option: "create-distance" },
    foe: { option: options.find(({ passive }) => passive)!.id },
    lurker: { option: options.find(({ aimed }) => aimed)!.id, target: "hero", dials: { movement: "close-distance" } },
  };
  await sealAll({ documents, send }, ({ id }) => answers[id]);
  const seen = [...documents.cards.values()].flatMap(({ entries }) => entries.flatMap((one) => eventsSeen(ANN, one)));
  expect(seen.filter(({ type }) => type === "roll")).toEqual([]);
  expect(documents.snapshots.lurker.place).not.toEqual(square(8, 19));
  expect([
    documents.fight().start.round,
    documents.snapshots.hero.place.x === 8 && documents.snapshots.hero.place.y === 8,
  ]).toEqual([2, false]);
});
