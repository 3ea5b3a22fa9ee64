import type { Fight } from "../../../referee/fight.ts";
import type { EntryAddress } from "../../../referee/ledger.ts";
import { type CardReader, overrulable } from "../../../referee/overrule/latest.ts";
import { cardOn } from "../../card/card-flag.ts";
import { SYSTEM } from "../../system.ts";
import { attempt } from "../../words.ts";

export const cardById: CardReader = (id) => cardOn(game.messages.get(id));

/** The latest exchange that this user may overrule, on one card or on any. */
export function toOverrule({ ledger }: Fight, card?: string): EntryAddress | undefined {
  return game.user.isGM ? overrulable(ledger, cardById).find(({ id }) => id === (card ?? id)) : undefined;
}

export async function openOverrule(combat: string | null | undefined, serial?: number): Promise<void> {
  await (await import("./dialog.ts")).askRuling(combat, serial);
}

export function register(): void {
  game.keybindings.register(SYSTEM, "overrule", {
    name: "TEMPO.overrule.key",
    editable: [{ key: "KeyO" }],
    restricted: true,
    onDown() {
      const combat = game.user.isGM ? game.combat : null;
      if (combat) attempt(() => openOverrule(combat.id));
      return Boolean(combat);
    },
  });
}
