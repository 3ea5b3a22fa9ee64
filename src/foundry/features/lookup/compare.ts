import type { GearType } from "../../../core/actor-stats.ts";
import { type Field, type Fields, isShown, type Values } from "../../../core/fields.ts";
import type { Pick } from "../../../core/sheet-rules.ts";
import { rulesetNamed } from "../../../rulesets/index.ts";
import { sheetRulesOf } from "../../../rulesets/sheet-rules.ts";
import { gearOf } from "../../data/gear-model.ts";
import { itemsInStock, stockOf } from "../../sheets/stock.ts";
import { pickName } from "../../ui/fields.ts";
import { t, translate } from "../../words.ts";

export const MOST_COMPARED = 5;
const NOTHING = "–";

function fieldsOf(item: Item): Fields {
  return rulesetNamed(gearOf(item).ruleset).fields[item.type as GearType];
}

/** Only rows that have an identifier or a name are moves. */
function movesIn(item: Item, rows: unknown): string[] {
  return (rows as readonly Partial<Record<"name" | "identifier", string>>[]).flatMap(({ name, identifier }) => {
    if (identifier === undefined) return [];
    return name || (translate(`${gearOf(item).ruleset}.move.${identifier}`) ?? item.name);
  });
}

/** The names of the moves that an item brings. */
export function movesOf(item: Item): string[] {
  const { values } = gearOf(item).toGear();
  return Object.entries(fieldsOf(item)).flatMap(([name, { type }]) =>
    type === "rows" ? movesIn(item, values[name]) : [],
  );
}

function cell(item: Item, field: Field, name: string, values: Values, picks: readonly Pick[] = []): string {
  if (!isShown(field, values)) return NOTHING;
  const value = values[name] || !field.otherwise ? values[name] : values[field.otherwise];
  switch (field.type) {
    case "flag":
      return value ? t("lookup.yes") : NOTHING;
    case "choice":
      return t(`${gearOf(item).ruleset}.choice.${value as string}`);
    case "rows":
      return movesIn(item, value).join(", ") || NOTHING;
    case "identifier":
    case "identifiers":
      return (
        [value as string | string[]]
          .flat()
          .map((id) => pickName(picks, id))
          .join(", ") || NOTHING
      );
    default:
      return String(value).replace(/^-/, "−") || NOTHING;
  }
}

/** What an item is, by its choices, as a rapier is a "Sword". */
export function choicesOf(item: Item): string[] {
  const { values } = gearOf(item).toGear();
  return Object.entries(fieldsOf(item)).flatMap(([name, field]) =>
    field.type === "choice" ? cell(item, field, name, values) : [],
  );
}

async function table(items: readonly Item[]): Promise<object> {
  const first = items[0]!;
  const { ruleset } = gearOf(first);
  const [rules, stock] = await Promise.all([sheetRulesOf(rulesetNamed(ruleset)), itemsInStock(ruleset)]);
  const picks = rules.picks?.(first.type as GearType, stockOf(stock));
  const columns = items.map((item) => ({ item, values: gearOf(item).toGear().values }));
  const rows = Object.entries(fieldsOf(first)).map(([name, field]) => {
    const cells = columns.map(({ item, values }) => cell(item, field, name, values, picks?.[name]));
    const hint = picks?.[name] ? undefined : translate(`${ruleset}.fieldHint.${name}`);
    return { label: t(`${ruleset}.field.${name}`), hint, cells, differs: new Set(cells).size > 1 };
  });
  return {
    caption: `${t(`${ruleset}.name`)}: ${t(`lookup.kinds.${first.type}`)}`,
    items: items.map(({ name, img, uuid }) => ({ name, img, uuid })),
    rows: rows.filter(({ cells }) => cells.some((text) => text !== NOTHING)),
  };
}

/** One table for each ruleset and type, since their figures mean different things. */
export function comparisonView(items: readonly Item[]): Promise<object[]> {
  const groupOf = (item: Item): string => `${gearOf(item).ruleset}.${item.type}`;
  return Promise.all(
    [...new Set(items.map(groupOf))].map((group) => table(items.filter((item) => groupOf(item) === group))),
  );
}
