import type { Role } from "../../core/campaign-rules.ts";

export interface Kind {
  /** A Font Awesome name. */
  readonly icon: string;
  /** How far it goes towards the top of each trait, beside the others. */
  readonly weights: Readonly<Record<Role, number>>;
  /** Identifiers. */
  readonly skills: readonly string[];
}

export const KINDS = {
  duellist: {
    icon: "fa-bolt",
    weights: { attack: 7, defence: 4, speed: 4, strength: 2, wits: 4, all: 5 },
    skills: ["etiquette", "gambling", "riding"],
  },
  guardian: {
    icon: "fa-shield-halved",
    weights: { attack: 3, defence: 9, speed: 2, strength: 4, wits: 3, all: 5 },
    skills: ["observation", "command", "surgery"],
  },
  daredevil: {
    icon: "fa-feather",
    weights: { attack: 4, defence: 4, speed: 9, strength: 2, wits: 3, all: 5 },
    skills: ["acrobatics", "climbing", "charm"],
  },
  brawler: {
    icon: "fa-hand-fist",
    weights: { attack: 4, defence: 4, speed: 2, strength: 9, wits: 1, all: 5 },
    skills: ["brawn", "intimidation", "carousing"],
  },
  schemer: {
    icon: "fa-masks-theater",
    weights: { attack: 4, defence: 5, speed: 3, strength: 1, wits: 10, all: 5 },
    skills: ["wit", "disguise", "stealth"],
  },
} as const satisfies Record<string, Kind>;
export type KindName = keyof typeof KINDS;
