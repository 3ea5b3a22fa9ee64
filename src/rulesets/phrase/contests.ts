import { note, outcome } from "../../core/events.ts";
import { inSituation, plus, type Rating } from "../../core/rating.ts";
import type { Table } from "../../core/table.ts";
import { nameOf, say, type Text } from "../../core/text.ts";
import { mayTry } from "./attack.ts";
import { spend } from "./defend.ts";
import { dexterityOf, skillOf } from "./hands.ts";
import { kitOf } from "./kit.ts";
import { spentRefusal } from "./responses.ts";
import type { AskCounterBeat, PhraseFighter, Play, Rated } from "./types.ts";
import { ceilingOf, LEAST_SKILL, marginOf, penaltyOf, rollEvent, safeCeiling, test, THREE_DICE } from "./three-dice.ts";
import { hint, move, term, told } from "./words.ts";

/** What Body Language gives when it shows the exact manoeuvre. */
const EXACT_READ = 2;
const EXACT_MARGIN = 3;
const MISREAD = -3;
const SECRET_DICE = { ...THREE_DICE, secret: true };
const RESISTS = say("phrase.roll.resist");

export function weaponSkill(fighter: PhraseFighter): Rating {
  const { main, off } = kitOf(fighter).hands;
  return (main ?? off)?.skill ?? dexterityOf(fighter.profile);
}

export function feintResistance(fighter: PhraseFighter): Rating {
  const skills = [weaponSkill(fighter), dexterityOf(fighter.profile)];
  if (kitOf(fighter).hands.shield) skills.push(skillOf(fighter.profile, "shield"));
  return skills.reduce((best, next) => (next.total > best.total ? next : best));
}

function readingOf(skill: number, roll: number): number {
  const margin = marginOf(skill, roll);
  if (margin >= 0) return margin >= EXACT_MARGIN ? EXACT_READ : 1;
  return roll > safeCeiling(skill) ? MISREAD : 0;
}

/** The reader's one secret roll of the second, and what it adds to their defences in this phrase. */
export function readBody(table: Table, reader: PhraseFighter, foe: PhraseFighter, doing: Text, mask: number): number {
  const known = reader.profile.skills.get("body-language");
  if (!known || reader.state.hasRead) return 0;
  reader.state.hasRead = true;
  const rating = plus(known, term("mask"), -mask);
  const skill = rating.total;
  if (skill < LEAST_SKILL) return 0;
  const roll = table.roll(reader, "read", SECRET_DICE, [
    Math.min(ceilingOf(skill), skill - EXACT_MARGIN),
    ceilingOf(skill),
    safeCeiling(skill),
  ]);
  const read = readingOf(skill, roll);
  table.tell?.({ ...rollEvent(reader, term("read"), rating, roll), dice: SECRET_DICE, only: [] });
  if (read === EXACT_READ) table.tell?.({ ...note(told("reads", reader, foe, { move: doing })), only: [reader.id] });
  return read;
}

export function launch({ table, opener, foe }: Play, rating: Rating): boolean {
  const own = test(table, opener, "launch", say("phrase.roll.launch"), rating);
  const resistance = weaponSkill(foe);
  // The highest roll with which the foe at least ties.
  let holds = 0;
  for (let roll = 3; roll <= 18 && marginOf(resistance.total, roll) >= own; roll++) holds = roll;
  const launched = own > test(table, foe, "resist", RESISTS, resistance, [holds]);
  table.tell?.(note(told(launched ? "launched" : "stalled", opener, foe)));
  return launched;
}

/** The foe need not roll against an attempt that has nothing to win. */
function contest({ table, opener, foe }: Play, own: Rated, resistance: Rating): number {
  const margin = test(table, opener, own.id, own.label, own.rating, rollsUpTo(own.rating.total - 1));
  return margin > 0
    ? penaltyOf(margin, test(table, foe, "resist", RESISTS, resistance, rollsUpTo(resistance.total, margin)))
    : 0;
}

/** Cuts at each of the last `count` rolls up to `highest`. */
function rollsUpTo(highest: number, count = highest): number[] {
  const cuts = [];
  for (let roll = Math.max(3, Math.min(16, highest - count)); roll <= Math.min(16, highest); roll++) cuts.push(roll);
  return cuts;
}

/** What the feint takes from the foe's defence. */
export function feint(play: Play, own: Rated, warned: number): number {
  const { table, opener, foe } = play;
  if (!mayTry(table, opener, own.rating)) return 0;
  opener.state.actions += 1;
  const penalty = play.read === EXACT_READ ? 0 : contest(play, own, plus(feintResistance(foe), term("warned"), warned));
  table.tally?.(opener, "opens", penalty);
  table.tell?.(outcome(told(penalty ? "feinted" : "notFeinted", opener, foe, { penalty })));
  return penalty;
}

function knockAside(table: Table, winner: PhraseFighter, loser: PhraseFighter, penalty: number): void {
  loser.state.beaten = Math.max(loser.state.beaten, penalty);
  table.tally?.(winner, "opens", penalty);
  table.tell?.(outcome(told(penalty ? "beaten" : "notBeaten", winner, loser, { penalty })));
}

/** The foe's own Beat, if they have seen this one coming, have a parry to spend, and choose to. */
function counterBeat({ table, opener, foe, read }: Play, resistance: Rating): { counters: boolean; modifier?: number } {
  const { beat, guards } = kitOf(foe);
  const parry = guards[0]!;
  if (read !== EXACT_READ || !beat || beat.refusal || foe.state.stunned || spentRefusal(foe, parry))
    return { counters: false };
  const odds = { chances: ["opens", "opened"] };
  const { option, modifier } = table.choose<AskCounterBeat>({
    kind: "counter-beat",
    role: "reaction",
    fighter: foe,
    options: [
      { id: "resist", label: move("resist"), rating: resistance, odds },
      { id: "counter-beat", label: move("counter-beat"), hint: hint("counter-beat"), rating: beat.rating, odds },
    ],
    prompt: () => say("phrase.ask.counterBeat", { name: nameOf(foe), foe: nameOf(opener) }),
  });
  const counters = option.id === "counter-beat";
  if (counters) spend(foe, parry);
  return { counters, modifier };
}

export function beat(play: Play, own: Rated, warned: number): void {
  const { table, opener, foe } = play;
  if (!mayTry(table, opener, own.rating)) return;
  opener.state.actions += 1;
  const { counters, modifier } = counterBeat(play, weaponSkill(foe));
  const skill = counters ? kitOf(foe).beat!.rating : weaponSkill(foe);
  const resistance = inSituation(plus(skill, term("warned"), warned), modifier);
  let penalty: number;
  if (counters) {
    const first = test(table, opener, own.id, own.label, own.rating);
    const second = test(table, foe, "resist", move("counter-beat"), resistance);
    if (penaltyOf(second, first) > 0) return knockAside(table, foe, opener, penaltyOf(second, first));
    penalty = penaltyOf(first, second);
  } else penalty = contest(play, own, resistance);
  table.tally?.(foe, "opened", penalty);
  knockAside(table, opener, foe, penalty);
}
