import { withEffects } from "../../../core/effects.ts";
import { whole } from "../../../core/fields.ts";
import { plus, type Rating } from "../../../core/rating.ts";
import { say } from "../../../core/text.ts";
import { poolChanges } from "../../data/fencer-model.ts";
import { change } from "../../documents/writes.ts";
import { type Control, dataOf, valueOf } from "../../ui/controls.ts";
import { t } from "../../words.ts";
import { readAmount } from "../editing.ts";
import { sourceOf } from "../figures.ts";
import type { FencerView } from "./view.ts";

/** A pool no larger than this is a row of marks to click. */
const MOST_PIPS = 6;

export interface PoolView {
  readonly name: string;
  readonly label: string;
  readonly max: number;
  /** Where the maximum comes from, if it is derived. */
  readonly source: string | undefined;
  readonly shape: "bar" | "pips" | "flag" | "box";
  readonly [more: string]: unknown;
}

function explained(rating: Rating | undefined, max: number): string | undefined {
  return rating && sourceOf(plus(rating, say("source.other"), max - rating.total));
}

export function poolViews({ model, ruleset, sheetRules, settings }: FencerView): PoolView[] {
  const stats = model.toStats(ruleset);
  const ratings = sheetRules.poolRatings?.(stats, settings);
  return Object.entries(ruleset.pools).flatMap(([name, { tracked, startsEmpty, recovers, hitPoints }], index) => {
    const { value, max } = model.bar(ruleset, name);
    if (index > 0 && max === 0) return [];
    const label = t(`${ruleset.id}.pool.${name}`);
    const large = tracked && !startsEmpty ? "bar" : "box";
    const small = max === 1 && startsEmpty ? "flag" : "pips";
    const share = max > 0 ? Math.max(0, Math.round((100 * value) / max)) : 0;
    const shape = index > 0 && max <= MOST_PIPS && !ratings?.[name] ? small : large;
    const pips = Array.from({ length: shape === "pips" ? max : 0 }, (_, at) => ({
      // A click on the last full mark empties it.
      sets: at + 1 === value ? at : at + 1,
      full: at < value,
      label: t("sheet.pip", { pool: label, value: at + 1, max }),
    }));
    const own = ratings?.[name];
    const source = explained(own && hitPoints ? withEffects(own, stats, "hitPoints") : own, max);
    return { name, label, value, max, share, shape, pips, source, harms: startsEmpty, recovers };
  });
}

export function setPool({ actor, ruleset }: FencerView, control: HTMLElement, value: number): Promise<void> {
  return change(actor, { system: poolChanges(ruleset.id, { [dataOf(control, "pool")!]: value }) });
}

export function editPool(view: FencerView, control: Control): Promise<void> {
  const { ruleset, model } = view;
  const name = control.dataset.pool!;
  const { value, max } = model.bar(ruleset, name);
  const given = valueOf(control);
  if (typeof given === "boolean") return setPool(view, control, Number(given));
  const range = whole(0, ruleset.pools[name]!.min, max);
  return setPool(view, control, readAmount(control, range, value, t(`${ruleset.id}.pool.${name}`)));
}
