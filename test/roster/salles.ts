import { drillOf, type Salle } from "../../src/roster/draft.ts";
import { RULESETS } from "../../src/rulesets/index.ts";
import { readCatalogue } from "../../tools/packs/sources.ts";

export const CATALOGUE = readCatalogue();

export const SALLES: Record<string, Salle> = {};
for (const ruleset of RULESETS) {
  const stock = CATALOGUE[ruleset.id]!.items.map(({ type, identifier, name, values }) => ({
    type,
    identifier,
    name,
    values,
  }));
  SALLES[ruleset.id] = { ruleset, drill: await drillOf(ruleset), stock };
}
