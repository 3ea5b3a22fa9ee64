import { abilityModifier } from "../../core/actor-stats.ts";
import { bestBy } from "../../core/best.ts";
import { type Effect, withEffects } from "../../core/effects.ts";
import { readValues } from "../../core/fields.ts";
import { plus, rate, type Rating } from "../../core/rating.ts";
import { labelFor, say, type Text } from "../../core/text.ts";
import { featsOf } from "./feats.ts";
import { type Armor, type EnergyStats, type Feat, FIELDS, type Settings, type Weapon } from "./fields.ts";
import type { Blade, FighterState, Profile, Strike } from "./types.ts";

const FISTS = readValues(FIELDS.weapon, { sides: 3, harm: "bludgeon", handling: "light-weapon", length: "unarmed" });
const LENGTH_PENALTIES = { "sword-length": 0, short: -2, long: -3, unarmed: -4 };
const ZERO: Rating = { total: 0, terms: [] };

export function term(name: string): Text {
  return say(`energy.term.${name}`);
}

function strikeWith({ values }: EnergyStats, feats: ReadonlySet<Feat>, held?: Weapon, offHand = false): Strike {
  const weapon = held?.values ?? FISTS;
  const label = held ? labelFor(held) : say("energy.bareHand");
  const strength = abilityModifier(values.strength);
  const dexterity = abilityModifier(values.dexterity);
  const usesFinesse = feats.has("weapon-finesse") && (weapon.handling === "light-weapon" || weapon.finesse);
  const base = rate(term("baseAttack"), values.baseAttackBonus);
  const withAbility =
    usesFinesse && dexterity > strength
      ? plus(base, term("dexterity"), dexterity)
      : plus(base, term("strength"), strength);
  const share = offHand ? 0.5 : weapon.handling === "two-hands" ? 1.5 : 1;
  // Only a bonus is shared out: a penalty applies whole in either hand.
  const strengthDamage = strength > 0 ? Math.floor(strength * share) : strength;
  return {
    weapon,
    weaponId: held?.id ?? null,
    label,
    rating: plus(plus(withAbility, label, weapon.enhancement), term("other"), values.attackBonus),
    dice: { count: weapon.dice, sides: weapon.sides },
    damage: plus(plus(ZERO, term("strength"), strengthDamage), label, weapon.enhancement),
  };
}

function withPenalty(strike: Strike, name: string, penalty: number): Strike {
  return { ...strike, rating: plus(strike.rating, term(name), penalty) };
}

function fullAttack(strike: Strike, baseAttackBonus: number): Strike[] {
  const count = 1 + [6, 11, 16].filter((step) => baseAttackBonus >= step).length;
  return Array.from({ length: count }, (_, index) => withPenalty(strike, "further", -5 * index));
}

function paired(main: Strike, off: Strike, skilled: boolean): [Strike, Strike] {
  const lightWeaponBonus = off.weapon.handling === "light-weapon" ? 2 : 0;
  return [
    withPenalty(main, "twoWeapons", lightWeaponBonus - (skilled ? 4 : 6)),
    withPenalty(off, "twoWeapons", lightWeaponBonus - (skilled ? 4 : 10)),
  ];
}

function bestArmor({ armor }: EnergyStats, shield: boolean): Armor | undefined {
  const carried = armor.filter(({ carry, values }) => carry !== "stowed" && values.shield === shield);
  return bestBy(carried, ({ values }) => values.armorBonus);
}

function armorClassOf({ values }: EnergyStats, suit?: Armor, shield?: Armor): Rating {
  const terms = Object.entries({
    armor: suit?.values.armorBonus,
    shield: shield?.values.armorBonus,
    dexterity: Math.min(abilityModifier(values.dexterity), suit?.values.maxDexterity ?? Infinity),
    other: values.armorClassBonus,
  });
  return terms.reduce((sum, [name, value]) => plus(sum, term(name), value), rate(term("base"), 10));
}

/** The fencing roll is attack and defence at once, so it takes an effect's larger bonus and its larger penalty. */
function fencingBonus({ attack = 0, defence = 0 }: Effect["bonus"]): number {
  return Math.max(0, attack, defence) + Math.min(0, attack, defence);
}

export function profileOf(stats: EnergyStats, settings: Settings): Profile {
  const { values } = stats;
  const { feats, inactiveFeats } = featsOf(stats, settings);
  // A weapon alone in the off hand is fought with as the main one.
  const [first, second] = ["main", "off"].flatMap((hand) => stats.weapon.find(({ carry }) => carry === hand) ?? []);
  const main = strikeWith(stats, feats, first);
  const twoHanded = main.weapon.handling === "two-hands";
  const off = second && !twoHanded && second.values.handling !== "two-hands" ? second : undefined;
  const both = off && paired(main, strikeWith(stats, feats, off, true), feats.has("two-weapon-fighting"));
  const { length, unfit } = main.weapon;
  // Reach is the main weapon's, whichever hand makes the roll.
  const affected = (strike: Strike): Strike => ({
    ...strike,
    rating: withEffects(strike.rating, stats, "attack"),
    damage: withEffects(strike.damage, stats, "damage"),
  });
  const bladeOf = (strike: Strike): Blade => ({
    strike: affected(strike),
    rating: withEffects(plus(strike.rating, term(length), LENGTH_PENALTIES[length]), stats, fencingBonus),
  });
  const fencesWithBoth = both && feats.has("two-weapon-fencing") && !off.values.unfit;
  const dexterity = rate(term("dexterity"), abilityModifier(values.dexterity));
  const suit = bestArmor(stats, false);
  const shield = twoHanded || off ? undefined : bestArmor(stats, true);
  const inOffHand = twoHanded ? first : (off ?? shield);
  return {
    stats,
    values,
    feats,
    inactiveFeats,
    dexterity: withEffects(dexterity, stats, "check"),
    initiative: withEffects(plus(dexterity, term("other"), values.initiativeBonus), stats, "initiative"),
    armorClass: withEffects(armorClassOf(stats, suit, shield), stats, "defence"),
    armor: suit?.values.armorBonus ?? 0,
    offHand: inOffHand ? labelFor(inOffHand) : say("energy.bareHand"),
    unfit,
    unarmed: length === "unarmed",
    blade: bladeOf(main),
    pair: fencesWithBoth ? { main: bladeOf(both[0]), off: bladeOf(both[1]) } : undefined,
    single: [affected(main)],
    full: fullAttack(main, values.baseAttackBonus).map(affected),
    double: both && [...fullAttack(both[0], values.baseAttackBonus), both[1]].map(affected),
  };
}

export function initialState(): FighterState {
  return {
    cornered: false,
    noWayOut: false,
    posture: null,
    edges: [],
    acted: false,
    opened: false,
    intent: null,
    rollOffs: [],
  };
}
