import { choice, flag } from "./fields.ts";
import { POLICIES } from "./ruleset.ts";

/** A fencer's standing orders, whatever the ruleset. With `usual` ones, players are asked and NPCs play plainly. */
export const ORDER_FIELDS = { orders: choice("usual", "ask", ...POLICIES), spars: flag() };
