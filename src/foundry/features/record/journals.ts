import { cardId } from "../../../referee/hash.ts";

export type Copy = "public" | "gm";

/** The same for every client, so that a record saved twice is one record. */
export function journalId(combat: string, copy: Copy): string {
  return cardId(combat, `record ${copy}`);
}

export function journalOf(combat: string, copy: Copy): JournalEntry | undefined {
  const journal = game.journal.get(journalId(combat, copy));
  return journal?.testUserPermission(game.user, "OBSERVER") ? journal : undefined;
}
