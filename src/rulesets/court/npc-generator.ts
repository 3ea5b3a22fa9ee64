import type { NpcGenerator } from "../../core/npc-generator.ts";
import type { CourtFields } from "./fields.ts";

const BODIES = {
  star: { pe: 13, personalSdc: 15 },
  boss: { pe: 18, personalSdc: 20 },
  henchman: { pe: 9, personalSdc: 10 },
  mook: { pe: 5, personalSdc: 4 },
};
/** What each rank takes for each level's d6 of hit points. */
const ROLLS = { star: 3.5, boss: 5, henchman: 2, mook: 1 };
const PAIRED = [["fencing-off-hand"]];

export const npcGenerator: NpcGenerator<CourtFields> = {
  styles: {
    "rapier-and-dagger": { main: "rapier", off: "main-gauche", lessons: PAIRED },
    "rapier-and-cloak": { main: "rapier", off: "cloak", lessons: PAIRED },
    rapier: { main: "rapier" },
    "sword-and-dagger": { main: "long-sword", off: "poignard", worn: "soft-leather", lessons: PAIRED },
    axe: { main: "battle-axe", worn: "studded-leather", lessons: [["soldier"], [], ["boxing"]] },
  },
  statistics: ({ rank, skill }) => ({
    level: 1 + 3 * skill,
    iq: 12 + 2 * skill,
    me: 10 + 2 * skill,
    ps: 12 + skill,
    pp: 14 + skill,
    ...BODIES[rank],
    hitPointRolls: Math.ceil(ROLLS[rank] * (1 + 3 * skill)),
  }),
  trainingFor: ({ kind, family }) =>
    kind === "blade" ? ["fencing", "fencing-blade"] : kind === "other" ? [family] : [],
};
