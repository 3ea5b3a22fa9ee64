// Which exchanges the GM may still overrule. Every card asks this, so it loads at start-up and the rest does not.
import type { Reply } from "../../core/resume.ts";
import type { Card } from "../card.ts";
import type { EntryAddress, Ledger, Undo } from "../ledger.ts";

export type CardReader = (id: string) => Card | undefined;

export function isAutoPlay({ label }: Undo): boolean {
  return label?.key === "undo.autoPlay";
}

/** Dice, or an attack that somebody answered. */
function hasOutcome(replies: readonly Reply[] = []): boolean {
  return replies.some((reply) => "total" in reply || (reply.answer.target !== undefined && replies.length > 1));
}

/** Latest first: the open exchange, and those since the last thing that a person did, which is one of them. */
export function overrulable({ stage, step, history }: Ledger, cardOf: CardReader): EntryAddress[] {
  if (stage !== "fight") return [];
  const [latest, before] = history.filter(({ undoPoint }) => undoPoint).reverse();
  const first = latest && before && isAutoPlay(latest) && !isAutoPlay(before) ? before : latest;
  const finished = (first ? history.slice(history.indexOf(first)) : []).flatMap(({ entries }) => {
    const [address] = entries;
    const log = address && cardOf(address.id)?.entries.find(({ serial }) => serial === address.serial)?.log;
    return entries.length === 1 && log?.exchange !== undefined && hasOutcome(log.replies) ? entries : [];
  });
  const open = step.card && hasOutcome(step.replies) ? [{ id: step.card, serial: step.serial }] : [];
  // A step that has only rolled initiative so far is not yet an exchange.
  const hasBegun = step.replies.some((reply) => "answer" in reply);
  return hasBegun ? [...open, ...finished.reverse()] : [...finished.reverse(), ...open];
}
