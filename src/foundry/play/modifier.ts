import { LARGEST_MODIFIER } from "../../core/answer.ts";
import { readValue, whole } from "../../core/fields.ts";
import { ask, fieldIn } from "../ui/window.ts";
import { t } from "../words.ts";

export const MODIFIER = whole(0, -LARGEST_MODIFIER, LARGEST_MODIFIER);

/** Undefined if the user thinks better of it. */
export function askModifier(): Promise<number | undefined> {
  return ask(
    { id: "modifier", title: "modifier.title", template: "modifier", width: 300, context: () => ({}) },
    (_button, root) => readValue(MODIFIER, fieldIn(root, "modifier").value || 0, t("modifier.label")) as number,
  );
}
