import { RULESETS } from "../../rulesets/index.ts";
import { focusWindow } from "../ui/focus.ts";
import { t } from "../words.ts";

export function rulesetChoices(current: string): object[] {
  return RULESETS.map(({ id }) => ({ id, label: t(`${id}.name`), selected: id === current }));
}

export async function openSheet(
  document: { readonly sheet: unknown } | null | undefined,
  options: object = {},
): Promise<void> {
  const sheet = document?.sheet as { render(options: object): Promise<unknown>; element?: unknown } | null | undefined;
  await sheet?.render({ force: true, ...options });
  // A module's old-style sheet has no such element.
  if (sheet?.element instanceof HTMLElement) focusWindow(sheet.element);
}
