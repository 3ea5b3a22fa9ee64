import { addDirectoryButton } from "../../ui/directory-button.ts";

export function register(): void {
  const open = async (): Promise<unknown> => (await import("./lookup-window.ts")).openLookup();
  addDirectoryButton("lookup", "fa-magnifying-glass", "lookup.title", open, { tab: "Compendium", everyone: true });
}
