import type { Event } from "../core/events.ts";
import { type Entry, type Participant, subjectsOf } from "./card.ts";
import type { Fight } from "./fight.ts";

export function participantOf({ name, owners, hidden, rollVisibility }: Participant): Participant {
  return { name, owners, hidden, rollVisibility };
}

/** The names and owners of those whom these events are about. */
export function participantsOf(fight: Fight, events: readonly Event[]): Entry["participants"] {
  const participants: Record<string, Participant> = {};
  for (const subject of events.flatMap((event) => [...subjectsOf(event), ...(event.only ?? [])])) {
    const someone = fight.snapshots.get(subject) ?? fight.feature.bystander?.(fight, subject);
    if (someone) participants[subject] = participantOf(someone);
  }
  return participants;
}
