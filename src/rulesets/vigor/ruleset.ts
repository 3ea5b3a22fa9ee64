import type { Ruleset } from "../../core/ruleset.ts";
import { FIELDS, type VigorFields } from "./fields.ts";

export const ruleset: Ruleset<VigorFields> = {
  id: "vigor",
  fields: FIELDS,
  pools: {
    vigor: { min: 0, max: ({ values }) => values.fullVigor, hitPoints: true, tracked: true, blunts: true },
    // No d6 beats six wounds, so nobody lives to take a seventh.
    wounds: { min: 0, max: () => 6, startsEmpty: true, tracked: true, blunts: true },
    doses: { min: 0, max: ({ values }) => values.flask },
    rations: { min: 0, max: ({ values }) => values.provisions },
    strain: { min: 0, max: () => 1, startsEmpty: true },
    dying: { min: 0, max: () => 1, startsEmpty: true, blunts: true },
  },
  conditions: {
    "worn-out": "tired-eye",
    wounded: "bleeding-wound",
    dying: "death-skull",
    strained: "weight-crush",
    fled: "run",
  },
  samples: ["maud", "osric"],
  load: async () => (await import("./rules.ts")).rules,
};
