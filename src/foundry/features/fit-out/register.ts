import type { Fight } from "../../../referee/fight.ts";
import { TOOLS } from "../../tracker/tools.ts";
import { t } from "../../words.ts";
import { unfittedIn } from "./unfitted.ts";

const MOST_NAMED = 4;

function notice(fight: Fight): string {
  const names = unfittedIn(fight).map(({ name }) => name);
  const listed = names.slice(0, MOST_NAMED).join(", ") + (names.length > MOST_NAMED ? "…" : "");
  return t("fitOut.notice", { names: listed, ruleset: t(`${fight.ledger.ruleset}.name`) });
}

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
    notice: (fight) => notice(fight!),
    use: async (fight) => (await import("./fit-out.ts")).fitOut(fight!),
  });
}
