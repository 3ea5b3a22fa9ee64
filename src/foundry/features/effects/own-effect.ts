// The form for an effect with a name, a number and a duration: `templates/effects/own.hbs`.
import { BONUSES, type Duration, DURATIONS, LARGEST_BONUS, LONGEST_NAME } from "../../../core/effects.ts";
import type { NewEffect } from "../../../core/fighter-effects.ts";
import { readEffect } from "../../../features/effects/read.ts";
import { fieldIn } from "../../ui/controls.ts";
import { t } from "../../words.ts";

export function ownEffectView(lasts: Duration, name = ""): object {
  return {
    name,
    bonuses: BONUSES.map((id) => ({ id, label: t(`effects.bonus.${id}`), first: id === BONUSES[0] })),
    durations: DURATIONS.map((id) => ({ id, label: t(`effects.lasts.${id}`), selected: id === lasts })),
    most: { name: LONGEST_NAME, amount: LARGEST_BONUS },
  };
}

export function readOwnEffect(form: HTMLElement): NewEffect {
  const value = (name: string): string => fieldIn(form, name).value;
  const bonuses = BONUSES.filter((id) => fieldIn(form, id).checked).map((id) => [id, Number(value("amount"))] as const);
  const [name, lasts, rounds] = [value("effectName"), value("lasts"), Number(value("rounds"))];
  return readEffect({ name, lasts, rounds, ...Object.fromEntries(bonuses) });
}
