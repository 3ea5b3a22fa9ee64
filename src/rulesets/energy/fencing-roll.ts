import { D20, type Dice, meanOf } from "../../core/dice.ts";
import type { AttackMade, RollEvent } from "../../core/events.ts";
import { spendEffects } from "../../core/fighter-effects.ts";
import { inSituation, plus, type Rating } from "../../core/rating.ts";
import type { Table } from "../../core/table.ts";
import { say } from "../../core/text.ts";
import { BID_BONUS, drain, edgeAgainst, marginToScratch } from "./chart.ts";
import { ASK_REROLL, MAIN_ONLY } from "./menu.ts";
import { term } from "./profile.ts";
import { REROLL, rerollQuestion } from "./questions.ts";
import type { Blade, EnergyBout, Profile, Participant } from "./types.ts";
import { attackMade, withVerdict, d20Event } from "./events.ts";

const SECRET_D20: Dice = { ...D20, secret: true };

export function shouldReroll({ pair }: Profile, natural: number): boolean {
  return natural + pair!.main.rating.total < meanOf(D20) + pair!.off.rating.total;
}

/** A fencer's own bid, and those of the allies who attack the same foe. */
function pooledBid(participant: Participant): number {
  const { target, fighter } = participant;
  if (!target?.foes.includes(participant) || target.fighter.profile.feats.has("improved-swashbuckling"))
    return participant.bid;
  const allies = target.foes.filter((other) => other.target === target && other.fighter.team === fighter.team);
  return allies.reduce((sum, { bid }) => sum + bid, 0);
}

function ratingOf(participant: Participant, blade: Blade): Rating {
  return plus(inSituation(blade.rating, participant.modifier), term("bid"), pooledBid(participant) * BID_BONUS);
}

function totalAgainst(participant: Participant, foe: Participant, natural = participant.natural): number {
  return natural + participant.bonus + edgeAgainst(participant.fighter, foe.fighter);
}

export function marginOver(participant: Participant, foe: Participant, natural = participant.natural): number {
  return totalAgainst(participant, foe, natural) - totalAgainst(foe, participant);
}

/** The foe whose result the card shows beside this side's roll. */
function mainFoe(participant: Participant): Participant {
  return participant.target && participant.foes.includes(participant.target)
    ? participant.target
    : participant.foes[0]!;
}

const CLOSE_MARGIN = 2;

export function fencingAttack(participant: Participant, foe: Participant, outcome: AttackMade["outcome"]): AttackMade {
  const { fighter, blade, posture } = participant;
  const close = Math.abs(marginOver(participant, foe)) <= CLOSE_MARGIN;
  return { ...attackMade(fighter, foe.fighter, blade.strike, outcome, posture), close };
}

function ratingWithEdge(participant: Participant, blade: Blade): Rating {
  return plus(
    ratingOf(participant, blade),
    term("edge"),
    edgeAgainst(participant.fighter, mainFoe(participant).fighter),
  );
}

export function fencingEvent(
  participant: Participant,
  label: string,
  natural: number,
  blade = participant.blade,
): RollEvent {
  const rating = ratingWithEdge(participant, blade);
  return d20Event(participant.fighter, say(`energy.roll.${label}`, { weapon: blade.strike.label }), natural, rating);
}

/** Without criticals, all that matters of a roll made after every foe's roll is who wins, and whether by more than armour. */
function cutsFor(
  bout: EnergyBout,
  participants: readonly Participant[],
  participant: Participant,
): number[] | undefined {
  if (bout.settings.criticals !== "no-criticals") return undefined;
  const turn = participants.indexOf(participant);
  const cuts: number[] = [];
  for (const foe of participant.foes) {
    if (participants.includes(foe, turn)) return undefined;
    const tie = -marginOver(participant, foe, 0);
    cuts.push(
      tie - marginToScratch(participant.fighter.profile) - 1,
      tie - 1,
      tie,
      tie + marginToScratch(foe.fighter.profile),
    );
  }
  return cuts.filter((cut) => cut >= 1 && cut < D20.sides);
}

/** Those who want to be asked roll in secret, and all decide before any other die is thrown. */
function askRerolls(table: Table, participants: readonly Participant[]): Participant[] {
  const askers = participants.filter(({ blades }) => blades === ASK_REROLL.id);
  if (askers.length === 0) return askers;
  for (const participant of askers) participant.natural = table.roll(participant.fighter, "fencing", SECRET_D20);
  const choices = table.chooseSecretly(
    askers.map((one) => rerollQuestion(one.fighter, one.natural, ratingWithEdge(one, one.fighter.profile.pair!.off))),
  );
  return askers.filter((_, index) => choices[index]!.option.id === REROLL.id);
}

function useBlade(participant: Participant, blade: Blade): void {
  participant.blade = blade;
  // A second blade only takes the same roll again, so it keeps what the first has used up.
  spendEffects(participant.fighter, blade.rating);
  participant.bonus = ratingOf(participant, blade).total;
}

export function rollFencing(bout: EnergyBout, table: Table, participants: readonly Participant[]): void {
  const rerollers = askRerolls(table, participants);
  for (const participant of participants) {
    const { fighter, blades } = participant;
    const pair = blades === MAIN_ONLY.id ? undefined : blades && fighter.profile.pair;
    const spent = drain(fighter, participant.bid);
    table.tally?.(fighter, "loses", spent);
    useBlade(participant, pair ? pair.main : fighter.profile.blade);
    const asked = blades === ASK_REROLL.id;
    if (!asked)
      participant.natural = table.roll(
        fighter,
        "fencing",
        D20,
        pair ? undefined : cutsFor(bout, participants, participant),
      );
    if (!pair || !(asked ? rerollers.includes(participant) : shouldReroll(fighter.profile, participant.natural)))
      continue;
    table.tell?.(withVerdict(fencingEvent(participant, "fencing", participant.natural), "discarded"));
    useBlade(participant, pair.off);
    participant.natural = table.roll(fighter, "reroll", D20, cutsFor(bout, participants, participant));
  }
  if (!table.tell) return;
  for (const participant of participants) {
    const margin = marginOver(participant, mainFoe(participant));
    const verdict = margin > 0 ? "wins" : margin < 0 ? "loses" : "ties";
    const roll = fencingEvent(participant, "fencing", participant.natural);
    // A winner's attack is told with its result.
    const stopped = margin <= 0 && participant.target === mainFoe(participant);
    table.tell({
      ...withVerdict(roll, verdict, margin === 0 ? undefined : margin > 0),
      ...(stopped && { attack: fencingAttack(participant, participant.target!, "stopped") }),
    });
  }
}
