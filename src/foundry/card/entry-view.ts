import { formulaOf } from "../../core/dice.ts";
import type { LineEvent } from "../../core/events.ts";
import type { Rating } from "../../core/rating.ts";
import type { Text } from "../../core/text.ts";
import { topicOf } from "../../core/topics.ts";
import type { Entry } from "../../referee/card.ts";
import type { Fight } from "../../referee/fight.ts";
import { participantsOf } from "../../referee/tell.ts";
import { eventsSeen, type SeenRoll } from "../../referee/visibility.ts";
import { viewer } from "../fight/users.ts";
import { type Namer, t, words } from "../words.ts";
import { namesOn } from "./card-flag.ts";

export function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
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
  return { cell: 100 / totals, reach: rating ? along(needs ?? rating.total) : 0, at: along(total! - 0.5) };
}

function figureOf({ test, total, rating, needs, dice }: SeenRoll): string {
  if (total === undefined) return "?";
  if (needs !== undefined) return t(`check.rolled.${rating ? test : "only"}`, { total, needs });
  if (test === "under") return rating ? t("card.under", { total, rating: rating.total }) : String(total);
  const rolled = t("card.dice", { dice: formulaOf(dice), total });
  return rating?.total ? `${rolled} ${signed(rating.total)} = ${total + rating.total}` : rolled;
}

function rollView(roll: SeenRoll, names: Namer): object {
  return {
    who: roll.forTeam ? undefined : names(roll.fighter),
    label: words(roll.label, names),
    move: topicOf(roll.label),
    figure: figureOf(roll),
    total: roll.total,
    terms: roll.rating && termsOf(roll.rating, names),
    verdict: roll.verdict && words(roll.verdict, names),
    mood: roll.success === undefined ? "" : roll.success ? "success" : "failure",
    track: roll.test === "under" && roll.total !== undefined ? trackOf(roll) : undefined,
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

/** An entry as a reader may see it. */
export function entryView(entry: Entry, reader = viewer()): object | undefined {
  if (entry.state === "overruled") return undefined;
  const names = namesOn(reader, entry);
  const lines = eventsSeen(reader, entry).map((event) =>
    event.type === "roll" ? { roll: rollView(event, names) } : lineView(event, names),
  );
  if (lines.length === 0 && entry.events.length > 0) return undefined;
  const struck = entry.state !== "open" && entry.state !== "done";
  return { lines, state: entry.state, round: entry.round, notice: struck ? t(`card.${entry.state}`) : undefined };
}

function latestOf(fight: Fight): Entry {
  const events = fight.progress?.events.slice(-3) ?? [];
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
    return `${names(event.fighter)}, ${words(event.label, names)}, ${figureOf(event)}${verdict}.`;
  });
}
