import type { Fencer } from "../../core/fencer.ts";
import { armorOf } from "./body.ts";
import type { CourtFencer, Settings, Weapon } from "./fields.ts";
import type { Hand, Marks, Profile } from "./shape.ts";

function nerveOf({ rank, values }: CourtFencer): number {
  const rolls = values.temper === "by-rank" ? rank !== "star" : values.temper === "rolls";
  return rolls ? Math.max(0, 20 - values.me) : 0;
}

export function profileOf(sheet: Fencer, settings: Settings): Profile {
  const fencer = sheet as CourtFencer;
  const held = (hand: Hand): Weapon | null => fencer.weapon.find(({ carry }) => carry === hand) ?? null;
  return {
    fencer,
    settings,
    skills: Object.fromEntries(fencer.proficiency.map((skill) => [skill.values.skill, skill])),
    hands: { main: held("main"), off: held("off") },
    armorRating: armorOf(fencer).rating,
    nerve: nerveOf(fencer),
    menus: new Map(),
  };
}

export function freshMarks(): Marks {
  return {
    turned: "usual",
    breach: false,
    plan: "usual",
    use: null,
    attacks: 0,
    extras: 0,
    owed: 0,
    turns: 0,
    waiting: false,
    foe: null,
    blind: 0,
    grip: null,
    lost: [],
    entangled: null,
    holds: null,
  };
}
