import { blockView } from "../../ui/fields.ts";
import { orders } from "./character.ts";
import { checksView } from "./checks.ts";
import { itemsView } from "./items.ts";
import type { FencerPart } from "./view.ts";

/** The foot of an NPC's small sheet. */
export const npc: FencerPart = {
  context: (view) => ({
    checks: checksView(view),
    arms: [itemsView(view, "weapon"), itemsView(view, "armor")],
    training: view.items
      .filter(({ type }) => type !== "weapon" && type !== "armor")
      .map(({ id, name }) => ({ id, name })),
    orders: blockView("orders", { ...orders(view), hidden: ["spars"] }),
  }),
};
