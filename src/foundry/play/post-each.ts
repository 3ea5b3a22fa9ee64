import type { Event } from "../../core/events.ts";
import type { Ruleset } from "../../core/ruleset.ts";
import type { Entry, Participant } from "../../referee/card.ts";
import { FORMAT } from "../../referee/ledger.ts";
import { whisperTargetsOf } from "../../referee/visibility.ts";
import { messageFor } from "../card/card-flag.ts";
import { gameMasterIds } from "../fight/users.ts";
import { rollMode } from "../version.ts";
import { ALONE, whisperedTo } from "./practise.ts";

/** What one person did or suffered on their own. */
export interface Told {
  readonly who: Participant;
  readonly events: readonly Event[];
  readonly rolls?: readonly Roll[];
}

/** One card for several people, under the heading `alias`. */
export async function postEach({ id }: Ruleset, alias: string, told: readonly Told[]): Promise<void> {
  const entries = told.map(({ who, events }, serial): Entry => ({
    serial,
    state: "done",
    events,
    participants: { [ALONE]: who },
  }));
  const knowing = whisperTargetsOf(entries);
  await ChatMessage.create({
    ...messageFor({ format: FORMAT, ruleset: id, revision: 0, entries }),
    speaker: { alias },
    rolls: told.flatMap(({ rolls = [] }) => rolls),
    ...whisperedTo(),
    ...(knowing && rollMode() === "public" && { whisper: [...gameMasterIds(), ...knowing] }),
  });
}
