import { formulaOf } from "../../core/dice.ts";
import type { Rating } from "../../core/rating.ts";
import type { Entry } from "../../referee/card.ts";
import type { Fight } from "../../referee/fight.ts";
import { castOf } from "../../referee/record.ts";
import { eventsSeen, type SeenRoll } from "../../referee/sight.ts";
import { viewer } from "../fight/habits.ts";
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
function trackOf({ dice, total, rating }: SeenRoll): object {
  const totals = dice.count * (dice.sides - 1) + 1;
  const along = (value: number): number => Math.max(0, Math.min(100, ((value - dice.count + 1) * 100) / totals));
  return { cell: 100 / totals, reach: rating ? along(rating.total) : 0, at: along(total! - 0.5) };
}

function figureOf({ test, total, rating, dice }: SeenRoll): string {
  if (total === undefined) return "?";
  if (test === "under") return rating ? t("card.under", { total, rating: rating.total }) : String(total);
  const rolled = t("card.dice", { dice: formulaOf(dice), total });
  return rating?.total ? `${rolled} ${signed(rating.total)} = ${total + rating.total}` : rolled;
}

function rollView(roll: SeenRoll, names: Namer): object {
  return {
    who: names(roll.fighter),
    label: words(roll.label, names),
    move: roll.label.key?.split(".").at(-1) ?? "",
    figure: figureOf(roll),
    total: roll.total,
    terms: roll.rating && termsOf(roll.rating, names),
    verdict: roll.verdict && words(roll.verdict, names),
    mood: roll.success === undefined ? "" : roll.success ? "success" : "failure",
    track: roll.test === "under" && roll.total !== undefined ? trackOf(roll) : undefined,
  };
}

interface Line {
  readonly tone?: string;
  text?: string;
  readonly roll?: object;
}

/** An entry as a reader may see it. Outcomes that follow one another read as one paragraph. */
export function entryView(entry: Entry, reader = viewer()): object | undefined {
  const names = namesOn(reader, entry);
  const lines: Line[] = [];
  for (const event of eventsSeen(reader, entry)) {
    const last = lines.at(-1);
    if (event.type === "roll") lines.push({ roll: rollView(event, names) });
    else if (event.tone === "outcome" && last?.tone === "outcome") last.text += ` ${words(event.text, names)}`;
    else lines.push({ tone: event.tone, text: words(event.text, names) });
  }
  if (lines.length === 0 && entry.events.length > 0) return undefined;
  const struck = entry.state === "undone" || entry.state === "cancelled";
  return { lines, state: entry.state, round: entry.round, notice: struck ? t(`card.${entry.state}`) : undefined };
}

/** The last few lines of the open step, for places where a prompt shows without its card. */
export function latestView(fight: Fight): object | undefined {
  const events = fight.progress?.events.slice(-3) ?? [];
  return events.length > 0 ? entryView({ serial: 0, state: "open", events, cast: castOf(fight, events) }) : undefined;
}
