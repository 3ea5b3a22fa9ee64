import { type Bout, type Fighter, fighterIn } from "../../core/bout.ts";
import type { Dice } from "../../core/dice.ts";
import { type Blow, note } from "../../core/events.ts";
import { choice, flag, TEXT, type Values, when, whole } from "../../core/fields.ts";
import type { Rules } from "../../core/ruleset.ts";
import type { Table } from "../../core/table.ts";
import { nameOf, say, type Text } from "../../core/text.ts";
import { type DuelAgreement, changeDuelState, duelStateOf, type Finding, JUDGE, need } from "./state.ts";
import { isBlunted } from "./terms.ts";

export const POISON_FIELDS = {
  applied: choice("beforehand", "palmed"),
  doses: whole(1, 1, 20),
  lethal: flag(true),
  /** 0 is the usual number. */
  save: whole(0, 0, 40),
  saveBonus: whole(0, -20, 20),
  damageDice: whole(2, 0, 30),
  effect: TEXT,
  palming: when({ applied: ["palmed"] }, whole(50, 0, 100)),
  usePoison: when({ applied: ["palmed"] }, whole(50, 0, 100)),
};

export type Venom = Values<typeof POISON_FIELDS>;

export interface Blade {
  /** Null for a house blade, which is the same blade whoever picks it. */
  readonly fighter: string | null;
  readonly weapon: string;
}

export interface Poison {
  readonly venom: Venom;
  readonly blade: Blade;
  /** Doses on the blade, and doses still to be palmed. */
  readonly coated: number;
  readonly vial: number;
  /** Failed saves that have not taken effect yet. */
  readonly working: readonly { readonly fighter: string; readonly damage: number }[];
}

/** The roll that the judge needs. */
export const CARES = { casual: 18, inspecting: 8, searching: 1 } as const;
export type Care = keyof typeof CARES;

const RUSHED = 10;

/** Poison changes no button's odds. Were its dice counted, odds that came late or not at all would betray the blade. */
const UNCOUNTED: readonly number[] = [];

function secret(count: number, sides: number): Dice {
  return { count, sides, secret: true };
}

/** Poison is told in sentences, never as rolls: a roll would bring dice and a sound with it. */
function whisper(table: Table, only: readonly string[], key: string, args: Text["args"]): void {
  table.tell?.({ ...note(say(`duel.poison.${key}`, args)), only });
}

export function saveAgainst({ save, lethal }: Venom): number {
  return save || (lethal ? 14 : 16);
}

export function envenom(bout: Bout, blade: Blade, venom: Venom): void {
  const coated = venom.applied === "beforehand" ? venom.doses : 0;
  const working = duelStateOf(bout).poison?.working ?? [];
  changeDuelState(bout, { poison: { venom, blade, coated, vial: venom.doses - coated, working } });
}

/** `weapons` are the ids of what the fighter carries. */
export function holdsPoison({ blade }: Poison, fighter: string, weapons: readonly (string | null)[]): boolean {
  return (blade.fighter ?? fighter) === fighter && weapons.includes(blade.weapon);
}

function changePoison(bout: Bout, changes: Partial<Poison>): void {
  changeDuelState(bout, { poison: { ...duelStateOf(bout).poison!, ...changes } });
}

/** Each blow that drew real blood with the blade spends a dose, and its victim saves in secret. */
export function deliver(
  rules: Rules,
  agreement: DuelAgreement,
  bout: Bout,
  table: Table,
  blows: readonly Blow[],
): void {
  for (const { by, target, weapon, blood, pierces } of blows) {
    const { poison } = duelStateOf(bout);
    const bleeds = blood && (!isBlunted(agreement.terms) || Boolean(pierces));
    if (!poison?.coated || !bleeds || !holdsPoison(poison, by, [weapon])) continue;
    const { venom, coated, working } = poison;
    const victim = fighterIn(bout, target)!;
    const bonus = venom.saveBonus + (rules.poisonBonus?.(victim) ?? 0);
    const total = table.roll(victim, "poison-save", secret(1, 20), UNCOUNTED) + bonus;
    const needs = saveAgainst(venom);
    const saved = total >= needs;
    const damage =
      saved || venom.damageDice === 0 ? 0 : table.roll(victim, "poison", secret(venom.damageDice, 6), UNCOUNTED);
    changePoison(bout, { coated: coated - 1, working: saved ? working : [...working, { fighter: target, damage }] });
    whisper(table, [], saved ? "saved" : "failed", { name: nameOf(victim), total, needs });
  }
}

/** The same table, with every die and every word for the GM alone. */
function behindScreen(table: Table): Table {
  return {
    roll: (fighter, purpose, dice, cuts) => table.roll(fighter, purpose, { ...dice, secret: true }, cuts),
    choose: (question) => table.choose(question),
    chooseSecretly: (questions) => table.chooseSecretly(questions),
    tell: (event) =>
      table.tell?.({ ...event, ...(event.type === "roll" && { dice: { ...event.dice, secret: true } }), only: [] }),
  };
}

/** The GM picks the moment, since falling hit points are the one thing that the victim can see. */
export function takeEffect(rules: Rules, bout: Bout, table: Table): void {
  const { poison } = duelStateOf(bout);
  if (!poison) return;
  for (const { fighter, damage } of poison.working) {
    const victim = fighterIn(bout, fighter);
    if (!victim) continue;
    whisper(table, [], "works", { name: nameOf(victim), damage, effect: poison.venom.effect });
    if (damage > 0) rules.hurt(victim, damage, behindScreen(table));
  }
  changePoison(bout, { working: [] });
}

function notices(table: Table, suspect: Fighter, coated: boolean, care: Care): boolean {
  const total = table.roll(suspect, "perception", secret(1, 20));
  const args = { name: nameOf(suspect), total, needs: CARES[care] };
  whisper(table, [], coated ? "checkedCoated" : "checkedClean", args);
  return coated && total >= CARES[care];
}

function tellJudge(bout: Bout, table: Table, suspect: Fighter, finding: Finding): void {
  const { findings } = duelStateOf(bout);
  const earlier = findings?.[suspect.id]?.filter((one) => one !== finding) ?? [];
  changeDuelState(bout, { findings: { ...findings, [suspect.id]: [...earlier, finding] } });
  whisper(table, [JUDGE], finding, { name: nameOf(suspect) });
}

/** A duellist who gives up their place takes their own blade and vial with them. */
export function leaveWithPoison(bout: Bout, table: Table, fighter: string, absent: string): void {
  if (duelStateOf(bout).poison?.blade.fighter !== fighter) return;
  changeDuelState(bout, { poison: undefined });
  whisper(table, [], "left", { name: absent });
}

/** A clean blade and a missed poison read alike to the judge, and every result reads alike to the rest. */
export function checkBlade(bout: Bout, table: Table, suspect: Fighter, weapons: readonly string[], care: Care): void {
  const { poison } = duelStateOf(bout);
  const name = nameOf(suspect);
  if (care !== "casual") table.tell?.(note(say(`duel.told.${care}`, { name, judge: nameOf({ id: JUDGE }) })));
  // Any dose that has left the vial leaves traces.
  const coated = poison !== undefined && poison.vial < poison.venom.doses && holdsPoison(poison, suspect.id, weapons);
  tellJudge(bout, table, suspect, notices(table, suspect, coated, care) ? "found" : "nothing");
}

export function palm(bout: Bout, table: Table, rogue: Fighter, weapons: readonly string[]): void {
  const { poison, paused } = duelStateOf(bout);
  need(poison?.vial && holdsPoison(poison, rogue.id, weapons), "noVial");
  need(paused, "noPause");
  const name = nameOf(rogue);
  const unseen = table.roll(rogue, "palming", secret(1, 100)) <= poison.venom.palming;
  const holds = table.roll(rogue, "use-poison", secret(1, 100)) <= poison.venom.usePoison - RUSHED;
  changePoison(bout, { vial: poison.vial - 1, coated: poison.coated + Number(holds) });
  whisper(table, [rogue.id], holds ? "coated" : "wasted", { name });
  if (!unseen && notices(table, rogue, true, "inspecting")) tellJudge(bout, table, rogue, "seen");
}
