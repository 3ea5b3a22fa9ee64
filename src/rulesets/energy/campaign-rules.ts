import { type CampaignRules, LEVEL_COST } from "../../core/campaign-rules.ts";
import { say } from "../../core/text.ts";
import { featsOf } from "./feats.ts";
import { type EnergyFields, FIELDS } from "./fields.ts";

/** Only an even score raises a modifier. */
const SCORE = { min: 10, max: 18, step: 2, cost: 2 };

export const campaignRules: CampaignRules<EnergyFields> = {
  traits: {
    level: { role: "all", min: 1, max: 8, cost: 3 },
    strength: { role: "strength", ...SCORE },
    dexterity: { role: "attack", ...SCORE },
    constitution: { role: "defence", ...SCORE },
    intelligence: { role: "wits", ...SCORE, max: 16, cost: 1 },
    wisdom: { role: "defence", ...SCORE, max: 16, cost: 1 },
    initiativeBonus: { role: "speed", min: 0, max: 4, step: 2, cost: 1 },
  },
  derived: ({ level }) => ({ baseAttackBonus: level }),
  weaponClass: ({ handling, length, unfit }) => `${handling} ${length} ${unfit}`,
  unmet: (stats, settings) => featsOf(stats, settings).inactiveFeats.map((feat) => say(`energy.needs.${feat}`)),
  repeats: ({ feat }) => feat === "extra-energy",
  gains({ values }) {
    const level = values.level + 1;
    const baseAttackBonus = Math.min(FIELDS.fencer.baseAttackBonus.max, values.baseAttackBonus + 1);
    const gain = { id: "level", label: say("learn.level", { level }), cost: LEVEL_COST };
    return level > FIELDS.fencer.level.max ? [] : [{ ...gain, values: { level, baseAttackBonus } }];
  },
};
