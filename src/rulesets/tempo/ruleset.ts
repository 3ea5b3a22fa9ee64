import type { Ruleset } from "../../core/ruleset.ts";
import { FIELDS, type TempoFields } from "./fields.ts";
import { mostHitPoints } from "./statistics.ts";

export const ruleset: Ruleset<TempoFields> = {
  id: "tempo",
  fields: FIELDS,
  pools: {
    hp: { min: 0, max: mostHitPoints, hitPoints: true, tracked: true, blunts: true },
    fate: { min: 0, max: ({ values }) => values.fatePoints, tracked: true },
  },
  hooks: { tempoGained: "tempo" },
  conditions: {
    surprised: "surprised",
    close: "sword-hilt",
    trapped: "cloak-dagger",
    hoodwinked: "blindfold",
    bound: "sword-clash",
    grappled: "grab",
  },
  samples: ["fortinbras", "gildenstern"],
  load: async () => (await import("./rules.ts")).rules,
};
