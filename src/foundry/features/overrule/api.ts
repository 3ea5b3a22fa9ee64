import * as v from "valibot";
import { readAs } from "../../../referee/requests.ts";
import { command } from "../../fight/connection.ts";
import { type ExchangeView, findExchange } from "./view.ts";

const index = v.optional(v.number(), 0);

const RulingSchema = v.union([
  v.strictObject({ die: v.number(), total: v.optional(v.number()) }),
  v.strictObject({ hit: v.boolean(), attack: index }),
  v.strictObject({ damage: v.union([v.number(), v.literal("spare")]), blow: index }),
]);

export async function exchange(combat: Combat | null = game.combat ?? null): Promise<ExchangeView> {
  return (await findExchange(combat?.id)).view;
}

export async function overrule(given: unknown, combat: Combat | null = game.combat ?? null): Promise<void> {
  const { fight, exchange: found } = await findExchange(combat?.id);
  const { ruling } = readAs(v.object({ ruling: RulingSchema }), { ruling: given });
  const order =
    "die" in ruling
      ? { dice: [{ index: ruling.die, total: ruling.total }] }
      : "hit" in ruling
        ? { attack: { by: found.attacks[ruling.attack]?.by ?? "nobody", hit: ruling.hit } }
        : { damage: [{ index: ruling.blow, amount: ruling.damage }] };
  await command(fight.id, { type: "overrule", serial: found.address.serial, ...order });
}
