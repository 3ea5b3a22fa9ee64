import { D20, type Dice } from "../../core/dice.ts";
import type { RollEvent } from "../../core/events.ts";
import { inSituation, plus, type Rating } from "../../core/rating.ts";
import type { Table } from "../../core/table.ts";
import { say } from "../../core/text.ts";
import { BID_BONUS, drain, edgeAgainst } from "./chart.ts";
import { ASK_REROLL, MAIN_ONLY } from "./menu.ts";
import { term } from "./profile.ts";
import { REROLL, rerollQuestion } from "./questions.ts";
import type { Blade, EnergyBout, Profile, Side } from "./types.ts";
import { judged, rolled } from "./telling.ts";

const UNSEEN_D20: Dice = { ...D20, secret: true };
const MEAN_D20 = 10.5;

export function rerollPays({ pair }: Profile, natural: number): boolean {
  return natural + pair!.main.rating.total < MEAN_D20 + pair!.off.rating.total;
}

/** A fencer's own bid, and those of the allies who press the same foe. */
function pooledBid(side: Side): number {
  const { target, fighter } = side;
  if (!target?.foes.includes(side) || target.fighter.profile.feats.has("improved-swashbuckling")) return side.bid;
  const allies = target.foes.filter((other) => other.target === target && other.fighter.team === fighter.team);
  return allies.reduce((sum, { bid }) => sum + bid, 0);
}

function ratingOf(side: Side, blade: Blade): Rating {
  return plus(inSituation(blade.rating, side.modifier), term("bid"), pooledBid(side) * BID_BONUS);
}

export function totalAgainst(side: Side, foe: Side, natural = side.natural): number {
  return natural + side.bonus + edgeAgainst(side.fighter, foe.fighter);
}

export function marginOver(side: Side, foe: Side, natural = side.natural): number {
  return totalAgainst(side, foe, natural) - totalAgainst(foe, side);
}

/** The foe whose result the card shows beside this side's roll. */
function chiefFoe(side: Side): Side {
  return side.target && side.foes.includes(side.target) ? side.target : side.foes[0]!;
}

export function fencingEvent(side: Side, label: string, natural: number, blade = side.blade): RollEvent {
  const rating = plus(ratingOf(side, blade), term("edge"), edgeAgainst(side.fighter, chiefFoe(side).fighter));
  return rolled(side.fighter, say(`energy.roll.${label}`, { weapon: blade.strike.label }), natural, rating);
}

/** Without criticals, all that matters of a roll made after the foes' is who wins, and whether by more than armour. */
function cutsFor(bout: EnergyBout, sides: readonly Side[], side: Side): number[] | undefined {
  if (bout.settings.criticals !== "no-criticals") return undefined;
  const turn = sides.indexOf(side);
  const cuts: number[] = [];
  for (const foe of side.foes) {
    if (sides.includes(foe, turn)) return undefined;
    const tie = -marginOver(side, foe, 0);
    cuts.push(tie - side.fighter.profile.armor - 1, tie - 1, tie, tie + foe.fighter.profile.armor);
  }
  return cuts.filter((cut) => cut >= 1 && cut < D20.sides);
}

/** Those who want to be asked roll unseen, and all decide before any other die is thrown. */
function askRerolls(table: Table, sides: readonly Side[]): Side[] {
  const askers = sides.filter(({ blades }) => blades === ASK_REROLL.id);
  if (askers.length === 0) return askers;
  for (const side of askers) side.natural = table.roll(side.fighter, "fencing", UNSEEN_D20);
  const choices = table.chooseSecretly(askers.map(({ fighter, natural }) => rerollQuestion(fighter, natural)));
  return askers.filter((_, index) => choices[index]!.option.id === REROLL.id);
}

function takeUp(side: Side, blade: Blade): void {
  side.blade = blade;
  side.bonus = ratingOf(side, blade).total;
}

export function rollFencing(bout: EnergyBout, table: Table, sides: readonly Side[]): void {
  const rerollers = askRerolls(table, sides);
  for (const side of sides) {
    const { fighter, blades } = side;
    const pair = blades === MAIN_ONLY.id ? undefined : blades && fighter.profile.pair;
    const spent = drain(fighter, side.bid);
    table.tally?.(fighter, "loses", spent);
    takeUp(side, pair ? pair.main : fighter.profile.blade);
    const asked = blades === ASK_REROLL.id;
    if (!asked) side.natural = table.roll(fighter, "fencing", D20, pair ? undefined : cutsFor(bout, sides, side));
    if (!pair || !(asked ? rerollers.includes(side) : rerollPays(fighter.profile, side.natural))) continue;
    table.tell?.(judged(fencingEvent(side, "fencing", side.natural), "discarded"));
    takeUp(side, pair.off);
    side.natural = table.roll(fighter, "reroll", D20, cutsFor(bout, sides, side));
  }
  if (!table.tell) return;
  for (const side of sides) {
    const margin = marginOver(side, chiefFoe(side));
    const verdict = margin > 0 ? "wins" : margin < 0 ? "loses" : "ties";
    table.tell(judged(fencingEvent(side, "fencing", side.natural), verdict, margin === 0 ? undefined : margin > 0));
  }
}
