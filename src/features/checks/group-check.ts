/** One card on which several people roll: a check that the GM asks for, or a contest to a number of wins. */
import type { Check } from "../../core/checks.ts";
import { type Event, note, outcome, type RollEvent, title } from "../../core/events.ts";
import { whole } from "../../core/fields.ts";
import { nameOf, say, type Text } from "../../core/text.ts";
import type { Entry, Participant } from "../../referee/card.ts";
import type { Sender } from "../../referee/store.ts";
import { knowsOf, seesRoll } from "../../referee/visibility.ts";

export const MOST_ROLLERS = 30;
export const WINS = whole(1, 1, 10);
/** Two sides that can only tie would otherwise go on for ever. */
export const MOST_ROUNDS = 60;

export interface Rolled {
  readonly event: RollEvent;
  /** The ruleset's `rank` of it. */
  readonly rank: number;
}

export interface Roller extends Participant {
  /** A token's or an actor's. */
  readonly uuid: string;
  readonly check: Check;
  /** One for each round. */
  readonly rolls: readonly Rolled[];
}

export interface GroupCheck {
  readonly format: number;
  readonly ruleset: string;
  /** What is rolled, such as "Riding (Hard)". */
  readonly label: Text;
  /** The GM's own words. */
  readonly about: string;
  /** Only the GM sees what comes of it. */
  readonly blind: boolean;
  readonly rollers: readonly Roller[];
  /** With this it is a contest, between two rollers. */
  readonly wins?: number;
}

/** On the card a roller is known by their place in the list. */
function named(index: number): Text {
  return nameOf({ id: String(index) });
}

/** For each round that both have rolled, the index of its winner, or undefined for a tie. */
function winnersOf({ rollers: [first, second] }: GroupCheck): (number | undefined)[] {
  return first!.rolls.slice(0, second!.rolls.length).map(({ rank }, round) => {
    const other = second!.rolls[round]!.rank;
    return rank === other ? undefined : Number(other > rank);
  });
}

function scoresAfter(winners: readonly (number | undefined)[]): number[] {
  return [0, 1].map((side) => winners.filter((winner) => winner === side).length);
}

/** The indices of those who have yet to roll in this round. */
export function dueIn(group: GroupCheck): number[] {
  const winners = group.wins === undefined ? [] : winnersOf(group);
  if (group.wins !== undefined && (scoresAfter(winners).includes(group.wins) || winners.length === MOST_ROUNDS))
    return [];
  return group.rollers.flatMap(({ rolls }, index) => (rolls.length === winners.length ? [index] : []));
}

export function withRoll(
  group: GroupCheck,
  index: number,
  participant: Participant,
  { event, rank }: Rolled,
): GroupCheck {
  const roller = group.rollers[index]!;
  const rolls = [...roller.rolls, { event: { ...event, fighter: String(index) }, rank }];
  return { ...group, rollers: group.rollers.with(index, { ...roller, ...participant, rolls }) };
}

function participantIn({ blind }: GroupCheck, { name, owners, hidden, rollVisibility }: Roller): Participant {
  return { name, owners, hidden, rollVisibility: blind ? "blind" : rollVisibility };
}

/** Whether a check succeeds is as secret as its roll. */
function rollSeen(group: GroupCheck, viewer: Sender, roller: Roller, { event }: Rolled): RollEvent {
  const isSeen = seesRoll(viewer, participantIn(group, roller), undefined);
  return isSeen ? event : { ...event, success: undefined, verdict: undefined };
}

function contestEvents(group: GroupCheck, viewer: Sender): Event[] {
  const { rollers, wins, blind } = group;
  const winners = winnersOf(group);
  const events: Event[] = [note(say(`${group.ruleset}.contestRule`))];
  for (let round = 0; rollers.some(({ rolls }) => rolls[round]); round++) {
    events.push(...rollers.flatMap((one) => (one.rolls[round] ? rollSeen(group, viewer, one, one.rolls[round]!) : [])));
    if (round === winners.length || (blind && !viewer.isGM)) continue;
    const [winner, scores] = [winners[round], scoresAfter(winners.slice(0, round + 1))];
    if (winner === undefined) {
      events.push(round + 1 === MOST_ROUNDS ? outcome(say("check.told.drawn")) : note(say("check.told.tied")));
      continue;
    }
    const args = { name: named(winner), own: scores[winner]!, other: scores[1 - winner]! };
    if (args.own === wins) events.push(outcome(say(wins === 1 ? "check.told.wins" : "check.told.winsBy", args)));
    else events.push(note(say("check.told.gains", args)));
  }
  return events;
}

function checkEvents(group: GroupCheck, viewer: Sender): Event[] {
  const known = group.rollers.filter((roller) => knowsOf(viewer, roller));
  const events = known.flatMap((roller) => roller.rolls.map((rolled) => rollSeen(group, viewer, roller, rolled)));
  if (known.length < 2 || events.filter(({ verdict }) => verdict).length < known.length) return events;
  const count = events.filter(({ success }) => success).length;
  return [...events, outcome(say("check.told.tally", { count, all: known.length }))];
}

/** The card as one viewer is to read it. */
export function entryOf(group: GroupCheck, viewer: Sender): Entry {
  const { label, about, rollers, wins } = group;
  const sides = { label, first: named(0), second: named(1), wins: wins ?? 0 };
  const heading =
    wins === undefined
      ? say("check.told.asked", { label })
      : say(wins === 1 ? "check.told.contest" : "check.told.race", sides);
  return {
    serial: 0,
    state: "done",
    events: [
      title(heading),
      ...(about ? [note({ raw: about })] : []),
      ...(wins === undefined ? checkEvents : contestEvents)(group, viewer),
    ],
    participants: Object.fromEntries(rollers.map((roller, index) => [index, participantIn(group, roller)])),
  };
}
