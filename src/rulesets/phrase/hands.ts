import { plus, rate, type Rating } from "../../core/rating.ts";
import type { Weapon } from "./fields.ts";
import type { Blade, PhraseFighter, Hand, Hands, Profile } from "./types.ts";
import { move, refusal, term } from "./words.ts";

const UNTRAINED = -5;

export function dexterityOf({ fencer }: Profile): Rating {
  return rate(term("dexterity"), fencer.values.dexterity);
}

export function skillOf(profile: Profile, identifier: string): Rating {
  return profile.skills.get(identifier) ?? plus(dexterityOf(profile), term("untrained"), UNTRAINED);
}

export function offHanded({ levels }: Profile, skill: Rating): Rating {
  return plus(skill, move("off-hand"), levels["off-hand"]);
}

function wield({ profile, state, pools }: PhraseFighter, weapon: Weapon, hand: Hand): Blade {
  const weakness = Math.min(0, profile.fencer.values.strength - weapon.values.leastStrength);
  let skill = plus(skillOf(profile, weapon.values.skill), term("weak"), weakness);
  if (hand === "main") skill = plus(pools.arms > 0 ? offHanded(profile, skill) : skill, term("beaten"), -state.beaten);
  const label = { raw: weapon.name };
  return {
    weapon,
    hand,
    label,
    skill,
    refusal: state.unready.includes(hand) ? refusal("unready", { weapon: label }) : undefined,
  };
}

export function soundWeapons({ profile, state, pools }: PhraseFighter): Weapon[] {
  return pools.arms > 1 ? [] : profile.fencer.weapon.filter(({ id }) => !state.broken.includes(id));
}

/** With the sword arm crippled, a weapon that is drawn goes to the other hand, which lets go of what it held. */
export function handsOf(fighter: PhraseFighter): Hands {
  const { profile, state, pools } = fighter;
  const weapons = soundWeapons(fighter);
  const own = weapons.find(({ carry }) => carry === "main" && pools.arms === 0);
  const main = own ?? weapons.find(({ id }) => id === state.drawn);
  const free = pools.arms + (main ? 1 : 0) < 2;
  const off = weapons.find((weapon) => free && weapon.carry === "off" && weapon !== main);
  const shield = profile.fencer.armor.find(({ carry, values }) => values.shield && carry !== "stowed");
  return {
    main: main && wield(fighter, main, "main"),
    off: off && wield(fighter, off, "off"),
    shield: free && !off ? shield : undefined,
  };
}

export function fumble({ state }: PhraseFighter, hand: Hand): void {
  if (!state.unready.includes(hand)) state.unready = [...state.unready, hand];
}

/** Forgets what was wrong with the main weapon's line, as when it is readied or replaced. */
export function realign({ state }: PhraseFighter): void {
  state.offLine = false;
  state.beaten = 0;
  state.unready = [];
}
