/** Foundry turns `@UUID[…]`, `[[…]]` and addresses in stored HTML into links and rolls. A word joiner keeps them as text. */
export function inert(html: string): string {
  return html.replace(/@|\[(?=\[)|:(?=\/\/)|www(?=\.)/gi, "$&\u2060");
}

/** Plain sentences as a chat message's content. */
export function paragraphs(lines: readonly string[]): string {
  return lines.map((line) => `<p>${inert(foundry.utils.escapeHTML(line))}</p>`).join("");
}
