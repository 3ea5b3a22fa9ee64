/** What the forms of this feature share. */
import { type Check, DIFFICULTIES, type Difficulty } from "../../../core/checks.ts";
import { readValue } from "../../../core/fields.ts";
import { MODIFIER } from "../../play/modifier.ts";
import { fieldIn } from "../../ui/controls.ts";
import { signed, t } from "../../words.ts";

export function difficultyChoices({ difficulty = "ordinary" }: Pick<Check, "difficulty">): object[] {
  return Object.entries(DIFFICULTIES).map(([id, value]) => ({
    id,
    label: `${t(`check.difficulty.${id}`)}${value ? ` ${signed(value)}` : ""}`,
    selected: id === difficulty,
  }));
}

/** `side` ends the controls' names. */
export function readDifficulty(form: HTMLElement, side = ""): Pick<Check, "difficulty" | "modifier"> {
  const modifier = readValue(MODIFIER, fieldIn(form, `modifier${side}`).value || 0, t("modifier.label")) as number;
  return { difficulty: fieldIn(form, `difficulty${side}`).value as Difficulty, modifier };
}
