import { toIdentifier } from "../../../core/fields.ts";
import { loadRuleset } from "../../../core/ruleset.ts";
import { rulesetNamed } from "../../../rulesets/index.ts";
import { exportScript } from "../../../features/script/export.ts";
import { viewer } from "../../fight/users.ts";
import { catalogueFor } from "../roster/catalogue.ts";
import { readChronicle, titleOf } from "./read.ts";

export async function downloadScript(combat: string): Promise<void> {
  const fightRecord = readChronicle(combat);
  const ruleset = rulesetNamed(fightRecord.ruleset);
  // `replay` knows nothing of this world's own settings and items.
  const [loadedRuleset, { stock }] = await Promise.all([loadRuleset(ruleset), catalogueFor(ruleset)]);
  const items = stock.filter(({ uuid }) => uuid?.startsWith("Compendium."));
  const script = exportScript(fightRecord, loadedRuleset, { items }, titleOf(viewer(), fightRecord.ending));
  const file = `${toIdentifier(script.title).slice(0, 80)}.json`;
  foundry.utils.saveDataToFile(`${JSON.stringify(script, null, 2)}\n`, "application/json", file);
}
