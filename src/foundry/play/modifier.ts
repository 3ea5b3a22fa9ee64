import { LARGEST_MODIFIER } from "../../core/answer.ts";
import { readValue, whole } from "../../core/fields.ts";
import { fieldIn } from "../ui/controls.ts";
import { showDialog } from "../ui/dialog.ts";
import { render } from "../ui/render.ts";
import { t } from "../words.ts";

export const MODIFIER = whole(0, -LARGEST_MODIFIER, LARGEST_MODIFIER);

/** Undefined if the user cancels. */
export async function askModifier(): Promise<number | undefined> {
  const read = (form: HTMLFormElement): number =>
    readValue(MODIFIER, fieldIn(form, "modifier").value || 0, t("modifier.label")) as number;
  return showDialog({
    id: "modifier",
    title: "modifier.title",
    width: 300,
    content: await render("modifier", {}),
    buttons: [{ action: "roll", label: t("modifier.roll"), read }],
  });
}
