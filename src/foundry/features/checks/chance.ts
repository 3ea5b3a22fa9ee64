import { chanceOfSuccess, type CheckRules } from "../../../core/checks.ts";
import type { Rating } from "../../../core/rating.ts";
import { t } from "../../words.ts";

/** The roll that a check needs, and its chance. */
export function needsLine(checks: CheckRules, rating: Rating): string {
  const chance = Math.round(100 * chanceOfSuccess(checks, rating));
  return t(`check.needs.${checks.test}`, { needs: checks.needs(rating.total), chance });
}
