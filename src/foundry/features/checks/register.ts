import { REQUEST_HANDLERS } from "../../fight/connection.ts";
import { onHook } from "../../hooks.ts";
import { SYSTEM } from "../../system.ts";
import { TOOLS } from "../../tracker/tools.ts";
import { addDirectoryButton } from "../../ui/directory-button.ts";

export const HANDLER = "checks";

export function register(): void {
  const ask = async (): Promise<void> => (await import("./ask-form.ts")).openAskForm();
  const harm = async (): Promise<void> => (await import("./harm.ts")).openHarmForm();
  const shown = (): boolean => game.user.isGM;
  TOOLS.push(
    { id: "check", icon: "fa-dice-d20", label: "check.ask.title", shown, use: ask },
    { id: "harm", icon: "fa-heart-crack", label: "check.harm.title", shown, use: harm },
  );
  addDirectoryButton("check", "fa-dice-d20", "check.ask.title", ask);
  REQUEST_HANDLERS.set(HANDLER, async (...request) => (await import("./group-handler.ts")).handleRoll(...request));
  onHook("renderChatMessageHTML", async (message: ChatMessage, html: HTMLElement) => {
    if (message.flags[SYSTEM]?.groupCheck) await (await import("./group-card.ts")).drawGroupCheck(message, html);
  });
  // The types package knows neither `id` nor `onRender`.
  const enricher = {
    id: `${SYSTEM}-links`,
    pattern: /\[\[\/(check|contest|damage|heal)(?: ([^\]]{0,200}))?]](?:{([^}]+)})?/gi,
    enricher: async (match: RegExpMatchArray) => (await import("./links.ts")).drawLink(match),
    onRender: async (element: HTMLElement) => (await import("./links.ts")).activateLink(element),
  };
  CONFIG.TextEditor.enrichers.push(enricher);
}
