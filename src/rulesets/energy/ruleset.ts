import type { Ruleset } from "../../core/ruleset.ts";
import { type EnergyFields, FIELDS } from "./fields.ts";
import { DEAD, mostEnergy, mostHitPoints } from "./vitality.ts";

export const ruleset: Ruleset<EnergyFields> = {
  id: "energy",
  fields: FIELDS,
  pools: {
    energy: { min: 0, max: mostEnergy, tracked: true, recovers: true },
    hp: { min: DEAD, max: mostHitPoints, tracked: true, blunts: true },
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
