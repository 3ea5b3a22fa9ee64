import type { Text } from "./text.ts";

/** What a roll or a move on a card is looked up by in the rules: the last part of its language key. */
export function topicOf({ key }: Text): string {
  return key?.split(".").at(-1) ?? "";
}

/** The page that explains a move. An id may carry a riposte or a weapon beside the move. */
export function pageExplaining<P>(
  pages: readonly P[],
  topicsOn: (page: P) => readonly string[],
  move: string,
): P | undefined {
  const wanted = move.split("+").at(-1)!;
  const explains = (matches: (id: string) => boolean): P | undefined =>
    pages.find((page) => topicsOn(page).some(matches));
  return explains((id) => id === wanted) ?? explains((id) => wanted.startsWith(id));
}
