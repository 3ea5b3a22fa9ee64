import { say } from "../../core/text.ts";
import { JUDGE } from "../../features/duel/state.ts";
import type { Card, Entry } from "../../referee/card.ts";
import { pack } from "../../referee/packed.ts";
import { whisperTargetsOf, eventsSeen, knowsOf, ONLOOKER } from "../../referee/visibility.ts";
import type { Sender } from "../../referee/store.ts";
import { readCard } from "../../stored/card.ts";
import type { Reading } from "../../stored/read.ts";
import { change } from "../documents/writes.ts";
import { gameMasterIds } from "../fight/users.ts";
import { flagStorage, readStored, type Storage, storedFlag } from "../set-aside.ts";
import { SYSTEM } from "../system.ts";
import { paragraphs } from "../ui/inert.ts";
import { portraitsFor, speakerOf } from "./portraits.ts";
import { type Namer, t, unseen, words } from "../words.ts";

export function cardStorage(message: ChatMessage): Storage {
  return flagStorage(message, "card", say("damage.card"));
}

const readings = new WeakMap<ChatMessage, Reading<Card> & { readonly stored: unknown }>();

export function cardReading(message: ChatMessage): Reading<Card> {
  const stored = storedFlag(message, "card");
  let known = readings.get(message);
  if (!known || known.stored !== stored)
    readings.set(message, (known = { stored, ...readStored(cardStorage(message), readCard) }));
  return known;
}

/** Only a GM's message can speak for a combat. */
export function cardOn(message: ChatMessage | undefined): Card | undefined {
  const card = message && cardReading(message).value;
  if (!card) return undefined;
  return card.combat === undefined || (message?.author?.isGM ?? true) ? card : undefined;
}

export function namesOn(viewer: Sender, { participants }: Entry): Namer {
  return (id) => {
    if (participants[id] && knowsOf(viewer, participants[id])) return participants[id].name;
    return id === JUDGE ? t("duel.theJudge") : unseen();
  };
}

/** The sentences that a viewer may read, in the given tones. */
export function sentencesOf(
  viewer: Sender,
  entry: Entry,
  tones: readonly string[] = ["title", "note", "outcome"],
): string[] {
  const names = namesOn(viewer, entry);
  return eventsSeen(viewer, entry).flatMap((event) =>
    event.type === "line" && tones.includes(event.tone)
      ? [event.text, event.why ?? []]
          .flat()
          .map((text) => words(text, names))
          .join(" ")
      : [],
  );
}

/** The content is what core exports and what shows if the system is gone; clients draw from the flag. */
export function messageFor(card: Card): { content: string; flags: { [SYSTEM]: { card: string } } } {
  const standing = card.entries.filter(({ state }) => state === "open" || state === "done");
  const lines = standing.flatMap((entry) => sentencesOf(ONLOOKER, entry));
  const content = paragraphs(lines) || "<p></p>";
  return { content, flags: { [SYSTEM]: { card: pack(card) } } };
}

export async function postCard(id: string, card: Card): Promise<void> {
  const whisperTo = whisperTargetsOf(card.entries);
  const message = game.messages.get(id);
  const data = {
    ...messageFor({ ...card, portraits: portraitsFor(card, cardOn(message)?.portraits) }),
    speaker: speakerOf(card),
    whisper: whisperTo ? [...gameMasterIds(), ...whisperTo] : [],
  };
  // A damaged card is left as it is. Its questions are on the prompt bar too.
  if (message) return cardReading(message).damage ? undefined : change(message, data);
  const rolls = !whisperTo && card.entries.some(({ events }) => events.some(({ type }) => type === "roll"));
  const sound = rolls && !(game as { dice3d?: unknown }).dice3d ? CONFIG.sounds.dice : undefined;
  await ChatMessage.create({ ...data, _id: id, sound }, { keepId: true });
}
