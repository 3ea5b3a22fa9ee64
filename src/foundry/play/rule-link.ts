import { openSheet } from "../sheets/common.ts";
import { SYSTEM } from "../system.ts";

/** Opens the rules journal at the page that explains a move. An id may carry a riposte or a weapon beside the move. */
export async function openRule(ruleset: string, move: string): Promise<void> {
  const journals = ((await game.packs.get(`${SYSTEM}.rules`)?.getDocuments()) ?? []) as JournalEntry[];
  const journal = journals.find((entry) => entry.flags[SYSTEM]?.ruleset === ruleset);
  if (!journal) return;
  const wanted = move.split("+").at(-1)!;
  const explains = (matches: (id: string) => boolean): JournalEntryPage | undefined =>
    journal.pages.find((page) => page.flags[SYSTEM]?.moves?.some(matches) ?? false);
  const page = explains((id) => id === wanted) ?? explains((id) => wanted.startsWith(id));
  await openSheet(journal, { pageId: page?.id });
}
