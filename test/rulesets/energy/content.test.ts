import { expect, test } from "vitest";
import { enlist, muster } from "../../../src/core/ruleset.ts";
import { readPages } from "../../../tools/packs/books.ts";
import { toFencer } from "../../../tools/packs/catalogue.ts";
import { piste } from "./piste.ts";

const { school, rules, shelf } = await piste();
const fighters = shelf.fencers.map((fencer) => enlist(school, fencer.identifier, "players", toFencer(fencer)));

test("the journal explains every move on a sheet", () => {
  const explained = readPages("packs/energy/rules").flatMap(({ moves }) => moves);
  const groups = fighters.flatMap((fighter) => rules.sheet(muster(school, [fighter]), fighter).groups);
  expect(explained).toEqual(expect.arrayContaining(groups.flatMap(({ options }) => options.map(({ id }) => id))));
});

test("every ready fencer qualifies for their feats", () => {
  expect(fighters.flatMap(({ profile }: any) => profile.idleFeats)).toEqual([]);
});
