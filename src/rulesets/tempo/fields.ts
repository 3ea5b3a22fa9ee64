import type { ActorStats, Gear } from "../../core/actor-stats.ts";
import { choice, flag, IDENTIFIER, IDENTIFIERS, rows, TEXT, type Values, when, whole } from "../../core/fields.ts";
import { BREAKABLE, MAP_FIELDS } from "../../core/shared-fields.ts";

const TYPED = { method: ["typed"] };
const FROM_D20 = { method: ["d20", "d20-hp"] };
const DERIVED = { method: ["d20", "d20-hp", "native"] };
const score = whole(10, 1, 40);
/** Everyone has these for checks. Only the native method works the statistics out from them. */
const attribute = { ...score, suggests: { method: "native" } };

const ATTACK = {
  identifier: IDENTIFIER,
  name: TEXT,
  modifier: whole(0),
  stroke: choice("thrust", "cut", "blow", "shot"),
  uses: choice("main", "off", "both", "body"),
  offHand: IDENTIFIERS,
  dice: whole(0, 0, 20),
  guards: choice("any", "single", "parry-or-void", "void"),
  effect: choice("wound", "hoodwink", "close-in", "break-away"),
  close: flag(),
  riposte: flag(),
};

const DEFENCE = {
  identifier: IDENTIFIER,
  name: TEXT,
  modifier: whole(0),
  form: choice("single", "guard", "all-out", "once"),
  uses: choice("main", "off", "both", "bare", "body"),
  effect: choice("none", "trap", "bind", "break", "grapple"),
  riposte: flag(),
};

const MOVES = { attacks: rows(ATTACK), defences: rows(DEFENCE) };
const MISSILE = { kind: ["missile"] };
const EITHER_GRIP = { grip: ["either"] };

export const FIELDS = {
  fencer: {
    method: choice("typed", "d20", "d20-hp", "native"),
    attack: when(TYPED, whole(10)),
    defense: when(TYPED, whole(10)),
    ranged: when(TYPED, whole(8)),
    initiative: when(TYPED, whole(0)),
    damage: when(TYPED, whole(0)),
    hitPoints: when({ method: ["typed", "d20-hp"] }, whole(36, 1, 9999)),
    move: when(TYPED, whole(5, 0)),
    strength: when(FROM_D20, score),
    dexterity: when(FROM_D20, score),
    constitution: when({ method: ["d20"] }, score),
    physique: attribute,
    agility: attribute,
    reflexes: attribute,
    intelligence: attribute,
    will: attribute,
    baseAttackBonus: when(DERIVED, whole(0, 0)),
    hitDie: when({ method: ["d20", "native"] }, whole(8, 1)),
    initiativeBonus: when(DERIVED, whole(0)),
    soak: whole(0, 0, 999),
    fatePoints: whole(0, 0),
    asksTempo: flag(),
  },
  weapon: {
    kind: choice("sword", "short-sword", "dagger", "baton", "buckler", "cloak", "missile"),
    proficiency: IDENTIFIER,
    cut: whole(0),
    thrust: whole(0),
    parry: whole(0),
    dice: whole(4, 0, 20),
    cutDice: { ...whole(0, 0, 20), otherwise: "dice" },
    range: when(MISSILE, whole(5, 1, 500)),
    reload: when(MISSILE, whole(8, 0, 99)),
    crushing: flag(),
    ...BREAKABLE,
    grip: choice("one", "two", "either"),
    oneHandCut: when(EITHER_GRIP, whole(0)),
    oneHandThrust: when(EITHER_GRIP, whole(0)),
    oneHandParry: when(EITHER_GRIP, whole(0)),
    oneHandDice: when(EITHER_GRIP, whole(4, 0, 20)),
    ...MOVES,
  },
  armor: { cutSoak: whole(0, 0), thrustSoak: whole(0, 0), crushSoak: whole(0, 0) },
  proficiency: { offHand: IDENTIFIERS, ...MOVES },
  special: {
    grants: choice("none", "parry-riposte", "strike-parry", "stopping-blow", "multi-parry", "multi-riposte"),
    counterModifier: when({ grants: ["parry-riposte", "stopping-blow"] }, whole(0)),
    hitPoints: whole(0),
    ...MOVES,
  },
  settings: { lightBatons: flag() },
  scene: { ...MAP_FIELDS, freeAttacks: flag(true) },
  state: { surprised: flag(), flanks: whole(0, 0, 3) },
};

export type TempoFields = typeof FIELDS;
export type TempoStats = ActorStats<TempoFields>;
export type Weapon = Gear<TempoFields["weapon"]>;
export type AttackMove = Values<typeof ATTACK>;
export type DefenceMove = Values<typeof DEFENCE>;
