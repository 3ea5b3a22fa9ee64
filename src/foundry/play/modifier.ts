import { LARGEST_MODIFIER } from "../../core/answer.ts";
import { readValue, whole } from "../../core/fields.ts";
import type { Fight } from "../../referee/fight.ts";
import { momentOf } from "../../referee/ledger.ts";
import { fieldIn } from "../ui/controls.ts";
import { showDialog } from "../ui/dialog.ts";
import { render } from "../ui/render.ts";
import { signed, t } from "../words.ts";

export const MODIFIER = whole(0, -LARGEST_MODIFIER, LARGEST_MODIFIER);

/** One tap each, for those with no keyboard. */
const USUAL = [-4, -2, -1, 0, 1, 2, 4];

/** Modifiers set ahead of a click, by combat and fighter. Each lasts for one question. */
const pending = new Map<string, { moment: string; modifier: number }>();

export function modifierFor({ id, ledger }: Fight, fighter: string): number | undefined {
  const set = pending.get(`${id} ${fighter}`);
  return set?.moment === momentOf(ledger) ? set.modifier : undefined;
}

export function setModifier({ id, ledger }: Fight, fighter: string, modifier: number): void {
  pending.set(`${id} ${fighter}`, { moment: momentOf(ledger), modifier });
}

/** Undefined if the user cancels. */
export async function askModifier(action: "roll" | "set" = "roll"): Promise<number | undefined> {
  const read = (form: HTMLFormElement): number =>
    readValue(MODIFIER, fieldIn(form, "modifier").value || 0, t("modifier.label")) as number;
  const usual = USUAL.map((value) => ({ value, label: value ? signed(value) : "0" }));
  return showDialog({
    id: "modifier",
    title: "modifier.title",
    width: 360,
    content: await render("modifier", { usual }),
    pick: ({ dataset }) => Number(dataset.modifier),
    buttons: [{ action, label: t(`modifier.${action}`), read }],
  });
}
