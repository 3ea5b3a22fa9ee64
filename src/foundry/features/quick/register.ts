import { TOOLS } from "../../tracker/tools.ts";
import { addDirectoryButton } from "../../ui/directory-button.ts";

const ICON = "fa-bolt";

async function open(joining: boolean): Promise<void> {
  await new (await import("./quick-window.ts")).QuickWindow(joining).open();
}

export function register(): void {
  addDirectoryButton("quick", ICON, "quick.title", () => open(false));
  TOOLS.push({
    id: "quick",
    icon: ICON,
    label: "quick.title",
    prominent: (fight) => !fight,
    shown: () => game.user.isGM,
    use: () => open(true),
  });
}
