import { CARRIES } from "../../../core/actor-stats.ts";
import type { LoadedRuleset } from "../../../core/ruleset.ts";
import { type Draft, HELD, KNOWN, type CarriedItem } from "../../../features/roster/draft.ts";
import { readingsOf } from "../../../features/roster/summary.ts";
import { t, words } from "../../words.ts";

const IN_USE_FIRST = [...CARRIES.slice(1), CARRIES[0]];

/** For the previews. */
export function draftView(loadedRuleset: LoadedRuleset, draft: Draft): object {
  const readings = readingsOf(loadedRuleset, draft).map(({ label, value }) => ({ label: words(label), value }));
  const line = (label: string, belongs: (item: CarriedItem) => boolean): object[] => {
    const names = draft.items.filter(belongs).map(({ name }) => name);
    return names.length > 0 ? [{ label: t(label), names: names.join(", ") }] : [];
  };
  return {
    name: draft.name,
    rank: t(`sheet.choice.${draft.rank}`),
    figures: readings.filter(({ value }) => value !== undefined),
    remarks: readings.filter(({ value }) => value === undefined),
    gear: [
      ...IN_USE_FIRST.flatMap((place) =>
        line(`sheet.carry.${place}`, ({ type, carry }) => HELD.includes(type) && carry === place),
      ),
      ...line("quick.knows", ({ type }) => KNOWN.includes(type)),
    ],
  };
}
