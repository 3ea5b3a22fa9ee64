import { SYSTEM } from "../../system.ts";
import { leftovers, SCRATCH_TYPES } from "./leftovers.ts";
import type { RunOptions } from "./run.ts";

/** What `userConnected` last said of each user since this page loaded. */
export const lastConnected = new Map<string, boolean>();

/** A settings menu needs a class at start-up. This one loads the real window when it is asked to show itself. */
class SelfCheckMenu extends foundry.applications.api.ApplicationV2 {
  override async render(): Promise<this> {
    await (await import("./self-check-window.ts")).openSelfCheck();
    return this;
  }
}

export function register(): void {
  game.settings.registerMenu(SYSTEM, "selfCheck", {
    name: "TEMPO.selfCheck.title",
    label: "TEMPO.selfCheck.run",
    hint: "TEMPO.selfCheck.hint",
    icon: "fa-solid fa-stethoscope",
    type: SelfCheckMenu,
    restricted: true,
  });
  Object.assign((game.system as unknown as { api: object }).api, {
    selfCheck: async (options?: RunOptions) => (await import("./report.ts")).selfCheck(options),
  });
  Hooks.on("userConnected", ({ id }, connected) => void lastConnected.set(id!, connected));
  Hooks.once("ready", () => {
    // Not through `systemSocket`, which drops a message without the sender's id: that is one of the things to check.
    game.socket.on(`system.${SYSTEM}`, (message: { type?: unknown } | null, sender: unknown) => {
      if (message?.type === "probe") void import("./probe.ts").then(({ answerProbe }) => answerProbe(message, sender));
    });
    if (game.users.activeGM?.id === game.user.id && SCRATCH_TYPES.some((type) => leftovers(type).length > 0))
      void import("./tidy.ts").then(({ deleteLeftovers }) => deleteLeftovers());
  });
}
