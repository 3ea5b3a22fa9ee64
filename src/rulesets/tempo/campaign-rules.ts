import type { CampaignRules } from "../../core/campaign-rules.ts";
import type { TempoFields } from "./fields.ts";

/** These count only in checks, so they come two to a point. */
const ATTRIBUTE = { min: 10, max: 16, step: 2, cost: 1 };

export const campaignRules: CampaignRules<TempoFields> = {
  traits: {
    attack: { role: "attack", min: 9, max: 14, cost: 2 },
    // Any higher, and a duel between two such fencers drags on.
    defense: { role: "defence", min: 8, max: 11, cost: 2 },
    hitPoints: { role: "strength", min: 32, max: 52, step: 4, cost: 1 },
    damage: { role: "strength", min: 0, max: 3, cost: 1 },
    initiative: { role: "speed", min: 0, max: 4, cost: 1 },
    move: { role: "speed", min: 5, max: 7, cost: 1 },
    ranged: { role: "attack", min: 8, max: 12, step: 2, cost: 1 },
    fatePoints: { role: "all", min: 0, max: 3, cost: 1 },
    physique: { role: "strength", ...ATTRIBUTE },
    agility: { role: "speed", ...ATTRIBUTE },
    reflexes: { role: "attack", ...ATTRIBUTE },
    intelligence: { role: "wits", ...ATTRIBUTE },
    will: { role: "defence", ...ATTRIBUTE },
  },
  weaponClass: ({ kind, grip }) => `${kind} ${grip === "two"}`,
  repeats: ({ hitPoints }) => hitPoints > 0,
  luck: "fate",
  whole: { weapon: { broken: false } },
};
