import type { Option } from "../../core/table.ts";
import { pageExplaining } from "../../core/topics.ts";
import { openSheet } from "../sheets/common.ts";
import { SYSTEM } from "../system.ts";
import { packedDocuments } from "../translated.ts";
import { translate } from "../words.ts";

/** The item that explains a move of which the rules know nothing. */
export function homeMadeSource(actor: Actor | null | undefined, { item, label }: Option): Item | undefined {
  return item && !translate(label.key ?? "?") ? actor?.items.get(item) : undefined;
}

/** Opens the page that explains a move: in the ruleset's journal, or else among the house rules. */
export async function openRule(ruleset: string, move: string): Promise<void> {
  const journals = await packedDocuments<JournalEntry>("rules");
  const books = [ruleset, "house"].flatMap((book) => journals.filter(({ flags }) => flags[SYSTEM]?.ruleset === book));
  const pages = books.flatMap((book) => book.pages.contents);
  const page = pageExplaining(pages, ({ flags }) => flags[SYSTEM]?.moves ?? [], move);
  if (books[0]) await openSheet(page?.parent ?? books[0], { pageId: page?.id });
}
