import { isShown, readValues } from "../../core/fields.ts";
import { writeCell } from "./cells.ts";
import { GEAR_COLUMNS, type GearColumn, NAME, ORDER_COLUMNS, RANK, statisticColumns } from "./columns.ts";
import { writeGrid } from "./csv.ts";
import type { Draft, CarriedItem, ItemCatalogue, ItemType } from "./draft.ts";
import { GearCells } from "./gear-cells.ts";
import { quickFencer, stylesIn } from "./quick.ts";
import type { Languages } from "./spelling.ts";

export interface Written {
  readonly text: string;
  /** The items that would not come back as they are: renamed, or with moves of their own. */
  readonly inexact: readonly { readonly fencer: string; readonly item: string }[];
}

function columnFor({ type, carry }: CarriedItem<ItemType>): GearColumn {
  const suiting = GEAR_COLUMNS.filter(({ types }) => types.includes(type));
  return suiting.find((column) => column.carry === carry) ?? suiting.at(-1)!;
}

export function writeRoster(drafts: readonly Draft[], catalogue: ItemCatalogue, languages: Languages): Written {
  const [translate] = languages;
  const gear = new GearCells(catalogue, languages);
  const statistics = statisticColumns(catalogue.ruleset);
  const inexact: Written["inexact"][number][] = [];
  const rowOf = ({ name, rank, values, items, skills = [], orders }: Draft): (string | number)[] => {
    const entryOf = (column: GearColumn, item: CarriedItem<ItemType>): string => {
      const { text, exact } = gear.write(column, item);
      if (!exact) inexact.push({ fencer: name, item: item.name });
      return text;
    };
    return [
      name,
      writeCell(RANK, rank, translate),
      // A figure that the sheet hides is written only if somebody has set it.
      ...statistics.map((column) =>
        isShown(column.field, values) || values[column.id] !== column.field.initial
          ? writeCell(column, values[column.id], translate)
          : "",
      ),
      ...GEAR_COLUMNS.map((column) =>
        [...items, ...skills].flatMap((item) => (columnFor(item) === column ? entryOf(column, item) : [])).join(", "),
      ),
      ...ORDER_COLUMNS.map((column) => (orders?.[column.id] ? writeCell(column, orders[column.id], translate) : "")),
    ];
  };
  const header = [NAME, RANK, ...statistics, ...GEAR_COLUMNS, ...ORDER_COLUMNS].map(
    ({ id, label }) => translate(label) ?? id,
  );
  return { text: writeGrid([header, ...drafts.map(rowOf)], translate("roster.delimiter")!), inexact };
}

/** Every column, with a few fencers to copy. */
export function writeTemplate(catalogue: ItemCatalogue, languages: Languages): string {
  const [translate] = languages;
  const styles = stylesIn(catalogue);
  const ranks = ["star", "boss", "henchman"] as const;
  const examples = ranks.map((rank, index) => {
    const name = translate(`roster.example.${rank}`)!;
    const draft = quickFencer(catalogue, { name, rank, style: styles[index % styles.length]!, skill: "veteran" });
    // Where a ruleset takes its statistics in two ways, the boss shows the second.
    const second = rank === "boss" && catalogue.npcGenerator.otherStatistics;
    return second ? { ...draft, values: readValues(catalogue.ruleset.fields.fencer, second) } : draft;
  });
  return writeRoster(examples, catalogue, languages).text;
}
