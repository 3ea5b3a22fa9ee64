import type { Rank } from "../../core/actor-stats.ts";
import { isShown, readValues, type Values } from "../../core/fields.ts";
import { Refusal, say, type Text } from "../../core/text.ts";
import { cellReader, type CellReader, isBlank } from "./cells.ts";
import {
  ALL_TRAINING,
  type Column,
  GEAR_COLUMNS,
  NAME,
  ORDER_COLUMNS,
  PROFICIENCIES,
  RANK,
  SKILLS,
  STYLES,
  WEAPONS,
} from "./columns.ts";
import type { Line } from "./csv.ts";
import { type Draft, missingTraining, type CarriedItem, type ItemCatalogue, type ItemType, toStats } from "./draft.ts";
import { GearCells } from "./gear-cells.ts";
import { inferChoices } from "./inference.ts";
import type { Findings, Placed } from "./layout.ts";
import { aliasesOf, Glossary, type Languages } from "./spelling.ts";

const HANDS = ["main", "off"] as const;
const LONGEST_CELL = 2000;

function isSkill(item: CarriedItem<ItemType>): item is CarriedItem<"skill"> {
  return item.type === "skill";
}

/** Turns the rows of one roster into fencers, and notes what is wrong with them. */
export class RowReader {
  readonly #catalogue: ItemCatalogue;
  readonly #placed: readonly Placed[];
  readonly #findings: Findings;
  readonly #readers = new Map<Column, CellReader>();
  readonly #totals: Glossary<true>;
  readonly #hasHands: boolean;

  constructor(catalogue: ItemCatalogue, languages: Languages, placed: readonly Placed[], findings: Findings) {
    const gear = new GearCells(catalogue, languages);
    this.#catalogue = catalogue;
    this.#placed = placed;
    this.#findings = findings;
    this.#totals = new Glossary<true>().add(true, ...aliasesOf(languages, "total"));
    this.#hasHands = placed.some(({ column }) => "carry" in column && column.carry === "main");
    const training = this.#find(PROFICIENCIES.id) ? SKILLS : ALL_TRAINING;
    for (const { column } of placed) {
      const read: CellReader =
        "field" in column
          ? cellReader(column, languages)
          : (cell, header, warn): unknown => gear.read(column === SKILLS ? training : column, cell, header, warn);
      this.#readers.set(column, read);
    }
  }

  /** Undefined if the row has an error. */
  read({ row, cells }: Line): Draft | undefined {
    const given = new Map<Column, unknown>();
    let sound = true;
    const fault = (text: Text, at?: Placed): void => {
      sound = false;
      this.#findings.errors.add(text, row, at?.letter);
    };
    for (const at of this.#placed) {
      const cell = cells[at.index] ?? "";
      const warn = (text: Text): void => this.#findings.warnings.add(text, row, at.letter);
      try {
        if (cell.length > LONGEST_CELL) throw new Refusal(say("invalid.long", { field: at.header, max: LONGEST_CELL }));
        if (at.column === NAME || !isBlank(cell))
          given.set(at.column, this.#readers.get(at.column)!(cell, at.header, warn));
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        fault(error.reason, at);
      }
    }
    const name = given.get(NAME) as string;
    if (name === "") fault(say("roster.error.noName"), this.#find(NAME.id));
    if (!sound) return undefined;
    if (given.size === 1 && this.#placed.length > 1) fault(say("roster.error.onlyName", { name }));
    else if (!given.has(RANK) && this.#totals.find(name).length > 0) fault(say("roster.error.total", { name }));
    const rank = (given.get(RANK) ?? RANK.field.initial) as Rank;
    const values = { ...this.#statistics(given, row, fault) };
    const items = this.#items(given);
    if (!sound) return undefined;
    Object.assign(values, this.#usualFor(rank, given, row, values));
    const skills = ((given.get(SKILLS) ?? []) as CarriedItem<ItemType>[]).filter(isSkill);
    const orders = ORDER_COLUMNS.filter((column) => given.has(column) && given.get(column) !== column.field.initial);
    const draft = {
      name,
      rank,
      values,
      items,
      ...(skills.length > 0 && { skills }),
      ...(orders.length > 0 && { orders: Object.fromEntries(orders.map((column) => [column.id, given.get(column)])) }),
    };
    this.#noteDefaults(given, row, values);
    for (const doubt of this.#doubts(draft)) this.#findings.warnings.add(doubt, row);
    return draft;
  }

  #find(id: string): Placed | undefined {
    return this.#placed.find(({ column }) => column.id === id);
  }

  #statistics(given: ReadonlyMap<Column, unknown>, row: number, fault: (text: Text, at?: Placed) => void): Values {
    const { id: words, fields } = this.#catalogue.ruleset;
    const typed = [...given].filter(([column]) => "field" in column && column.words === words);
    const inferred = inferChoices(fields.fencer, Object.fromEntries(typed.map(([{ id }, value]) => [id, value])));
    const values = readValues(fields.fencer, inferred.values);
    if (inferred.clash) {
      const [first, second] = inferred.clash.fields.map((id) => this.#find(id)!) as [Placed, Placed];
      const chooser = say(`${words}.field.${inferred.clash.chooser}`);
      fault(say("roster.error.clash", { first: first.header, second: second.header, chooser }), second);
      return values;
    }
    for (const [{ id }] of typed.filter(([column]) => !isShown(fields.fencer[column.id]!, values))) {
      const { header, letter } = this.#find(id)!;
      this.#findings.warnings.add(say("roster.warning.unused", { name: header }), row, letter);
    }
    return values;
  }

  /** What the row leaves unsaid, and the sheet's default would get wrong for this rank. */
  #usualFor(rank: Rank, given: ReadonlyMap<Column, unknown>, row: number, values: Values): Values {
    const { npcGenerator, ruleset } = this.#catalogue;
    const usual = Object.entries(npcGenerator.rankDefaults?.[rank] ?? {}).filter(
      ([id]) => ![...given.keys()].some((column) => column.id === id) && isShown(ruleset.fields.fencer[id]!, values),
    );
    for (const [id, value] of usual.filter(([name]) => !this.#find(name))) {
      const args = { name: say(`${ruleset.id}.field.${id}`), rank: say(`sheet.choice.${rank}`), value: String(value) };
      this.#findings.warnings.add(say("roster.warning.byRank", args), row);
    }
    return Object.fromEntries(usual);
  }

  /** Nobody is surprised when an empty cell counts as 0, but they may be when it counts as 10. */
  #noteDefaults(given: ReadonlyMap<Column, unknown>, row: number, values: Values): void {
    for (const { column, header, letter } of this.#placed) {
      if (given.has(column) || !("field" in column) || !isShown(column.field, values)) continue;
      const value = values[column.id];
      if (typeof value === "number" && value !== 0)
        this.#findings.warnings.add(say("roster.warning.defaulted", { name: header, value }), row, letter);
    }
  }

  /** In an order of their own, so that the order of the columns changes nothing. */
  #items(given: ReadonlyMap<Column, unknown>): CarriedItem[] {
    const listed = (column: Column): CarriedItem[] =>
      ((given.get(column) ?? []) as CarriedItem[]).filter((item) => !isSkill(item));
    const hands = this.#hasHands ? [] : HANDS.filter((hand) => !given.has(GEAR_COLUMNS.find(({ id }) => id === hand)!));
    const weapons = listed(WEAPONS).map((item): CarriedItem => {
      // A shield may come first in the list, and still goes in the off hand.
      const free = hands.findIndex((hand) => hand === "off" || item.type === "weapon");
      return free < 0 ? item : { ...item, carry: hands.splice(free, 1)[0]! };
    });
    const known = [PROFICIENCIES, SKILLS].flatMap(listed).map(({ identifier }) => identifier);
    const items = [
      ...weapons,
      ...GEAR_COLUMNS.flatMap(listed),
      ...listed(STYLES).filter(({ identifier }) => !known.includes(identifier)),
    ];
    // A roster that says nothing of proficiencies does not mean fencers who cannot parry.
    return this.#find(PROFICIENCIES.id) ? items : [...items, ...missingTraining(this.#catalogue, items)];
  }

  #doubts(draft: Draft): Text[] {
    const inHand = draft.items.filter(({ carry }) => carry === "main");
    const lacking = missingTraining(this.#catalogue, inHand, draft.items);
    return [
      ...lacking.map(({ name }) => say("roster.doubt.untrained", { weapon: inHand[0]!.name, name })),
      ...(this.#catalogue.npcGenerator.doubts?.(toStats(draft)) ?? []),
    ];
  }
}
