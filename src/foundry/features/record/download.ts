import { toIdentifier } from "../../../core/fields.ts";
import { openSchool } from "../../../core/ruleset.ts";
import { rulesetNamed } from "../../../rulesets/index.ts";
import { exportScript } from "../../../script/export.ts";
import { viewer } from "../../fight/habits.ts";
import { salleFor } from "../roster/salle.ts";
import { readChronicle, titleOf } from "./read.ts";

export async function downloadScript(combat: string): Promise<void> {
  const chronicle = readChronicle(combat);
  const ruleset = rulesetNamed(chronicle.ruleset);
  // `replay` knows nothing of this world's own settings and items.
  const [school, { stock }] = await Promise.all([openSchool(ruleset), salleFor(ruleset)]);
  const items = stock.filter(({ uuid }) => uuid?.startsWith("Compendium."));
  const script = exportScript(chronicle, school, { items }, titleOf(viewer(), chronicle.ending));
  const file = `${toIdentifier(script.title).slice(0, 80)}.json`;
  foundry.utils.saveDataToFile(`${JSON.stringify(script, null, 2)}\n`, "application/json", file);
}
