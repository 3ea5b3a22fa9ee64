import type { Rating } from "../../core/rating.ts";
import type { Figure } from "../../core/ruleset.ts";
import type { SheetRules } from "../../core/sheet-rules.ts";
import type { Option } from "../../core/table.ts";
import { termsOf } from "../card/entry-view.ts";
import { assetPath } from "../system.ts";
import { numeral, t, translate, words } from "../words.ts";

export interface FigureView {
  readonly label: string;
  readonly value: string;
  readonly source: string;
}

export function sourceOf({ terms }: Rating, key?: string): string {
  // A first term of 0 says nothing if others follow.
  const told = terms.filter(({ value }, index) => index > 0 || value !== 0 || terms.length === 1);
  const sum = told.length === 1 ? words(told[0]!.label) : termsOf({ total: 0, terms: told });
  return translate(`source.${key}`) ?? (sum || t("sheet.nothingAdds"));
}

/** The figures that have a number, each with where it comes from. */
export function figureViews(figures: readonly Figure[]): FigureView[] {
  return figures.flatMap(({ label, rating }) =>
    rating ? { label: words(label), value: numeral(rating.total), source: sourceOf(rating, label.key) } : [],
  );
}

export function glyphOf(rules: SheetRules, option: Option): string {
  return assetPath(`moves/${rules.kindOf(option)}.svg`);
}
