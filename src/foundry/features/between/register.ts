import { addDirectoryButton } from "../../ui/directory-button.ts";

/** With no actors, it is for the selected tokens, or else the party. */
export async function openBetween(actors?: readonly Actor[]): Promise<void> {
  await new (await import("./between-window.ts")).BetweenWindow(actors).open();
}

export function register(): void {
  addDirectoryButton("between", "fa-campground", "between.title", () => openBetween());
}
