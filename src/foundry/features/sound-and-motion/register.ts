import { SOUNDS } from "../../../features/sound-and-motion/sounds.ts";
import { ledgerOf } from "../../fight/ledger-flag.ts";
import { onHook } from "../../hooks.ts";
import { onUse } from "../../on-use.ts";
import { SYSTEM } from "../../system.ts";
import { failSoft } from "./fail-soft.ts";
import { isFallen, type Token } from "./token.ts";

const loadCommit = onUse(() => import("./commit.ts"));
let fallen: typeof import("./fallen.ts") | undefined;

function tokenRefreshed(token: Token): void {
  if (fallen) fallen.drawFallen(token);
  else if (isFallen(token))
    void failSoft("A fallen token", async () => (fallen = await import("./fallen.ts")).drawFallen(token));
}

export function register(): void {
  for (const key of ["sounds", "motion"] as const) {
    const [name, hint] = [`TEMPO.drama.setting.${key}.name`, `TEMPO.drama.setting.${key}.hint`];
    const onChange = (): void => fallen?.redrawFallen();
    game.settings.register(SYSTEM, key, {
      name,
      hint,
      scope: "client",
      config: true,
      type: Boolean,
      default: true,
      onChange,
    });
  }
  for (const sound of SOUNDS) {
    const [name, hint] = [`TEMPO.drama.sound.${sound}`, "TEMPO.drama.soundHint"];
    const file = { type: String, default: "", filePicker: "audio" };
    game.settings.register(SYSTEM, `${sound}Sound`, { name, hint, scope: "world", config: true, ...file } as never);
  }
  onHook("refreshToken", tokenRefreshed);
  // A commit comes once to each client. A reload or a redrawn card brings none, so nothing is played twice.
  Hooks.on("updateCombat", (combat, changed, options) => {
    if (!changed.flags?.[SYSTEM]?.ledger) return;
    const ledger = ledgerOf(combat);
    const isNewRound = "round" in changed && (options as { direction?: number }).direction !== -1;
    void failSoft("Showing a commit", async () => (await loadCommit()).showCommit(combat, ledger, isNewRound));
  });
}
