import { npcGeneratorOf, type ItemCatalogue } from "../../src/features/roster/draft.ts";
import { RULESETS } from "../../src/rulesets/index.ts";
import { readCatalogue, readSkills } from "../../tools/packs/sources.ts";

export const CATALOGUE = readCatalogue();
const skills = readSkills().map(({ identifier, name, values }) => ({
  type: "skill" as const,
  identifier,
  name,
  values,
}));

export const CATALOGUES: Record<string, ItemCatalogue> = {};
for (const ruleset of RULESETS) {
  const available = CATALOGUE[ruleset.id]!.items.map(({ type, identifier, name, values }) => ({
    type,
    identifier,
    name,
    values,
  }));
  CATALOGUES[ruleset.id] = { ruleset, npcGenerator: await npcGeneratorOf(ruleset), available, availableSkills: skills };
}
