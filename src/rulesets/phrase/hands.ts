import { plus, rate, type Rating } from "../../core/rating.ts";
import { labelFor } from "../../core/text.ts";
import type { Weapon } from "./fields.ts";
import type { Blade, PhraseFighter, Hand, Hands, Profile, RatedFighter } from "./types.ts";
import { move, refusal, term } from "./text.ts";

const UNTRAINED = -5;

export function dexterityOf({ stats }: Profile): Rating {
  return rate(term("dexterity"), stats.values.dexterity);
}

/** A weapon that names no skill needs none. */
export function skillOf(profile: Profile, identifier: string): Rating {
  if (!identifier) return dexterityOf(profile);
  return profile.skills.get(identifier) ?? plus(dexterityOf(profile), term("untrained"), UNTRAINED);
}

export function offHanded({ levels }: Profile, skill: Rating): Rating {
  return plus(skill, move("off-hand"), levels["off-hand"]);
}

function wield({ profile, crippledArms, beaten, unready }: RatedFighter, weapon: Weapon, hand: Hand): Blade {
  const weakness = Math.min(0, profile.stats.values.strength - weapon.values.leastStrength);
  let skill = plus(skillOf(profile, weapon.values.skill), term("weak"), weakness);
  if (hand === "main") skill = plus(crippledArms > 0 ? offHanded(profile, skill) : skill, term("beaten"), -beaten);
  const label = labelFor(weapon);
  return {
    weapon,
    hand,
    label,
    skill,
    refusal: unready.includes(hand) ? refusal("unready", { weapon: label }) : undefined,
  };
}

export function usableWeapons({ profile, crippledArms, broken }: RatedFighter): Weapon[] {
  return crippledArms > 1 ? [] : profile.stats.weapon.filter(({ id }) => !broken.includes(id));
}

/** With the sword arm crippled, a weapon that is drawn goes to the other hand, which lets go of what it held. */
export function handsOf(fighter: RatedFighter): Hands {
  const { profile, crippledArms, drawn } = fighter;
  const weapons = usableWeapons(fighter);
  const own = weapons.find(({ carry }) => carry === "main" && crippledArms === 0);
  const main = own ?? weapons.find(({ id }) => id === drawn);
  const free = crippledArms + (main ? 1 : 0) < 2;
  const off = weapons.find((weapon) => free && weapon.carry === "off" && weapon !== main);
  const shield = profile.stats.armor.find(({ carry, values }) => values.shield && carry !== "stowed");
  return {
    main: main && wield(fighter, main, "main"),
    off: off && wield(fighter, off, "off"),
    shield: free && !off ? shield : undefined,
  };
}

export function fumble({ state }: PhraseFighter, hand: Hand): void {
  if (!state.unready.includes(hand)) state.unready = [...state.unready, hand];
}

/** Clears the weapons' penalties, as when they are readied or replaced. */
export function readyWeapons({ state }: PhraseFighter): void {
  state.offLine = false;
  state.beaten = 0;
  state.unready = [];
}
