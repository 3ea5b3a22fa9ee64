import { CHANNEL } from "../../fight/connection.ts";
import { isActiveGM } from "../../fight/users.ts";
import { addSettingsMenu } from "../../ui/settings-menu.ts";
import { leftovers, SCRATCH_TYPES } from "./leftovers.ts";
import type { RunOptions } from "./run.ts";

/** What `userConnected` last said of each user since this page loaded. */
export const lastConnected = new Map<string, boolean>();

export function register(): void {
  const menu = {
    name: "TEMPO.selfCheck.title",
    label: "TEMPO.selfCheck.run",
    hint: "TEMPO.selfCheck.hint",
    icon: "fa-solid fa-stethoscope",
  };
  addSettingsMenu("selfCheck", menu, async () => (await import("./self-check-window.ts")).openSelfCheck());
  Object.assign((game.system as unknown as { api: object }).api, {
    selfCheck: async (options?: RunOptions) => (await import("./report.ts")).selfCheck(options),
  });
  Hooks.on("userConnected", ({ id }, connected) => void lastConnected.set(id!, connected));
  Hooks.once("ready", () => {
    // Not through `systemSocket`, which drops a message without the sender's id: that is one of the things to check.
    game.socket.on(CHANNEL, (message: { type?: unknown } | null, sender: unknown) => {
      if (message?.type === "probe") void import("./probe.ts").then(({ answerProbe }) => answerProbe(message, sender));
    });
    if (isActiveGM() && SCRATCH_TYPES.some((type) => leftovers(type).length > 0))
      void import("./tidy.ts").then(({ deleteLeftovers }) => deleteLeftovers());
  });
}
