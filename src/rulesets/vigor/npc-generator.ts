import type { NpcGenerator } from "../../core/npc-generator.ts";
import { FIRST_VIGOR, type VigorFields } from "./fields.ts";

/** The vigor that a rank starts with, and what it takes for each level's d6. */
const VIGOR = {
  star: [FIRST_VIGOR, 3.5],
  boss: [FIRST_VIGOR + 3, 5],
  henchman: [FIRST_VIGOR - 1, 2.5],
  mook: [FIRST_VIGOR - 4, 1.5],
} as const;

export const npcGenerator: NpcGenerator<VigorFields> = {
  styles: {
    "sword-and-dagger": { main: "sword", off: "dagger", worn: "gambeson" },
    "sword-and-shield": { main: "sword", off: "large-shield", worn: "chain" },
    "long-sword": { main: "greatsword", worn: "gambeson" },
    axe: { main: "axe", off: "small-shield", worn: "gambeson" },
    polearm: { main: "poleaxe", worn: "gambeson" },
    unarmed: { lessons: [["unarmed-training"], ["unarmed-mastery"]] },
  },
  statistics: ({ rank, skill }) => ({
    level: 1 + 2 * skill,
    fullVigor: VIGOR[rank][0] + VIGOR[rank][1] * 2 * skill,
    will: 10 + skill,
    strength: 10 + 2 * skill,
    agility: 9 + 2 * skill,
    flask: rank === "star" || rank === "boss" ? 1 : 0,
  }),
  trainingFor: ({ proficiency }) => (proficiency ? [proficiency] : []),
};
