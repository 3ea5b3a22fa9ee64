import { toIdentifier } from "../../../core/fields.ts";
import { Refusal, say } from "../../../core/text.ts";
import { rulesetNamed } from "../../../rulesets/index.ts";
import { exportScript, unplayedIn } from "../../../features/script/export.ts";
import { viewer } from "../../fight/users.ts";
import { loadWorldRuleset } from "../../settings.ts";
import { notify, t } from "../../words.ts";
import { catalogueFor } from "../roster/catalogue.ts";
import { readRecord, titleOf } from "./read.ts";

export async function downloadScript(combat: string): Promise<void> {
  // A script has every sheet and every die, hidden or not.
  if (!game.user.isGM) throw new Refusal(say("refusal.gmOnly"));
  const fightRecord = readRecord(combat);
  const ruleset = rulesetNamed(fightRecord.ruleset);
  const [loadedRuleset, { available }] = await Promise.all([loadWorldRuleset(ruleset), catalogueFor(ruleset)]);
  // `replay` has only the compendium, so the world's own items are written out in full.
  const items = available.filter(({ uuid }) => uuid?.startsWith("Compendium."));
  const script = exportScript(fightRecord, loadedRuleset, { items }, titleOf(viewer(), fightRecord));
  const file = `${toIdentifier(script.title).slice(0, 80)}.json`;
  foundry.utils.saveDataToFile(`${JSON.stringify(script, null, 2)}\n`, "application/json", file);
  const count = unplayedIn(fightRecord, script);
  if (count > 0) notify("warn", t("record.script.unplayed", { count }));
}
