import type { Ruleset } from "../../core/ruleset.ts";
import { type EnergyFields, FIELDS } from "./fields.ts";
import { DEATH_HIT_POINTS, maxEnergy, maxHitPoints } from "./pools.ts";

export const ruleset: Ruleset<EnergyFields> = {
  id: "energy",
  fields: FIELDS,
  pools: {
    energy: { min: 0, max: maxEnergy, tracked: true, recovers: true },
    hp: { min: DEATH_HIT_POINTS, max: maxHitPoints, hitPoints: true, tracked: true, blunts: true },
  },
  conditions: {
    exhausted: "tired-eye",
    cornered: "brick-wall",
    disabled: "knockout",
    dying: "bleeding-wound",
    dead: "death-skull",
  },
  samples: ["armand", "violaine"],
  load: async () => (await import("./rules.ts")).rules,
};
