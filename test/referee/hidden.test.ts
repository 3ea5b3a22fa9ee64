import { expect, test } from "vitest";
import { awaited } from "../../src/referee/awaited.ts";
import { eventsSeen } from "../../src/referee/visibility.ts";
import { RULESETS } from "../../src/rulesets/index.ts";
import { plan, square } from "../support/maps.ts";
import { player } from "./documents.ts";
import { refereed } from "./refereed.ts";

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
  expect(loadedRuleset.rules.map!.quarry(start, ally, () => true)!.id).toBe("thug");
});
