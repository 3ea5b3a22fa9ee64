import { afterStep, stepsShown } from "../../core/damage-sum.ts";
import { formulaOf } from "../../core/dice.ts";
import type { AttackMade, LineEvent } from "../../core/events.ts";
import type { Rating } from "../../core/rating.ts";
import type { Text } from "../../core/text.ts";
import { topicOf } from "../../core/topics.ts";
import type { Card, Entry } from "../../referee/card.ts";
import type { Fight } from "../../referee/fight.ts";
import { participantsOf } from "../../referee/participants.ts";
import { eventsSeen, type Seen, type SeenRoll } from "../../referee/visibility.ts";
import { viewer } from "../fight/users.ts";
import { type Namer, numeral, signed, t, words } from "../words.ts";
import { namesOn } from "./card-flag.ts";
import { opponentsIn } from "./portraits.ts";

function added(to: number, value: number): string {
  return `${numeral(to)} ${value < 0 ? "−" : "+"} ${Math.abs(value)} = ${numeral(to + value)}`;
}

/** Where a number comes from: "Base attack 12, Rapier +1". */
export function termsOf(rating: Rating, names?: Namer): string {
  return rating.terms
    .map(({ label, value }, index) => `${words(label, names)} ${index === 0 ? value : signed(value)}`)
    .join(", ");
}

/** In percent: how far the rating reaches along the track, and where the roll fell. */
function trackOf({ dice, total, rating, needs }: SeenRoll): object {
  const totals = dice.count * (dice.sides - 1) + 1;
  const along = (value: number): number => Math.max(0, Math.min(100, ((value - dice.count + 1) * 100) / totals));
  return { cell: 100 / totals, reach: along(needs ?? rating?.total ?? 0), at: along(total! - 0.5) };
}

function isCheck({ verdict }: SeenRoll): boolean {
  return verdict?.key?.startsWith("check.") === true;
}

function needsOf({ test, total, rating, needs, success }: SeenRoll): number | undefined {
  if (needs !== undefined || test !== "under" || !rating) return needs;
  // A card of format 1 does not say where a rating is past what the dice allow.
  return total! <= rating.total === success ? rating.total : undefined;
}

/** "Rolled 15, needs 13 or less". Before a sum, only the dice: the sum shows what is added. */
function figureOf(roll: SeenRoll, isSummed = false): string {
  const { test, total, rating, dice, success } = roll;
  if (total === undefined) return "?";
  const least = needsOf(roll);
  // A check speaks of the bare die, as its button did.
  const isBare = test === "under" || isSummed || (isCheck(roll) && least !== undefined);
  const bonus = isBare ? 0 : (rating?.total ?? 0);
  const shown = bonus ? added(total, bonus) : total;
  // At either end of the die, it is the face that counts and no total would explain it.
  if (bonus && least === dice.sides) return t("card.needsTop", { total: shown, face: least });
  if (bonus && least === 2) return t("card.needsNotOne", { total: shown });
  if (bonus && least === 1) return t("card.needsAny", { total: shown });
  if (least !== undefined) return t(`check.rolled.${test}`, { total: shown, needs: numeral(least + bonus) });
  if (success !== undefined || bonus) return t("check.rolled.only", { total: shown });
  return t("card.rolledOn", { total, dice: formulaOf(dice) });
}

/** What nobody could tell from the move's name: all that goes into a check, and elsewhere the effects. */
function termsShown(roll: SeenRoll, names: Namer): string | undefined {
  const { rating } = roll;
  if (!rating || rating.terms.length < 2) return undefined;
  if (isCheck(roll)) return termsOf(rating, names);
  const effects = rating.terms.filter(({ effect }) => effect);
  return effects.map(({ label, value }) => `${words(label, names)} ${signed(value)}`).join(", ");
}

function rollView(roll: SeenRoll, names: Namer, isSummed: boolean): object {
  return {
    who: roll.forTeam ? undefined : names(roll.fighter),
    label: words(roll.label, names),
    move: topicOf(roll.label),
    figure: figureOf(roll, isSummed),
    total: roll.total,
    terms: roll.rating && termsOf(roll.rating, names),
    termsShown: !isSummed && termsShown(roll, names),
    verdict: roll.verdict && words(roll.verdict, names),
    mood: roll.success === undefined ? "" : roll.success ? "success" : "failure",
    track: roll.test === "under" && roll.total !== undefined ? trackOf(roll) : undefined,
  };
}

function sumView({ text, sum }: LineEvent, before: Seen | undefined, names: Namer): object {
  const roll = !sum!.unrolled && before?.type === "roll" ? before : undefined;
  let total = roll?.total ?? 0;
  const steps = stepsShown(sum!, roll).map((step, index) => {
    const { label, value, times } = step;
    const from = total;
    total = afterStep(total, step);
    const figure = times ? `${from} × ${value.toLocaleString(game.i18n.lang)} = ${total}` : added(from, value);
    // A first figure or a limit reads best as the result alone.
    const isAlone = (!roll && index === 0) || label.key === "sum.least" || label.key === "sum.most";
    return { label: words(label, names), figure: isAlone ? total : figure };
  });
  return { steps, label: words(text, names), total: sum!.total };
}

/** "12 beats 3", for a reader who saw both rolls. */
function beatsOf({ text }: LineEvent, before: readonly Seen[]): string | undefined {
  const rolls = before.filter((event) => event.type === "roll");
  const [high, low] = [text.args?.name, text.args?.foe].map(
    (name) => rolls.findLast(({ fighter, test }) => test === "under" && fighter === (name as Text).fighter)?.total,
  );
  return high !== undefined && low !== undefined && high > low ? t("card.beats", { high, low }) : undefined;
}

/** Each has its own icon, so that none is told by colour alone. */
const ICONS = {
  missed: "fa-wind",
  stopped: "fa-shield-halved",
  hit: "fa-burst",
  tempo: "fa-right-left",
  firstBlood: "fa-droplet",
  fall: "fa-person-falling",
  finalBlow: "fa-flag",
  yield: "fa-person-praying",
};

function resultView({ attack, moment }: LineEvent): object | undefined {
  const kind = moment ?? attack?.outcome;
  if (!kind) return undefined;
  return {
    kind,
    icon: ICONS[kind],
    isMoment: moment !== undefined,
    heading: moment && moment !== "tempo" && t(`card.moment.${moment}`),
  };
}

/** No name or translation holds it, so it can mark a place in a sentence. */
const GAP = "\0";

/** A sentence that names a move comes in three parts, so that the move can link to its rule. */
function lineView({ tone, text }: LineEvent, names: Namer): object {
  const move = text.args?.move as Text | undefined;
  const [before, after] = move?.key ? words({ ...text, args: { ...text.args, move: GAP } }, names).split(GAP) : [];
  if (!move || after === undefined) return { tone, text: words(text, names) };
  return { tone, text: before, link: { move: topicOf(move), label: words(move, names) }, after };
}

/** What a card adds to an entry, and the prompt bar has no room for. */
interface Extras {
  readonly narration?: ReadonlyMap<AttackMade, Text>;
  readonly portraits?: Card["portraits"];
}

/** An entry as a reader may see it. */
export function entryView(entry: Entry, reader = viewer(), { narration, portraits }: Extras = {}): object | undefined {
  if (entry.state === "overruled") return undefined;
  const names = namesOn(reader, entry);
  const seen = eventsSeen(reader, entry);
  const titles = seen.filter((event) => event.type === "line" && event.tone === "title");
  const opponents = portraits ? opponentsIn(entry, reader) : [];
  const lines = seen.map((event, index) => {
    const told = event.attack && narration?.get(event.attack);
    const narrated = told && words(told, names);
    const next = seen[index + 1];
    if (event.type === "roll") {
      const isSummed = next?.type === "line" && next.sum !== undefined && !next.sum.unrolled;
      return { narrated, roll: rollView(event, names, isSummed) };
    }
    if (event.sum) return { sum: sumView(event, seen[index - 1], names) };
    const pair = opponents[titles.indexOf(event)];
    return {
      ...lineView(event, names),
      narrated,
      result: resultView(event),
      why: [event.beats && beatsOf(event, seen.slice(0, index)), event.why && words(event.why, names)]
        .filter(Boolean)
        .join(" "),
      portraits: pair && { by: portraits![pair[0]], target: portraits![pair[1]] },
    };
  });
  if (lines.length === 0 && entry.events.length > 0) return undefined;
  const struck = entry.state !== "open" && entry.state !== "done";
  return { lines, state: entry.state, round: entry.round, notice: struck ? t(`card.${entry.state}`) : undefined };
}

function latestOf(fight: Fight): Entry {
  const events = fight.progress?.events.filter((event) => event.type === "roll" || !event.sum).slice(-3) ?? [];
  return { serial: 0, state: "open", events, participants: participantsOf(fight, events) };
}

/** The last few lines of the open step, for places where a prompt shows without its card. */
export function latestView(fight: Fight): object | undefined {
  const entry = latestOf(fight);
  return entry.events.length > 0 ? entryView(entry) : undefined;
}

/** The same lines as plain sentences, to be read aloud. */
export function latestAloud(fight: Fight): string[] {
  const entry = latestOf(fight);
  const names = namesOn(viewer(), entry);
  return eventsSeen(viewer(), entry).map((event) => {
    if (event.type === "line") return words(event.text, names);
    const verdict = event.verdict ? `, ${words(event.verdict, names)}` : "";
    return `${names(event.fighter)}, ${words(event.label, names)}. ${figureOf(event)}${verdict}.`;
  });
}
