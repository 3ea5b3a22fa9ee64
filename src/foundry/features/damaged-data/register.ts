import { damagedData, onSetAside } from "../../set-aside.ts";
import { TOOLS } from "../../tracker/tools.ts";
import { redrawLive } from "../../ui/live.ts";
import { attempt, t } from "../../words.ts";

async function review(): Promise<void> {
  await (await import("./review.ts")).reviewDamage();
}

/** Much may be found in one go, as when the chat is first drawn. */
const GATHER = 200;

export function register(): void {
  TOOLS.push({
    id: "damage",
    icon: "fa-triangle-exclamation",
    label: "damage.review",
    shown: () => game.user.isGM && damagedData().length > 0,
    notice: () => t("damage.notice"),
    use: review,
  });
  Hooks.once("ready", () => {
    if (!game.user.isGM) return;
    const tell = foundry.utils.debounce(() => {
      if (damagedData().length === 0) return;
      redrawLive();
      attempt(review);
    }, GATHER);
    onSetAside(tell);
    tell();
  });
}
