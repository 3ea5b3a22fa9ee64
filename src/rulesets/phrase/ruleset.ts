import type { Ruleset } from "../../core/ruleset.ts";
import { CERTAIN_DEATH, FIELDS, HIGHEST_SCORE, type PhraseFields } from "./fields.ts";

export const ruleset: Ruleset<PhraseFields> = {
  id: "phrase",
  fields: FIELDS,
  pools: {
    hp: {
      min: -CERTAIN_DEATH * HIGHEST_SCORE,
      max: ({ values }) => values.health,
      hitPoints: true,
      tracked: true,
      blunts: true,
    },
    arms: { min: 0, max: () => 2, startsEmpty: true, blunts: true },
    legs: { min: 0, max: () => 2, startsEmpty: true, blunts: true },
    unconscious: { min: 0, max: () => 1, startsEmpty: true, clearedBy: "hp", blunts: true },
    dead: { min: 0, max: () => 1, startsEmpty: true, blunts: true },
  },
  conditions: {
    "off-line": "clockwise-rotation",
    beaten: "sword-clash",
    unready: "drop-weapon",
    close: "sword-hilt",
    shock: "sword-wound",
    stunned: "knocked-out-stars",
    prone: "falling",
    reeling: "broken-heart",
    crippled: "broken-bone",
    exposed: "shield-disabled",
    covered: "surrounded-shield",
    unconscious: "knockout",
    yielded: "kneeling",
    dead: "death-skull",
  },
  samples: ["pierre", "peter"],
  load: async () => (await import("./rules.ts")).rules,
};
