import { plus, type Rating } from "../../core/rating.ts";
import { labelFor, say } from "../../core/text.ts";
import type { Weapon } from "./fields.ts";
import type { MenuSubject, Hand, Hands, Profile, TempoFighter, Wielded } from "./types.ts";

export const BARE: Wielded = {
  weapon: null,
  label: say("tempo.bareHand"),
  kind: "bare",
  proficient: true,
  trapped: false,
  crushing: true,
  cut: 0,
  thrust: 0,
  parry: 0,
  dice: 1,
  cutDice: 1,
};

const UNSKILLED = say("source.noProficiency");

type Grip = NonNullable<MenuSubject["state"]["grip"]>;

function gripOf({ profile, state }: MenuSubject): Grip {
  const held = (hand: Hand): string | null => profile.fencer.weapon.find(({ carry }) => carry === hand)?.id ?? null;
  const [main, off] = [held("main"), held("off")];
  const sheet = `${main} ${off}`;
  return state.grip?.sheet === sheet ? state.grip : { sheet, main, off };
}

function wield(profile: Profile, weapon: Weapon, oneHanded: boolean, trapped: boolean): Wielded {
  const { values } = weapon;
  const halved = oneHanded && values.grip === "either";
  const proficient = !values.proficiency || profile.proficiencies.has(values.proficiency);
  const lighter = profile.lightBatons && values.kind === "baton" ? 1 : 0;
  const dice = Math.max(0, (halved ? values.oneHandDice : values.dice) - lighter);
  return {
    weapon,
    label: labelFor(weapon),
    kind: values.kind,
    proficient,
    trapped,
    crushing: values.crushing,
    cut: halved ? values.oneHandCut : values.cut,
    thrust: halved ? values.oneHandThrust : values.thrust,
    parry: halved ? values.oneHandParry : values.parry,
    dice,
    cutDice: values.cutDice || dice,
  };
}

/** Adds one of a weapon's modifiers, and takes a bonus back again if its proficiency is missing. */
export function withWeapon(rating: Rating, { label, proficient }: Wielded, modifier: number): Rating {
  return plus(plus(rating, label, modifier), UNSKILLED, proficient ? 0 : -Math.max(0, modifier));
}

/** The main weapon has broken, and no other has been readied. */
export function isMainBroken(fighter: MenuSubject): boolean {
  const { main } = gripOf(fighter);
  return main !== null && fighter.state.lost.includes(main);
}

export function handsOf(fighter: MenuSubject): Hands {
  const { profile, state } = fighter;
  const grip = gripOf(fighter);
  const find = (hand: Hand): Weapon | undefined =>
    profile.fencer.weapon.find(({ id }) => id === grip[hand] && !state.lost.includes(id));
  const main = find("main");
  const second = find("off");
  const off = main?.values.grip === "two" || second?.values.grip === "two" ? undefined : second;
  return {
    main: main ? wield(profile, main, off !== undefined, state.trap?.weapon === main.id) : BARE,
    off: off ? wield(profile, off, true, state.trap?.weapon === off.id) : BARE,
  };
}

/** Puts a weapon, or nothing, in one hand. A trapped weapon that is let go stays with its captor. */
export function regrip(fighter: TempoFighter, hand: Hand, weapon: string | null): void {
  const { state } = fighter;
  const grip = gripOf(fighter);
  const other = hand === "main" ? "off" : "main";
  if (state.trap && state.trap.weapon === grip[hand]) {
    state.lost = [...state.lost, state.trap.weapon];
    state.trap = null;
  }
  state.grip = { ...grip, [hand]: weapon, [other]: grip[other] === weapon ? null : grip[other] };
}
