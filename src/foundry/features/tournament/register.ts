import { tryReading } from "../../../stored/read.ts";
import { toolsUnder } from "../../card/draw-card.ts";
import { election } from "../../fight/connection.ts";
import { onHook } from "../../hooks.ts";
import { SYSTEM } from "../../system.ts";
import { TOOLS } from "../../tracker/tools.ts";
import { addCardListener } from "../../ui/controls.ts";
import { redrawLive } from "../../ui/live.ts";
import { morph, render } from "../../ui/render.ts";
import { attempt } from "../../words.ts";
import { hasTournament, storedTournament } from "./stored.ts";

async function open(): Promise<void> {
  await (await import("./bracket-window.ts")).openTournament();
}

function addButton(message: ChatMessage, html: HTMLElement): void {
  if (!message.flags[SYSTEM]?.tournament) return;
  const tools = toolsUnder(html);
  addCardListener(tools, { bracket: open });
  void render("tournament-tools", {}).then((drawn) => morph(tools, drawn));
}

export function register(): void {
  game.settings.register(SYSTEM, "tournament", {
    scope: "world",
    config: false,
    type: String,
    default: "",
    onChange: redrawLive,
  });
  const shown = (): boolean => game.user.isGM || hasTournament();
  TOOLS.push({ id: "tournament", icon: "fa-trophy", label: "tournament.title", shown, use: open });
  // Reading it is what sets a damaged one aside.
  Hooks.once("ready", () => {
    if (game.user.isGM) tryReading(storedTournament);
  });
  onHook("renderChatMessageHTML", addButton);
  // A duel's combat goes last, after its summary is posted.
  onHook("deleteCombat", () => {
    if (election.isHeld && hasTournament()) attempt(async () => (await import("./handler.ts")).bookEndings());
  });
}
