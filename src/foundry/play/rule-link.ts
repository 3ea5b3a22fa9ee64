import type { Option } from "../../core/table.ts";
import { pageExplaining } from "../../core/topics.ts";
import { openSheet } from "../sheets/common.ts";
import { SYSTEM } from "../system.ts";
import { translate } from "../words.ts";

/** The item that explains a move of which the rules know nothing. */
export function homeMadeSource(actor: Actor | null | undefined, { item, label }: Option): Item | undefined {
  return item && !translate(label.key ?? "?") ? actor?.items.get(item) : undefined;
}

/** Opens the rules journal at the page that explains a move. */
export async function openRule(ruleset: string, move: string): Promise<void> {
  const journals = ((await game.packs.get(`${SYSTEM}.rules`)?.getDocuments()) ?? []) as JournalEntry[];
  const journal = journals.find((entry) => entry.flags[SYSTEM]?.ruleset === ruleset);
  if (!journal) return;
  const page = pageExplaining(journal.pages.contents, ({ flags }) => flags[SYSTEM]?.moves ?? [], move);
  await openSheet(journal, { pageId: page?.id });
}
