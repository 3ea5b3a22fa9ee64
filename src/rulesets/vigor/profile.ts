import { withEffects } from "../../core/effects.ts";
import { plus, rate, type Rating } from "../../core/rating.ts";
import { labelFor, say, type Text } from "../../core/text.ts";
import type { Settings, VigorStats, Weapon } from "./fields.ts";
import type { AttackStats, Die, FighterState, Missile, Profile } from "./types.ts";

export const HEAVY_ARMOUR = 3;
const NOTHING: Rating = { total: 0, terms: [] };

const ARMOUR = { light: 1, medium: 2, heavy: HEAVY_ARMOUR, "small-shield": 0, "large-shield": 0 };
const MISSILES = [
  { kind: "crossbow", skill: "shooter", die: "heavy" },
  { kind: "bow", skill: "archer", die: "normal" },
  { kind: "thrown", skill: "launcher", die: "light" },
] as const;
const EMPTY = say("vigor.hand.empty");

function bonusOf(score: number): number {
  return Math.floor(score / 3) - 3;
}

function isMissile({ values }: Weapon): boolean {
  return MISSILES.some(({ kind }) => kind === values.kind);
}

export function needsBothHands({ kind }: Weapon["values"]): boolean {
  return kind === "reach" || kind === "bow" || kind === "crossbow";
}

export function isShield({ protection }: VigorStats["armor"][number]["values"]): boolean {
  return ARMOUR[protection] === 0;
}

interface Grip {
  readonly held: Weapon | undefined;
  /** What strikes in melee: the weapon held, or the sidearm of someone who holds a missile weapon. */
  readonly blade: Weapon | undefined;
  readonly second: Weapon | undefined;
  readonly shield: VigorStats["armor"][number] | undefined;
}

function gripOf(fencer: VigorStats, weapons: readonly Weapon[]): Grip {
  const off = weapons.find(({ carry }) => carry === "off");
  const held = weapons.find(({ carry }) => carry === "main") ?? off;
  const blade = held && isMissile(held) ? weapons.find((weapon) => !isMissile(weapon)) : held;
  if (held && needsBothHands((blade ?? held).values)) return { held, blade, second: undefined, shield: undefined };
  const shield = fencer.armor.find(({ carry, values }) => carry !== "stowed" && isShield(values));
  return { held, blade, shield, second: shield || off === held || off === blade ? undefined : off };
}

function dieOf({ values }: Weapon, { second, shield }: Grip): Die {
  if (values.kind === "light") return "light";
  const twoHanded = values.kind === "reach" || (values.kind === "balanced" && !(second || shield || values.oneHanded));
  return twoHanded ? "heavy" : "normal";
}

function meleeOf({ values }: VigorStats, grip: Grip, settings: Settings): AttackStats {
  const strength = rate(say("vigor.field.strength"), bonusOf(values.strength));
  const { blade, second } = grip;
  if (!blade) {
    const natural = values.naturalDie === "none" ? undefined : values.naturalDie;
    const label = say(natural ? "vigor.hand.natural" : "vigor.hand.bare");
    return { weapon: null, label, die: natural ?? "one", attack: strength, defense: 0, piercing: 0 };
  }
  const row = settings.classes.find(({ kind }) => kind === blade.values.kind);
  const paired = second?.values.kind === "light" && blade.values.kind !== "light" ? 1 : 0;
  const label = labelFor(blade);
  return {
    weapon: blade,
    label,
    die: dieOf(blade, grip),
    attack: plus(plus(strength, label, row?.attack), say("vigor.term.offHand"), paired),
    defense: row?.defense ?? 0,
    piercing: (row?.piercing ?? 0) + paired,
  };
}

/** The weapon in hand comes first. */
function missilesOf(weapons: readonly Weapon[], held: Weapon | undefined): Missile[] {
  return MISSILES.flatMap(({ kind, skill, die }) =>
    weapons
      .filter(({ values }) => values.kind === kind)
      .map((weapon): Missile => ({
        weapon,
        label: labelFor(weapon),
        skill,
        die,
        attack: NOTHING,
        defense: 0,
        piercing: 0,
      })),
  ).sort((a, b) => Number(b.weapon === held) - Number(a.weapon === held));
}

function knows(fencer: VigorStats, training: VigorStats["special"][number]["values"]["grants"]): boolean {
  return fencer.special.some(({ values }) => values.grants === training);
}

function feintRefusal(fencer: VigorStats, weapon: Weapon | undefined): Text | undefined {
  if (fencer.values.mind === "animal")
    return knows(fencer, "combat-training") ? undefined : say("vigor.refusal.animal");
  if (weapon) {
    // A melee weapon that names no proficiency needs none.
    if (!weapon.values.proficiency && !isMissile(weapon)) return undefined;
    const wanted = weapon.values.proficiency || weapon.identifier;
    const proficient = fencer.proficiency.some(({ identifier }) => identifier === wanted);
    return proficient ? undefined : say("vigor.refusal.proficiency", { weapon: labelFor(weapon) });
  }
  return fencer.values.naturalDie !== "none" || knows(fencer, "unarmed-mastery")
    ? undefined
    : say("vigor.refusal.mastery");
}

function handsOf({ held, second, shield }: Grip, melee: AttackStats): Profile["hands"] {
  if (held && (needsBothHands(held.values) || (melee.weapon === held && melee.die === "heavy"))) {
    return { main: labelFor(held), off: say("vigor.hand.both") };
  }
  const off = shield ?? second;
  return { main: held ? labelFor(held) : melee.label, off: off ? labelFor(off) : EMPTY };
}

export function profileOf(fencer: VigorStats, settings: Settings): Profile {
  const animal = fencer.values.mind === "animal";
  const weapons = animal ? [] : fencer.weapon;
  const grip = gripOf(fencer, weapons);
  const melee = meleeOf(fencer, grip, settings);
  const hasBlade = melee.die !== "one";
  const armed = hasBlade || grip.held !== undefined;
  const barehanded = knows(fencer, "unarmed-training") ? "unarmed" : "nobody";
  const worn = fencer.armor.filter(({ carry }) => carry === "worn");
  return {
    fencer,
    // A blow has no roll to hit, so a bonus to attack goes to its die, as a situation's does.
    melee: { ...melee, attack: withEffects(melee.attack, fencer, ({ attack = 0, damage = 0 }) => attack + damage) },
    missiles: missilesOf(weapons, grip.held).map((one) => ({ ...one, attack: withEffects(NOTHING, fencer, "damage") })),
    guard: withEffects(NOTHING, fencer, ({ defence = 0 }) => -defence),
    hands: handsOf(grip, melee),
    armed,
    hasBlade,
    shoots: grip.held !== undefined && isMissile(grip.held),
    shield: grip.shield ? (grip.shield.values.protection === "small-shield" ? "light" : "normal") : null,
    armour: Math.max(0, ...worn.map(({ values }) => ARMOUR[values.protection])),
    speed: withEffects(rate(say("vigor.field.agility"), bonusOf(fencer.values.agility)), fencer, "initiative"),
    parries: armed || animal || knows(fencer, "unarmed-mastery") ? "anyone" : barehanded,
    noFeint: feintRefusal(fencer, grip.blade ?? grip.held),
  };
}

export function initialState(): FighterState {
  return {
    band: "engaged",
    cover: false,
    donning: 0,
    fled: false,
    unloaded: [],
    last: null,
    fast: 0,
    parry: 0,
    feint: 0,
  };
}
