import { isActiveGM } from "../../fight/users.ts";
import { onHook } from "../../hooks.ts";
import { SYSTEM } from "../../system.ts";
import { addDirectoryButton } from "../../ui/directory-button.ts";
import { attempt } from "../../words.ts";

/** With a fixed id there can never be two cards. */
const CARD = "tempoWelcomeCard";

const welcome = (): Promise<typeof import("./welcome.ts")> => import("./welcome.ts");

export function register(): void {
  game.settings.register(SYSTEM, "welcomed", { scope: "world", config: false, type: Boolean, default: false });
  Hooks.once("ready", () => {
    const isNew = game.actors.size === 0 && !game.settings.get(SYSTEM, "welcomed");
    if (isNew && isActiveGM()) attempt(async () => (await welcome()).postWelcome(CARD));
  });
  onHook("renderChatMessageHTML", ({ id }: ChatMessage, html: HTMLElement) => {
    if (id === CARD && game.user.isGM) attempt(async () => (await welcome()).drawWelcome(html));
  });
  onHook("importAdventure", ({ pack }: Adventure) => {
    if (pack?.startsWith(`${SYSTEM}.adventure`)) attempt(async () => (await import("./adventure.ts")).restoreMaps());
  });
  const open = async (): Promise<unknown> => (await welcome()).openWelcome();
  addDirectoryButton("adventure", "fa-masks-theater", "welcome.adventure", open, { tab: "Compendium" });
}
