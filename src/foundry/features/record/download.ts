import { toIdentifier } from "../../../core/fields.ts";
import { rulesetNamed } from "../../../rulesets/index.ts";
import { exportScript } from "../../../features/script/export.ts";
import { viewer } from "../../fight/users.ts";
import { loadWorldRuleset } from "../../settings.ts";
import { catalogueFor } from "../roster/catalogue.ts";
import { readRecord, titleOf } from "./read.ts";

export async function downloadScript(combat: string): Promise<void> {
  const fightRecord = readRecord(combat);
  const ruleset = rulesetNamed(fightRecord.ruleset);
  const [loadedRuleset, { available }] = await Promise.all([loadWorldRuleset(ruleset), catalogueFor(ruleset)]);
  // `replay` has only the compendium, so the world's own items are written out in full.
  const items = available.filter(({ uuid }) => uuid?.startsWith("Compendium."));
  const script = exportScript(fightRecord, loadedRuleset, { items }, titleOf(viewer(), fightRecord));
  const file = `${toIdentifier(script.title).slice(0, 80)}.json`;
  foundry.utils.saveDataToFile(`${JSON.stringify(script, null, 2)}\n`, "application/json", file);
}
