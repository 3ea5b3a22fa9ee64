import type { Bout } from "../core/bout.ts";
import type { Event, LineEvent } from "../core/events.ts";
import type { Progress } from "../core/resume.ts";
import { isOver, type Rules } from "../core/ruleset.ts";
import { namedIn } from "../core/text.ts";
import type { Board } from "./ledger.ts";

/** A fight begun in format 1 has no record of it, so any damage counts. */
export function hasBled({ bled, fighters }: Board): boolean {
  return bled ?? Object.values(fighters).some(({ taken = 0 }) => taken > 0);
}

function isHit({ attack }: Event): boolean {
  return attack?.outcome === "hit" && attack.stroke !== "trick";
}

function firstBloodIn({ events, blows }: Progress): Event | undefined {
  const first = blows.find(({ blood }) => blood);
  if (!first) return undefined;
  const isTheirs = (one: { by: string; target: string }): boolean => one.by === first.by && one.target === first.target;
  const hits = events.filter((event) => isHit(event) && isTheirs(event.attack!) && !event.attack!.blunted);
  return hits[blows.filter(isTheirs).indexOf(first)] ?? hits.at(-1);
}

/** The hit that felled a fighter, or else the line that says they fell, as of an old wound. */
function fallOf(id: string, { events, blows }: Progress): Event | undefined {
  const hits = events.filter((event) => isHit(event) && event.attack!.target === id);
  // Where all strike at once, a later hit may find nothing left to take.
  const feller = blows.findLast(({ target, amount }) => target === id && amount > 0)?.by;
  return (
    hits.findLast(({ attack }) => attack!.by === feller) ??
    hits.at(-1) ??
    events.findLast((event) => event.type === "line" && event.tone === "outcome" && namedIn(event.text).includes(id))
  );
}

/** A finished step's events, with first blood, each fall and the final blow marked. */
export function withMoments(rules: Rules, start: Bout, board: Board, progress: Progress): readonly Event[] {
  const { bout, events } = progress;
  const wasDown = new Set(start.fighters.filter((fighter) => rules.isDown(fighter)).map(({ id }) => id));
  const fallen = bout.fighters.filter((fighter) => rules.isDown(fighter) && !wasDown.has(fighter.id));
  const falls = new Set(fallen.map(({ id }) => fallOf(id, progress)));
  const moments = new Map<Event | undefined, LineEvent["moment"]>();
  if (bout.halted) moments.set(events.findLast(isHit), "finalBlow");
  if (progress.blows.length > 0 && !hasBled(board)) moments.set(firstBloodIn(progress), "firstBlood");
  for (const fall of falls) moments.set(fall, "fall");
  const last = events.findLast((event) => falls.has(event));
  if (last && isHit(last) && isOver(rules, bout)) moments.set(last, "finalBlow");
  return events.map((event) =>
    event.type === "line" && event.moment !== "yield" && moments.has(event)
      ? { ...event, moment: moments.get(event) }
      : event,
  );
}
