import { type CampaignRules, LEVEL_COST, type RestLength } from "../../core/campaign-rules.ts";
import { say } from "../../core/text.ts";
import { FIELDS, FIRST_VIGOR, type VigorFields } from "./fields.ts";
import { RESTS } from "./recovery.ts";
import type { VigorFighter } from "./types.ts";

/** The first of these that can be taken is. */
const OWN_RESTS: Readonly<Record<RestLength, readonly string[]>> = {
  short: ["meal"],
  night: ["sleep"],
  week: ["week", "sleep"],
};
const AVERAGE_D6 = 3.5;

export const campaignRules: CampaignRules<VigorFields> = {
  traits: {
    level: { role: "all", min: 1, max: 6, cost: 3 },
    // A bonus comes with every third point.
    strength: { role: "strength", min: 9, max: 18, step: 3, cost: 5 },
    agility: { role: "speed", min: 9, max: 18, step: 3, cost: 4 },
    will: { role: "wits", min: 9, max: 17, step: 2, cost: 1 },
    shooter: { role: "attack", min: 10, max: 16, step: 2, cost: 1 },
    flask: { role: "defence", min: 0, max: 3, cost: 1 },
  },
  derived: ({ level, shooter }) => ({
    fullVigor: FIRST_VIGOR + Math.floor(AVERAGE_D6 * (level - 1)),
    archer: shooter,
    launcher: shooter,
  }),
  weaponClass: ({ kind }) => kind,
  gains: ({ values: { level } }) =>
    level < FIELDS.fencer.level.max
      ? [{ id: "level-up", label: say("learn.level", { level: level + 1 }), cost: LEVEL_COST }]
      : [],
  rest(given, length) {
    const fighter = given as VigorFighter;
    OWN_RESTS[length]
      .map((id) => RESTS[id]!)
      .find((rest) => !rest.refusalReason(fighter))
      ?.take(fighter);
  },
};
