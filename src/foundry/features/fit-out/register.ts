import { TOOLS } from "../../tracker/tools.ts";
import { unfittedIn, unfittedNotice } from "./unfitted.ts";

export function register(): void {
  TOOLS.push({
    id: "fitOut",
    icon: "fa-shirt",
    label: "fitOut.button",
    shown: (fight) =>
      game.user.isGM &&
      fight !== undefined &&
      (fight.ledger.stage === "setup" || !fight.over) &&
      unfittedIn(fight).length > 0,
    notice: (fight) => unfittedNotice(fight!),
    use: async (fight) => (await import("./fit-out.ts")).fitOut(fight!),
  });
}
