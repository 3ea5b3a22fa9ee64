import { expect, test } from "vitest";
import { readValues } from "../../src/core/fields.ts";
import { SKILL_LEVELS } from "../../src/core/npc-generator.ts";
import { loadRuleset } from "../../src/core/ruleset.ts";
import { lacksIn } from "../../src/features/fit-out/lacks.ts";
import { itemsToAdd, nearestEqual, nearestSkill } from "../../src/features/fit-out/nearest.ts";
import { toStats } from "../../src/features/roster/draft.ts";
import { quickFencer, stylesIn } from "../../src/features/roster/quick.ts";
import { rulesetNamed, RULESETS } from "../../src/rulesets/index.ts";
import { packedFencer } from "../../tools/packs/catalogue.ts";
import { CATALOGUE, CATALOGUES } from "./catalogues.ts";

const blank = (ruleset) => toStats({ name: "", rank: "star", values: readValues(ruleset.fields.fencer), items: [] });
const only = (sheets) => (ruleset) => sheets[ruleset.id] ?? blank(ruleset);
const originalOf = async (id, stats) => ({
  loadedRuleset: await loadRuleset(rulesetNamed(id)),
  npcGenerator: CATALOGUES[id].npcGenerator,
  stats,
});

test.each(RULESETS)("every packed $id fencer is ready at home, and elsewhere once fitted out", async (home) => {
  for (const { identifier } of CATALOGUE[home.id].fencers) {
    const stats = packedFencer(CATALOGUE[home.id], identifier);
    expect(lacksIn(home, only({ [home.id]: stats })), identifier).toBeUndefined();
    for (const away of RULESETS.filter((other) => other !== home)) {
      const arms = stats.weapon.length > 0;
      expect(lacksIn(away, only({ [home.id]: stats }))).toEqual({ statistics: true, arms, home });
      const draft = nearestEqual(CATALOGUES[away.id], stats.rank, await originalOf(home.id, stats));
      const fitted = toStats({ ...draft, items: itemsToAdd(draft, blank(away), arms) });
      expect(
        lacksIn(away, only({ [home.id]: stats, [away.id]: fitted })),
        `${identifier} in ${away.id}`,
      ).toBeUndefined();
      expect(fitted.rank).toBe(stats.rank);
    }
  }
});

test.each(RULESETS)("a quick $id fencer's skill is recognised", async ({ id }) => {
  for (const skill of SKILL_LEVELS) {
    const draft = quickFencer(CATALOGUES[id], { name: "", rank: "star", style: stylesIn(CATALOGUES[id])[0], skill });
    expect(nearestSkill(await originalOf(id, toStats(draft)))).toBe(skill);
  }
});

test.each([
  ["phrase", ["rapier", "main-gauche"]],
  ["court", ["rapier", "main-gauche"]],
  ["energy", ["rapier", "dagger"]],
  ["vigor", ["sword", "dagger"]],
])("rapier and dagger in Tempo are the nearest blades in %s", async (id, blades) => {
  const draft = quickFencer(CATALOGUES.tempo, { name: "", rank: "boss", style: "rapier-and-dagger", skill: "expert" });
  const { items, values } = nearestEqual(CATALOGUES[id], "boss", await originalOf("tempo", toStats(draft)));
  expect(items.filter(({ carry }) => carry !== "stowed").map(({ identifier }) => identifier)).toEqual(blades);
  expect(values).toMatchObject(CATALOGUES[id].npcGenerator.statistics({ rank: "boss", skill: 3 }));
});
