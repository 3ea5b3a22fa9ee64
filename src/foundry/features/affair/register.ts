import { DESKS } from "../../fight/connection.ts";
import { ledgerOf } from "../../fight/ledger-flag.ts";
import { onHook } from "../../hooks.ts";
import { SYSTEM } from "../../system.ts";
import { TOOLS } from "../../tracker/tools.ts";
import { whileLive } from "../../ui/live.ts";
import { DESK } from "./petition.ts";

export function register(): void {
  DESKS.set(DESK, async (...petition) => (await import("./desk.ts")).hearPetition(...petition));
  TOOLS.push(
    {
      id: "challenge",
      icon: "fa-mitten",
      label: "duel.form.title",
      shown: () => true,
      use: async () => (await import("./challenge-form.ts")).openChallengeForm(),
    },
    {
      id: "bench",
      icon: "fa-gavel",
      label: "duel.bench.title",
      shown: (fight) => fight?.ledger.affair !== undefined,
      use: async (fight) => (await import("./bench-window.ts")).openBench(fight!.id),
    },
  );
  onHook("renderChatMessageHTML", async (message: ChatMessage, html: HTMLElement) => {
    if (message.flags[SYSTEM]?.challenge) await (await import("./challenge-card.ts")).drawChallenge(message, html);
  });
  whileLive(async () => {
    for (const combat of game.combats) if (ledgerOf(combat).affair) await (await import("./summons.ts")).summon(combat);
    return true;
  });
}
