import { type CampaignRules, LEVEL_COST } from "../../core/campaign-rules.ts";
import { say } from "../../core/text.ts";
import { type CourtFields, TOP_LEVEL } from "./fields.ts";

export const campaignRules: CampaignRules<CourtFields> = {
  traits: {
    level: { role: "all", min: 1, max: 8, cost: 3 },
    iq: { role: "wits", min: 14, max: 20, cost: 1 },
    pp: { role: "attack", min: 14, max: 20, cost: 1 },
    ps: { role: "strength", min: 10, max: 20, step: 2, cost: 1 },
    pe: { role: "defence", min: 10, max: 20, step: 2, cost: 1 },
    me: { role: "speed", min: 10, max: 18, step: 2, cost: 1 },
    personalSdc: { role: "strength", min: 10, max: 30, step: 5, cost: 1 },
  },
  weaponClass: ({ kind, family }) => (kind === "blade" ? kind : `${kind} ${family}`),
  gains: ({ values: { level } }) =>
    level < TOP_LEVEL ? [{ id: "level-roll", label: say("learn.level", { level: level + 1 }), cost: LEVEL_COST }] : [],
  whole: { weapon: { broken: false }, armor: { wear: 0 } },
};
