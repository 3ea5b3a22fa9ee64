import type { CampaignRules } from "../core/campaign-rules.ts";
import type { Ruleset } from "../core/ruleset.ts";

const loaders = import.meta.glob<CampaignRules>("./*/campaign-rules.ts", { import: "campaignRules" });

/** For a ruleset that has no `campaign-rules.ts`: our rests, and a builder that only arms. */
const PLAIN: CampaignRules = { traits: {}, weaponClass: (weapon) => JSON.stringify(weapon) };

export async function campaignRulesOf({ id }: Pick<Ruleset, "id">): Promise<CampaignRules> {
  return (await loaders[`./${id}/campaign-rules.ts`]?.()) ?? PLAIN;
}
