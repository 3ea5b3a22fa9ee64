import { CARRIES } from "../../../core/actor-stats.ts";
import type { LoadedRuleset } from "../../../core/ruleset.ts";
import type { Named } from "../../../core/text.ts";
import { type Draft, HELD, KNOWN } from "../../../features/roster/draft.ts";
import { readingsOf } from "../../../features/roster/summary.ts";
import { t, words } from "../../words.ts";

const IN_USE_FIRST = [...CARRIES.slice(1), CARRIES[0]];

/** For the previews. */
export function draftView(loadedRuleset: LoadedRuleset, draft: Draft): object {
  const readings = readingsOf(loadedRuleset, draft).map(({ label, value }) => ({ label: words(label), value }));
  const line = (label: string, named: readonly Named[] = []): object[] => {
    const names = named.map(({ name }) => name);
    return names.length > 0 ? [{ label: t(label), names: names.join(", ") }] : [];
  };
  const orders = draft.orders?.orders;
  return {
    name: draft.name,
    rank: t(`sheet.choice.${draft.rank}`),
    figures: readings.filter(({ value }) => value !== undefined),
    remarks: readings.filter(({ value }) => value === undefined),
    gear: [
      ...IN_USE_FIRST.flatMap((place) =>
        line(
          `sheet.carry.${place}`,
          draft.items.filter(({ type, carry }) => HELD.includes(type) && carry === place),
        ),
      ),
      ...line(
        "quick.knows",
        draft.items.filter(({ type }) => KNOWN.includes(type)),
      ),
      ...line("roster.column.skills", draft.skills),
      ...line("sheet.field.orders", typeof orders === "string" ? [{ name: t(`sheet.choice.${orders}`) }] : []),
    ],
  };
}
