/** Foundry turns `@UUID[…]`, `[[…]]` and addresses in stored HTML into links and rolls. A word joiner keeps them as text. */
export function inert(html: string): string {
  return html.replace(/@|\[(?=\[)|:(?=\/\/)|www(?=\.)/gi, "$&\u2060");
}
