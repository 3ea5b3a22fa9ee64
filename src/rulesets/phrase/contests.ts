import { bestBy } from "../../core/best.ts";
import { note, outcome } from "../../core/events.ts";
import { inSituation, plus, type Rating } from "../../core/rating.ts";
import type { Table } from "../../core/table.ts";
import { nameOf, say, type Text } from "../../core/text.ts";
import { mayTry } from "./attack.ts";
import { spendDefence } from "./defend.ts";
import { dexterityOf, skillOf } from "./hands.ts";
import { movesetOf } from "./moveset.ts";
import { spentRefusal } from "./responses.ts";
import type { AskCounterBeat, PhraseFighter, Turn, Rated } from "./types.ts";
import {
  highestSuccess,
  LEAST_SKILL,
  marginOf,
  penaltyOf,
  rollEvent,
  highestNonFumble,
  rollSkill,
  THREE_DICE,
} from "./three-dice.ts";
import { hint, move, term, sentence } from "./text.ts";

/** What Body Language gives when it shows the exact manoeuvre. */
const EXACT_READ = 2;
const EXACT_MARGIN = 3;
const MISREAD = -3;
const SECRET_DICE = { ...THREE_DICE, secret: true };
const RESISTS = say("phrase.roll.resist");

export function weaponSkill(fighter: PhraseFighter): Rating {
  const { main, off } = movesetOf(fighter).hands;
  return (main ?? off)?.skill ?? dexterityOf(fighter.profile);
}

export function feintResistance(fighter: PhraseFighter): Rating {
  const skills = [weaponSkill(fighter), dexterityOf(fighter.profile)];
  if (movesetOf(fighter).hands.shield) skills.push(skillOf(fighter.profile, "shield"));
  return bestBy(skills, ({ total }) => total)!;
}

function readingOf(skill: number, roll: number): number {
  const margin = marginOf(skill, roll);
  if (margin >= 0) return margin >= EXACT_MARGIN ? EXACT_READ : 1;
  return roll > highestNonFumble(skill) ? MISREAD : 0;
}

/** The reader's one secret roll of the second, and what it adds to their defences in this phrase. */
export function readBody(
  table: Table,
  reader: PhraseFighter,
  foe: PhraseFighter,
  doing: Text,
  trickery: number,
): number {
  const known = reader.profile.skills.get("body-language");
  if (!known || reader.state.hasRead) return 0;
  reader.state.hasRead = true;
  const rating = plus(known, term("mask"), -trickery);
  const skill = rating.total;
  if (skill < LEAST_SKILL) return 0;
  const roll = table.roll(reader, "read", SECRET_DICE, [
    Math.min(highestSuccess(skill), skill - EXACT_MARGIN),
    highestSuccess(skill),
    highestNonFumble(skill),
  ]);
  const read = readingOf(skill, roll);
  table.tell?.({ ...rollEvent(reader, term("read"), rating, roll), dice: SECRET_DICE, only: [] });
  if (read === EXACT_READ)
    table.tell?.({ ...note(sentence("reads", reader, foe, { move: doing })), only: [reader.id] });
  return read;
}

export function launch({ table, initiator, foe }: Turn, rating: Rating): boolean {
  const own = rollSkill(table, initiator, "launch", say("phrase.roll.launch"), rating);
  const resistance = weaponSkill(foe);
  // The highest roll with which the foe at least ties.
  let holds = 0;
  for (let roll = 3; roll <= 18 && marginOf(resistance.total, roll) >= own; roll++) holds = roll;
  const launched = own > rollSkill(table, foe, "resist", RESISTS, resistance, [holds]);
  table.tell?.(note(sentence(launched ? "launched" : "stalled", initiator, foe)));
  return launched;
}

/** The foe need not roll against an attempt that has nothing to win. */
function contest({ table, initiator, foe }: Turn, own: Rated, resistance: Rating): number {
  const margin = rollSkill(table, initiator, own.id, own.label, own.rating, rollsUpTo(own.rating.total - 1));
  return margin > 0
    ? penaltyOf(margin, rollSkill(table, foe, "resist", RESISTS, resistance, rollsUpTo(resistance.total, margin)))
    : 0;
}

/** Cuts at each of the last `count` rolls up to `highest`. */
function rollsUpTo(highest: number, count = highest): number[] {
  const cuts = [];
  for (let roll = Math.max(3, Math.min(16, highest - count)); roll <= Math.min(16, highest); roll++) cuts.push(roll);
  return cuts;
}

/** What the feint takes from the foe's defence. */
export function feint(turn: Turn, own: Rated, warned: number): number {
  const { table, initiator, foe } = turn;
  if (!mayTry(table, initiator, own.rating)) return 0;
  initiator.state.actions += 1;
  const penalty = turn.read === EXACT_READ ? 0 : contest(turn, own, plus(feintResistance(foe), term("warned"), warned));
  table.tally?.(initiator, "opens", penalty);
  table.tell?.({
    ...outcome(sentence(penalty ? "feinted" : "notFeinted", initiator, foe, { penalty })),
    why: sentence(`why.${penalty ? "won" : turn.read === EXACT_READ ? "read" : "lost"}`, initiator, foe),
  });
  return penalty;
}

function knockAside(table: Table, winner: PhraseFighter, loser: PhraseFighter, penalty: number): void {
  loser.state.beaten = Math.max(loser.state.beaten, penalty);
  table.tally?.(winner, "opens", penalty);
  table.tell?.({
    ...outcome(sentence(penalty ? "beaten" : "notBeaten", winner, loser, { penalty })),
    why: sentence(penalty ? "why.won" : "why.lost", winner, loser),
  });
}

/** The foe's own Beat, if they have seen this one coming, have a parry to spend, and choose to. */
function counterBeat({ table, initiator, foe, read }: Turn, warned: number): { counters: boolean; modifier?: number } {
  const { beat, basicDefences } = movesetOf(foe);
  const parry = basicDefences[0]!;
  if (read !== EXACT_READ || !beat || beat.refusal || foe.state.stunned || spentRefusal(foe, parry))
    return { counters: false };
  const warn = (rating: Rating): Rating => plus(rating, term("warned"), warned);
  const odds = { chances: ["opens", "opened"] };
  const { option, modifier } = table.choose<AskCounterBeat>({
    kind: "counter-beat",
    role: "reaction",
    fighter: foe,
    options: [
      { id: "resist", label: move("resist"), rating: warn(weaponSkill(foe)), odds },
      { id: "counter-beat", label: move("counter-beat"), hint: hint("counter-beat"), rating: warn(beat.rating), odds },
    ],
    prompt: () => say("phrase.ask.counterBeat", { name: nameOf(foe), foe: nameOf(initiator) }),
  });
  const counters = option.id === "counter-beat";
  if (counters) spendDefence(foe, parry);
  return { counters, modifier };
}

export function beat(turn: Turn, own: Rated, warned: number): void {
  const { table, initiator, foe } = turn;
  if (!mayTry(table, initiator, own.rating)) return;
  initiator.state.actions += 1;
  const { counters, modifier } = counterBeat(turn, warned);
  const skill = counters ? movesetOf(foe).beat!.rating : weaponSkill(foe);
  const resistance = inSituation(plus(skill, term("warned"), warned), modifier);
  let penalty: number;
  if (counters) {
    const first = rollSkill(table, initiator, own.id, own.label, own.rating);
    const second = rollSkill(table, foe, "resist", move("counter-beat"), resistance);
    if (penaltyOf(second, first) > 0) return knockAside(table, foe, initiator, penaltyOf(second, first));
    penalty = penaltyOf(first, second);
  } else penalty = contest(turn, own, resistance);
  table.tally?.(foe, "opened", penalty);
  knockAside(table, initiator, foe, penalty);
}
