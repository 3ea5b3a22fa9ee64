import { describe, expect, test } from "vitest";
import { readValues } from "../../src/core/fields.ts";
import { createBout, createFighter, loadRuleset } from "../../src/core/ruleset.ts";
import { isLegal } from "../../src/core/table.ts";
import {
  armedStyles,
  bladesFor,
  draftFor,
  faultsOf,
  pointsLeft,
  specialsFor,
  suggest,
} from "../../src/features/builder/build.ts";
import { KINDS, type KindName } from "../../src/features/builder/kinds.ts";
import { missingTraining, toStats } from "../../src/features/roster/draft.ts";
import { campaignRulesOf } from "../../src/rulesets/campaign-rules.ts";
import { RULESETS } from "../../src/rulesets/index.ts";
import { inEnglish } from "../../tools/english.ts";
import { readSkills } from "../../tools/packs/sources.ts";
import { CATALOGUE, CATALOGUES } from "../roster/catalogues.ts";

const kinds = Object.keys(KINDS) as KindName[];

async function contextFor(id: string, budget = 25) {
  const catalogue = CATALOGUES[id]!;
  const costOf = ({ identifier }) =>
    CATALOGUE[id]!.items.find((item) => item.type === "special" && item.identifier === identifier)!.cost ?? 3;
  const [loaded, campaign] = [await loadRuleset(catalogue.ruleset), await campaignRulesOf(catalogue.ruleset)];
  return { ...catalogue, ...loaded, campaign, rank: "star" as const, budget, costOf };
}

describe.each(RULESETS)("the builder in $id", ({ id, fields }) => {
  test.each([0, 25, 80])("with %i points, every kind in every style is legal and armed", async (budget) => {
    const context = await contextFor(id, budget);
    for (const kind of kinds) {
      for (const style of armedStyles(context)) {
        const build = suggest(context, kind, style);
        const draft = draftFor(context, build);
        expect(faultsOf(context, build), `${kind} ${style}`).toEqual([]);
        expect(readValues(fields.fencer, draft.values)).toEqual(draft.values);
        for (const { type, values } of draft.items) expect(readValues(fields[type], values)).toEqual(values);
        expect(draft.items.some(({ type, carry }) => type === "weapon" && carry === "main")).toBe(true);
        if (budget !== 25) continue;
        expect(pointsLeft(context, build)).toBeLessThan(3);
        const fighter = createFighter(context, "a", "a", toStats(draft));
        const { groups } = context.rules.sheet(createBout(context, [fighter]), fighter);
        expect(groups.flatMap(({ options }) => options).some((move) => move.aimed && isLegal(move))).toBe(true);
      }
    }
  });

  test("the kinds differ", async () => {
    const context = await contextFor(id);
    const spreads = kinds.map((kind) =>
      Object.entries(suggest(context, kind, armedStyles(context)[0]!).bought)
        .map(String)
        .sort()
        .join(),
    );
    expect(new Set(spreads).size).toBe(kinds.length);
  });

  test("any blade that is offered comes with its proficiency", async () => {
    const context = await contextFor(id);
    for (const style of armedStyles(context)) {
      for (const hand of ["main", "off"] as const) {
        for (const { identifier } of bladesFor(context, style, hand)) {
          const { items } = draftFor(context, suggest(context, "duellist", style, { [hand]: identifier }));
          expect(items.find(({ carry }) => carry === hand)!.identifier).toBe(identifier);
          expect(missingTraining(context, items)).toEqual([]);
        }
      }
    }
  });
});

test("a changed blade takes the old one's proficiency away, and a two-handed one is not offered beside a dagger", async () => {
  const context = await contextFor("tempo");
  const { items } = draftFor(context, suggest(context, "duellist", "rapier-and-dagger", { main: "sabre" }));
  const known = items.filter(({ type }) => type === "proficiency").map(({ identifier }) => identifier);
  expect(known.toSorted()).toEqual(["sabre", "short-sword", "sword-and-dagger"]);
  const offered = bladesFor(context, "rapier-and-dagger", "main").map(({ identifier }) => identifier);
  expect(offered).toEqual(["rapier", "broadsword", "sabre", "katana"]);
  expect(specialsFor({ ...context, rank: "henchman" }, "sabre")).toEqual([]);
});

test("overspending and a feat without its prerequisite are faults", async () => {
  const context = await contextFor("energy", 3);
  const build = {
    ...suggest(context, "duellist", "sabre"),
    bought: { strength: 1 },
    specials: ["two-weapon-fighting"],
  };
  const faults = faultsOf(context, build).map((fault) => inEnglish(fault));
  expect(faults).toEqual([expect.stringContaining("Over the budget by 2"), expect.stringContaining("15")]);
});

test("each kind's skills are shipped", () => {
  const shipped = readSkills().map(({ identifier }) => identifier);
  expect(shipped).toEqual(expect.arrayContaining(Object.values(KINDS).flatMap(({ skills }) => skills)));
});

test("Tempo ships a cast of all ranks, and arms have prices", () => {
  const { fencers } = CATALOGUE.tempo!;
  expect(fencers.length).toBeGreaterThanOrEqual(24);
  for (const rank of ["star", "boss", "henchman", "mook"])
    expect(fencers.filter((fencer) => fencer.rank === rank).length).toBeGreaterThanOrEqual(5);
  const arms = Object.values(CATALOGUE).flatMap(({ items }) => items.filter(({ type }) => /weapon|armor/.test(type)));
  expect(arms.filter(({ price }) => !price).map(({ identifier }) => identifier)).toEqual(["unarmed-strike", "bite"]);
});
