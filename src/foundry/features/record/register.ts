import { summaryOn } from "../../../features/record/fight-record.ts";
import { cardOn } from "../../card/card-flag.ts";
import { toolsUnder } from "../../card/draw-card.ts";
import { onHook } from "../../hooks.ts";
import { openSheet } from "../../sheets/common.ts";
import { ignoreRepeats } from "../../ui/controls.ts";
import { morph, render } from "../../ui/render.ts";
import { attempt } from "../../words.ts";
import { type Copy, journalOf } from "./journals.ts";

const ACTIONS: Readonly<Record<string, (combat: string, button: HTMLElement) => Promise<void>>> = {
  save: async (combat) => (await import("./save.ts")).saveRecord(combat),
  open: (combat, { dataset }) => openSheet(journalOf(combat, dataset.copy as Copy)),
  script: async (combat) => (await import("./download.ts")).downloadScript(combat),
};

async function drawTools(tools: HTMLElement): Promise<void> {
  const { combat = "" } = tools.dataset;
  const { isGM } = game.user;
  const [saved, secret] = [journalOf(combat, "public"), journalOf(combat, "gm")];
  tools.hidden = !isGM && !saved;
  morph(tools, await render("record-tools", { saved, secret, isGM }));
}

function addTools(message: ChatMessage, html: HTMLElement): void {
  const card = message.isContentVisible ? cardOn(message) : undefined;
  const combat = card?.combat;
  if (!combat || !summaryOn(card)) return;
  const tools = toolsUnder(html);
  tools.classList.add("tempo-record-tools");
  tools.dataset.combat = combat;
  ignoreRepeats(tools);
  tools.addEventListener("click", (event) => {
    const button = (event.target as Element).closest<HTMLElement>("[data-action]");
    if (!button) return;
    // The chat log would take it for an action of its own.
    event.stopPropagation();
    attempt(() => ACTIONS[button.dataset.action!]?.(combat, button));
  });
  void drawTools(tools);
}

export function register(): void {
  onHook("renderChatMessageHTML", addTools);
  for (const verb of ["create", "update", "delete"]) {
    onHook(`${verb}JournalEntry`, () => {
      for (const tools of document.querySelectorAll<HTMLElement>(".tempo-record-tools")) void drawTools(tools);
    });
  }
}
