import { expect, test } from "vitest";
import { BattleMap } from "../../src/core/map/battle-map.ts";
import { TOUCHING } from "../../src/core/map/reach.ts";
import { simulate } from "../../src/core/simulate.ts";
import { planFrom, positionOf } from "../../src/features/balance/position.ts";
import { ruleset } from "../../src/rulesets/tempo/ruleset.ts";
import { Gallery } from "../../tools/build/gallery.ts";
import { adventurePack } from "../../tools/packs/adventure.ts";
import { readShelf } from "../../tools/packs/sources.ts";
import { Translation } from "../../tools/packs/translation.ts";
import { documentsFor } from "../referee/documents.ts";
import { plan, square, wall } from "../support/maps.ts";
import { sized } from "../support/sample-size.ts";

const context = { gallery: new Gallery(), prose: (markdown) => markdown, translation: new Translation("en") };
const [{ scenes, actors }]: any = adventurePack(context, { tempo: readShelf(ruleset) }).documents;

function planOf({ width, height, walls }) {
  const shut = walls.filter(({ ds }) => ds === 0);
  return plan({
    bounds: { x: 0, y: 0, width: width / 100, height: height / 100 },
    walls: shut.map(({ c, sight }) => wall(c[0] / 100, c[1] / 100, c[2] / 100, c[3] / 100, { opaque: sight > 0 })),
  });
}
const placeOf = ({ x, y }) => square(x / 100, y / 100);

test.each<any>(scenes)("in $name, there is a way from everyone to the first token, and none from a corner", (scene) => {
  const map = BattleMap.of(planOf(scene));
  const [first, ...others] = scene.tokens.map(placeOf);
  const distances = map.positionOf(first).footprint.distancesTo(first, TOUCHING);
  const hasWay = (place) => Number.isFinite(distances.from(map.positionOf(place).cell));
  expect(others.filter((place) => !hasWay(place))).toEqual([]);
  expect(hasWay(square(0, 0))).toBe(false);
});

test("the balance check gives the heroes 65 to 80% of the brawl", async () => {
  const scene = scenes.find(({ name }) => name === "The Cracked Bell");
  const map = { plan: planOf(scene), bystanders: [] };
  const systemOf = (token) => actors.find(({ _id }) => _id === token.actorId).system;
  const roles = scene.tokens.map((token) => [
    token.name,
    { from: systemOf(token).identifier, team: token.disposition > 0 ? "players" : "foes", place: placeOf(token), map },
  ]);
  const documents = await documentsFor("tempo", Object.fromEntries(roles));
  for (const token of scene.tokens) {
    const snapshot = documents.snapshots[token.name];
    snapshot.stats = { ...snapshot.stats, values: systemOf(token).tempo };
  }
  const { wins } = simulate({ ...(await planFrom(positionOf(documents.fight()))), seed: 1 }, sized(300, 10_000));
  expect(wins.players).toBeGreaterThan(0.65);
  expect(wins.players).toBeLessThan(0.8);
});
