import { expect, test } from "vitest";
import { createFighter, createBout } from "../../../src/core/ruleset.ts";
import { readPages } from "../../../tools/packs/books.ts";
import { toStats } from "../../../tools/packs/catalogue.ts";
import { setUpEnergy } from "./setup.ts";

const { loadedRuleset, rules, shelf } = await setUpEnergy();
const fighters = shelf.fencers.map((fencer) =>
  createFighter(loadedRuleset, fencer.identifier, "players", toStats(fencer)),
);

test("the journal explains every move on a sheet", () => {
  const explained = ["energy", "house"]
    .flatMap((book) => readPages(`packs/${book}/rules`))
    .flatMap(({ moves }) => moves);
  const groups = fighters.flatMap((fighter) => rules.sheet(createBout(loadedRuleset, [fighter]), fighter).groups);
  expect(explained).toEqual(expect.arrayContaining(groups.flatMap(({ options }) => options.map(({ id }) => id))));
});

test("every ready fencer qualifies for their feats", () => {
  expect(fighters.flatMap(({ profile }: any) => profile.inactiveFeats)).toEqual([]);
});
