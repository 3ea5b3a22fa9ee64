import { BONUSES, type Effect } from "../../core/effects.ts";
import { iconOf } from "../../core/ready-effects.ts";
import { iconPath } from "../system.ts";
import { called, signed, t } from "../words.ts";

interface EffectView {
  readonly name: string;
  readonly img: string;
  /** Such as "−2 attack, −2 defence, until a rest". */
  readonly hint: string;
}

/** Without `rated`, the numbers are left out. */
export function effectView(effect: Omit<Effect, "id">, rated = true): EffectView {
  const { bonus, rounds = 1 } = effect;
  const bonuses = BONUSES.filter((name) => bonus[name]).map((name) =>
    t("effects.term", {
      value: signed(bonus[name]!),
      bonus: t(`effects.bonus.${name}`),
    }),
  );
  const lasts =
    effect.lasts === "rounds"
      ? t(`effects.left.${rounds > 1 ? "many" : "one"}`, { rounds })
      : t(`effects.lasts.${effect.lasts}`);
  const hint = rated && bonuses.length > 0 ? t("effects.summary", { bonuses: bonuses.join(", "), lasts }) : lasts;
  return { name: called(effect), img: iconPath(iconOf(effect)), hint };
}
