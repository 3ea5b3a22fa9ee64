import { checkTotal } from "../../../core/dice.ts";
import { readValue, whole } from "../../../core/fields.ts";
import { MOST_DAMAGE } from "../../../core/rulings.ts";
import { Refusal, say } from "../../../core/text.ts";
import type { Exchange } from "../../../referee/overrule/exchange.ts";
import type { RequestOf } from "../../../referee/requests.ts";
import { command } from "../../fight/connection.ts";
import { cancelButton, showDialog } from "../../ui/dialog.ts";
import { render } from "../../ui/render.ts";
import { t } from "../../words.ts";
import { findExchange } from "./view.ts";

type Order = Pick<RequestOf<"overrule">, "attack" | "dice" | "damage">;

function picked({ dataset: { rule, by, index } }: HTMLElement): Order {
  if (rule === "reroll") return { dice: [{ index: Number(index) }] };
  if (rule === "spare") return { damage: [{ index: Number(index), amount: "spare" }] };
  return { attack: { by: by!, hit: rule === "hit" } };
}

/** The numbers that the GM has typed, each with its place in its list. The old ones are placeholders, to be typed over. */
function changedIn(form: HTMLFormElement, kind: string, label: string): [index: number, value: number][] {
  return [...form.querySelectorAll<HTMLInputElement>(`input[data-kind="${kind}"]`)].flatMap(
    ({ value, placeholder }, index): [number, number][] =>
      ["", placeholder].includes(value.trim())
        ? []
        : [[index, readValue(whole(0, 0, MOST_DAMAGE), value, label) as number]],
  );
}

function typed(form: HTMLFormElement, exchange: Exchange): Order {
  const dice = changedIn(form, "die", t("prompt.total")).map(([index, total]) => ({ index, total }));
  const damage = changedIn(form, "damage", t("overrule.damage")).map(([index, amount]) => ({ index, amount }));
  for (const { index, total } of dice) checkTotal(exchange.dice[index]!.dice, total);
  if (dice.length + damage.length === 0) throw new Refusal(say("overrule.refusal.unchanged"));
  return { dice, damage };
}

export async function askRuling(combat: string | null | undefined, serial?: number): Promise<void> {
  const { fight, exchange, view } = await findExchange(combat, serial);
  const attacks = view.attacks.map((one) => ({ ...one, mayHit: one.hit !== true, mayMiss: one.hit !== false }));
  const order = await showDialog<Order | undefined>({
    id: "overrule",
    title: "overrule.title",
    width: 500,
    content: await render("overrule", { ...view, attacks }),
    buttons: [{ action: "set", label: t("overrule.set"), read: (form) => typed(form, exchange) }, cancelButton()],
    pick: picked,
  });
  if (order) await command(fight.id, { type: "overrule", serial: exchange.address.serial, ...order });
}
