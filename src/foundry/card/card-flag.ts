import { JUDGE } from "../../features/duel/state.ts";
import type { Card, Entry } from "../../referee/card.ts";
import { FORMAT } from "../../referee/ledger.ts";
import { migrated } from "../../referee/migrate.ts";
import { whisperTargetsOf, eventsSeen, knowsOf, ONLOOKER } from "../../referee/visibility.ts";
import type { Sender } from "../../referee/store.ts";
import { change } from "../documents/writes.ts";
import { SYSTEM } from "../system.ts";
import { paragraphs } from "../ui/inert.ts";
import { type Namer, t, unseen, words } from "../words.ts";

function storedCard(message: ChatMessage | undefined): Card | undefined {
  const stored = message?.flags[SYSTEM]?.card;
  return stored === undefined ? undefined : migrated(JSON.parse(stored) as Card);
}

export function hasNewerCard(message: ChatMessage): boolean {
  return (storedCard(message)?.format ?? FORMAT) > FORMAT;
}

/** Only a GM's message can speak for a combat. */
export function cardOn(message: ChatMessage | undefined): Card | undefined {
  const card = storedCard(message);
  if (!card || card.format > FORMAT) return undefined;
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
    event.type === "line" && tones.includes(event.tone) ? words(event.text, names) : [],
  );
}

/** The content is what core exports and what shows if the system is gone; clients draw from the flag. */
export function messageFor(card: Card): { content: string; flags: { [SYSTEM]: { card: string } } } {
  const standing = card.entries.filter(({ state }) => state === "open" || state === "done");
  const lines = standing.flatMap((entry) => sentencesOf(ONLOOKER, entry));
  const content = paragraphs(lines) || "<p></p>";
  return { content, flags: { [SYSTEM]: { card: JSON.stringify(card) } } };
}

export function gameMasterIds(): string[] {
  return game.users.filter((user) => user.isGM).map(({ id }) => id!);
}

export async function postCard(id: string, card: Card): Promise<void> {
  const whisperTo = whisperTargetsOf(card.entries);
  const data = { ...messageFor(card), whisper: whisperTo ? [...gameMasterIds(), ...whisperTo] : [] };
  const message = game.messages.get(id);
  if (message) return change(message, data);
  const rolls = !whisperTo && card.entries.some(({ events }) => events.some(({ type }) => type === "roll"));
  const sound = rolls && !(game as { dice3d?: unknown }).dice3d ? CONFIG.sounds.dice : undefined;
  await ChatMessage.create(
    { ...data, _id: id, speaker: { alias: t(`${card.ruleset}.name`) }, sound },
    { keepId: true },
  );
}
