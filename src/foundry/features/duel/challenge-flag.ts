import { say } from "../../../core/text.ts";
import { type Challenge, duellistOn } from "../../../features/duel/challenge.ts";
import { termsName } from "../../../features/duel/terms.ts";
import { readChallenge } from "../../../stored/challenge.ts";
import { change } from "../../documents/writes.ts";
import { ledgerOf } from "../../fight/ledger-flag.ts";
import { flagStorage, readStored } from "../../set-aside.ts";
import { SYSTEM } from "../../system.ts";
import { paragraphs } from "../../ui/inert.ts";
import { called, t, words } from "../../words.ts";

/** Only a GM's message can hold a challenge. Its duel's combat has the same id. */
export function challengeOn(message: ChatMessage | undefined): Challenge | undefined {
  if (!message?.author?.isGM) return undefined;
  return readStored(flagStorage(message, "challenge", say("damage.challenge")), readChallenge).value;
}

export function isWaiting(card: string): boolean {
  const combat = game.combats.get(card);
  return combat !== undefined && ledgerOf(combat).stage === "setup";
}

export function challengeTitle({ parties }: Challenge): string {
  return t("duel.card.calls", { name: parties[0].name, foe: parties[1].name });
}

/** What has come of it, in this user's language. */
export function outcomeLines(challenge: Challenge): string[] {
  const { state, parties, stoodIn, withdrawer, blade, bladeKey } = challenge;
  const name = parties[1].name;
  if (state === "open") return [];
  if (state === "declined") return [t("duel.card.declined", { name })];
  const standing = stoodIn.map((side) =>
    t("duel.card.stoodIn", { name: duellistOn(challenge, side).name, absent: parties[side].name }),
  );
  if (withdrawer !== undefined)
    return [...standing, t("duel.card.withdrawn", { name: duellistOn(challenge, withdrawer).name })];
  return [
    blade === undefined
      ? t("duel.card.accepted", { name })
      : t("duel.card.named", { name, blade: called({ name: blade, key: bladeKey }) }),
    ...standing,
  ];
}

export async function postChallenge(id: string, challenge: Challenge): Promise<void> {
  const lines = [challengeTitle(challenge), words(termsName(challenge.values)), ...outcomeLines(challenge)];
  const content = paragraphs(lines);
  const data = { content, flags: { [SYSTEM]: { challenge: JSON.stringify(challenge) } } };
  const message = game.messages.get(id);
  if (message) return change(message, data);
  await ChatMessage.create({ ...data, _id: id, speaker: { alias: t("duel.card.title") } }, { keepId: true });
}
