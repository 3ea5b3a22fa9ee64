import { REQUEST_HANDLERS } from "../../fight/connection.ts";
import { ledgerOf } from "../../fight/ledger-flag.ts";
import { onHook } from "../../hooks.ts";
import { SYSTEM } from "../../system.ts";
import { TOOLS } from "../../tracker/tools.ts";
import { whileLive } from "../../ui/live.ts";
import { HANDLER } from "./challenge-request.ts";

export function register(): void {
  REQUEST_HANDLERS.set(HANDLER, async (...request) =>
    (await import("./challenge-handler.ts")).handleChallengeRequest(...request),
  );
  TOOLS.push(
    {
      id: "challenge",
      icon: "fa-mitten",
      label: "duel.form.title",
      prominent: (fight) => !fight || !game.user.isGM,
      shown: () => true,
      use: async () => (await import("./challenge-form.ts")).openChallengeForm(),
    },
    {
      id: "bench",
      icon: "fa-gavel",
      label: "duel.bench.title",
      prominent: () => true,
      shown: (fight) => fight?.ledger.agreement !== undefined,
      use: async (fight) => (await import("./judge-window.ts")).openJudgeWindow(fight!.id),
    },
  );
  onHook("renderChatMessageHTML", async (message: ChatMessage, html: HTMLElement) => {
    if (message.flags[SYSTEM]?.challenge) await (await import("./challenge-card.ts")).drawChallenge(message, html);
  });
  whileLive(async () => {
    for (const combat of game.combats)
      if (ledgerOf(combat).agreement) await (await import("./auto-open.ts")).openIfNeeded(combat);
    return true;
  });
}
