import { pageExplaining } from "../../core/topics.ts";
import { openSheet } from "../sheets/common.ts";
import { SYSTEM } from "../system.ts";

/** Opens the rules journal at the page that explains a move. */
export async function openRule(ruleset: string, move: string): Promise<void> {
  const journals = ((await game.packs.get(`${SYSTEM}.rules`)?.getDocuments()) ?? []) as JournalEntry[];
  const journal = journals.find((entry) => entry.flags[SYSTEM]?.ruleset === ruleset);
  if (!journal) return;
  const page = pageExplaining(journal.pages.contents, ({ flags }) => flags[SYSTEM]?.moves ?? [], move);
  await openSheet(journal, { pageId: page?.id });
}
