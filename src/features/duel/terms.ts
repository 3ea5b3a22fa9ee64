import { choice, type Values, when, whole } from "../../core/fields.ts";
import { say, type Text } from "../../core/text.ts";

export const TERMS_FIELDS = {
  terms: choice("first-blood", "mercy", "death", "competition"),
  /** 0 is to a fatal blow. */
  touches: when({ terms: ["competition"] }, whole(0, 0, 99)),
};

export type Terms = Values<typeof TERMS_FIELDS>;

export function isBlunted(terms: Terms | undefined): boolean {
  return terms?.terms === "competition";
}

/** The touches that win, or 0 where they are not counted. */
export function touchesToWin(terms: Terms): number {
  return isBlunted(terms) ? terms.touches : 0;
}

/** Such as "To first blood". */
export function termsName(terms: Terms): Text {
  const touches = touchesToWin(terms);
  if (touches === 0) return say(`duel.terms.${terms.terms}`);
  return say(touches === 1 ? "duel.terms.oneTouch" : "duel.terms.touches", { touches });
}
