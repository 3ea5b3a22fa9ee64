import type { Event, RollEvent } from "../core/events.ts";
import { type Entry, type Participant, subjectsOf } from "./card.ts";
import { controls, type Sender } from "./store.ts";

/** Someone who owns nobody in the fight. */
export const ONLOOKER: Sender = { id: "", isGM: false };

export function knowsOf(viewer: Sender, fighter: Participant): boolean {
  return !fighter.hidden || controls(viewer, fighter);
}

/** Whether a viewer may see this fighter's ratings, and whatever would give them away. */
export function seesRatings(viewer: Sender, fighter: Participant): boolean {
  return controls(viewer, fighter) || (fighter.rollVisibility === "public" && !fighter.hidden);
}

export function seesRoll(viewer: Sender, fighter: Participant, against: Participant | undefined): boolean {
  return controls(viewer, against) || (fighter.rollVisibility !== "blind" && seesRatings(viewer, fighter));
}

export type SeenRoll = Omit<RollEvent, "total"> & { readonly total?: number };
export type Seen = Exclude<Event, RollEvent> | SeenRoll;

/** An entry's events, less all that this viewer may not know. */
export function eventsSeen(viewer: Sender, { events, participants }: Entry): Seen[] {
  const isKnown = (id: string): boolean => !participants[id] || knowsOf(viewer, participants[id]);
  // A hidden fighter is noticed only by dealing with someone who is not.
  const noticed = new Set(events.map(subjectsOf).flatMap((subjects) => (subjects.some(isKnown) ? subjects : [])));
  return events.flatMap((event): Seen[] => {
    if (event.only && !viewer.isGM && !event.only.some((id) => controls(viewer, participants[id]))) return [];
    if (subjectsOf(event).some((id) => !noticed.has(id))) return [];
    if (event.type === "line")
      return event.sum && !seesRoll(viewer, participants[event.sum.by]!, undefined) ? [] : [event];
    const roller = participants[event.fighter]!;
    const total = seesRoll(viewer, roller, participants[event.against ?? ""]) ? event.total : undefined;
    const seesOwn = seesRatings(viewer, roller);
    const seesNeeds = seesOwn && seesRatings(viewer, participants[event.setBy ?? ""] ?? roller);
    return [
      { ...event, total, rating: seesOwn ? event.rating : undefined, needs: seesNeeds ? event.needs : undefined },
    ];
  });
}

/** Who must get a card as a whisper because onlookers would see nothing on it; undefined if it is for everyone. */
export function whisperTargetsOf(entries: readonly Entry[]): string[] | undefined {
  const isBlank = (viewer: Sender): boolean =>
    entries.every((entry) => entry.events.length > 0 && eventsSeen(viewer, entry).length === 0);
  if (!isBlank(ONLOOKER)) return undefined;
  const owners = new Set(
    entries.flatMap(({ participants }) => Object.values(participants).flatMap((player) => player.owners)),
  );
  return [...owners].filter((id) => !isBlank({ id, isGM: false }));
}
