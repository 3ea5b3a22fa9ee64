import { summaryOn } from "../../../features/record/fight-record.ts";
import { cardOn } from "../../card/card-flag.ts";
import { toolsUnder } from "../../card/draw-card.ts";
import { onHook } from "../../hooks.ts";
import { openSheet } from "../../sheets/common.ts";
import { addCardListener } from "../../ui/controls.ts";
import { morph, render } from "../../ui/render.ts";
import { type Copy, journalOf } from "./journals.ts";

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
  addCardListener(tools, {
    save: async () => (await import("./save.ts")).saveRecord(combat),
    open: (_event, { dataset }) => openSheet(journalOf(combat, dataset.copy as Copy)),
    script: async () => (await import("./download.ts")).downloadScript(combat),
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
