import { addDirectoryButton } from "../../ui/directory-button.ts";

export function register(): void {
  addDirectoryButton("roster", "fa-table-list", "roster.title", async () =>
    (await import("./import-window.ts")).openImport(),
  );
}
