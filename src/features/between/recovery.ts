/** Rest, the surgeon and mending: our house rules, except where a ruleset has healing of its own. */
import type { GearType } from "../../core/actor-stats.ts";
import type { Fighter } from "../../core/bout.ts";
import type { CampaignRules, RestLength } from "../../core/campaign-rules.ts";
import type { Check } from "../../core/checks.ts";
import type { Values } from "../../core/fields.ts";
import { endEffects, endsWith } from "../../core/fighter-effects.ts";
import { isDead, type LoadedRuleset, restorePools } from "../../core/ruleset.ts";

export interface Campaign extends LoadedRuleset {
  readonly campaign: CampaignRules;
}

export const SURGERY: Check = { attribute: "intelligence", skill: "surgery" };

const SHARES = { surgeon: 1 / 10, night: 1 / 4 };

function healthPool({ ruleset: { pools } }: Campaign): string {
  return Object.keys(pools).find((name) => pools[name]!.hitPoints) ?? Object.keys(pools)[0]!;
}

function healShare(context: Campaign, fighter: Fighter, share: number): void {
  context.rules.heal(fighter, Math.ceil(share * fighter.limits[healthPool(context)]!));
}

/** Effects end first, so that the shares are of the fighter's own maximum. */
export function rest(context: Campaign, fighter: Fighter, length: RestLength): void {
  const { ruleset, rules, campaign } = context;
  endEffects(fighter, endsWith("rest"));
  if (isDead(rules, fighter)) return;
  if (campaign.rest) return campaign.rest(fighter, length);
  if (length === "night") healShare(context, fighter, SHARES.night);
  if (length === "week") rules.heal(fighter, Number.MAX_SAFE_INTEGER);
  const injuries = (length === "week" && campaign.injuries) || [];
  restorePools(ruleset, fighter, (name, { recovers }) => recovers || injuries.includes(name));
}

/** Whether a surgeon could do anything for them. */
export function needsSurgeon(context: Campaign, fighter: Fighter): boolean {
  const pool = healthPool(context);
  return !context.campaign.rest && fighter.pools[pool]! < fighter.limits[pool]! && !isDead(context.rules, fighter);
}

/** What a surgeon's success does. */
export function tend(context: Campaign, fighter: Fighter): void {
  healShare(context, fighter, SHARES.surgeon);
}

/** The GM's word: every pool as new, the dead included. */
export function restore({ ruleset }: LoadedRuleset, fighter: Fighter): void {
  endEffects(fighter, endsWith("rest"));
  restorePools(ruleset, fighter);
}

/** The changes that mend an item. Undefined if it is whole. */
export function repairOf({ whole }: CampaignRules, type: string, values: Values): Values | undefined {
  const sound = whole?.[type as GearType] ?? {};
  return Object.entries(sound).some(([field, value]) => values[field] !== value) ? sound : undefined;
}
