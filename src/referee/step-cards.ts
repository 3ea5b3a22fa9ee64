import type { Progress } from "../core/resume.ts";
import { cardId } from "./hash.ts";
import type { Ledger } from "./ledger.ts";

/** The cards that one run of auto-play gives to single targets. Any further targets share one. */
const MOST_TARGET_CARDS = 6;

/** A card is sent whole each time that it grows, so after this many revisions auto-play starts new ones. */
const REVISIONS_PER_CARD = 80;

/** Chooses the card for each step of one revision. */
export class StepCards {
  readonly #targets = new Set<string | undefined>();

  /** Auto-play gathers its exchanges on one card for each target. */
  idFor(combat: string, { step, revision, autoPlay }: Ledger, { events }: Progress): string | undefined {
    if (events.length === 0 || step.card) return step.card;
    if (!step.autoPlayed || !autoPlay) return cardId(combat, step.serial);
    const target = step.replies.flatMap((reply) => ("answer" in reply ? (reply.answer.target ?? []) : []))[0];
    if (this.#targets.size < MOST_TARGET_CARDS) this.#targets.add(target);
    const series = Math.floor((revision - autoPlay.serial) / REVISIONS_PER_CARD);
    return cardId(combat, `auto-play ${autoPlay.serial} ${series} ${this.#targets.has(target) ? target : "others"}`);
  }
}

/** Once a step has had a card of its own, auto-play starts new cards below it, so that the chat stays in order. */
export function autoPlayPast({ step, revision, autoPlay }: Ledger, card: string | undefined): Ledger["autoPlay"] {
  return autoPlay && card && !step.autoPlayed ? { ...autoPlay, serial: revision } : autoPlay;
}
