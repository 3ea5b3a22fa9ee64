import type { GearType } from "../../core/actor-stats.ts";
import type { Values } from "../../core/fields.ts";
import { Refusal, say } from "../../core/text.ts";
import { same } from "../../core/same.ts";
import { cellReader, type CellReader, isBlank } from "./cells.ts";
import type { GearColumn } from "./columns.ts";
import type { CarriedItem, ItemCatalogue, CatalogueItem } from "./draft.ts";
import { aliasesOf, Glossary, type Languages, namesOf, tidy } from "./spelling.ts";

export const MOST_ITEMS = 50;
const MOST_LISTED = 30;

/** Up to a comma, a semicolon or a line's end, but not one inside brackets. */
const ENTRY = /(?:\([^()]*\)|[^,;\n])+/g;
/** As in "Fencing (level=15)". */
const CHANGES = /^([^=]+)\(([^()]*=[^()]*)\)$/;

/** Reads and writes the cells that name items. */
export class GearCells {
  readonly #catalogue: ItemCatalogue;
  readonly #languages: Languages;
  readonly #available = new Glossary<CatalogueItem>();
  readonly #racks = new Map<GearColumn, Glossary<CatalogueItem>>();
  readonly #changers = new Map<GearType, Glossary<readonly [string, CellReader]>>();
  readonly #nothing: Glossary<true>;

  constructor(catalogue: ItemCatalogue, languages: Languages) {
    this.#catalogue = catalogue;
    this.#languages = languages;
    this.#nothing = new Glossary<true>().add(true, ...aliasesOf(languages, "nothing"));
    for (const item of catalogue.available) this.#available.add(item, ...this.#namesOf(item));
  }

  read(column: GearColumn, cell: string, header: string): CarriedItem[] {
    const entries = (cell.match(ENTRY) ?? []).filter((entry) => !isBlank(entry));
    const inHand = column.carry === "main" || column.carry === "off";
    if (inHand && entries.length > 1) throw new Refusal(say("roster.error.oneHand", { field: header }));
    if (entries.length > MOST_ITEMS) throw new Refusal(say("roster.error.tooManyItems", { most: MOST_ITEMS }));
    return entries.flatMap((entry) => this.#readEntry(column, tidy(entry), header) ?? []);
  }

  /** `exact` is false if reading the text would not give this item back. */
  write(column: GearColumn, item: CarriedItem): { text: string; exact: boolean } {
    const isIt = (available?: CatalogueItem): boolean =>
      available?.type === item.type && available.identifier === item.identifier;
    for (const called of [tidy(item.name), item.identifier].filter((name) => !/[,;=()]/.test(name))) {
      const found = this.#rack(column).find(called);
      const [available] = found;
      if (!available || !found.every(isIt)) continue;
      const changed = Object.keys(available.values).filter((name) => !same(available.values[name], item.values[name]));
      const simple = changed.filter((name) => typeof item.values[name] !== "object" && item.values[name] !== "");
      const changes = simple.map((name) => `${name}=${String(item.values[name])}`).join(", ");
      const exact = simple.length === changed.length && tidy(available.name) === tidy(item.name);
      return { text: changes ? `${called} (${changes})` : called, exact };
    }
    return { text: item.name.replace(/[,;=()]/g, " "), exact: false };
  }

  #namesOf({ name, key, identifier }: CatalogueItem): string[] {
    return [name, ...(key ? namesOf(this.#languages, key) : []), identifier];
  }

  #rack(column: GearColumn): Glossary<CatalogueItem> {
    let rack = this.#racks.get(column);
    if (!rack) {
      this.#racks.set(column, (rack = new Glossary<CatalogueItem>()));
      for (const item of this.#suiting(column)) rack.add(item, ...this.#namesOf(item));
    }
    return rack;
  }

  #suiting({ types }: GearColumn): CatalogueItem[] {
    return this.#catalogue.available.filter(({ type }) => types.includes(type));
  }

  #readEntry(column: GearColumn, entry: string, header: string): CarriedItem | undefined {
    const [, called = entry, changes] = CHANGES.exec(entry) ?? [];
    const found = this.#rack(column).find(called);
    const [available] = found;
    const value = tidy(called).slice(0, 40);
    if (!available) {
      if (this.#nothing.find(called).length > 0) return undefined;
      const elsewhere = this.#available.find(called)[0];
      if (elsewhere) throw new Refusal(say(`roster.error.misplaced.${elsewhere.type}`, { value }));
      const names = [...new Set(this.#suiting(column).map(({ name }) => name))].sort();
      const choices = names.slice(0, MOST_LISTED).join(", ") + (names.length > MOST_LISTED ? ", …" : "");
      throw new Refusal(say(`roster.error.${choices ? "noItem" : "noItems"}`, { field: header, value, choices }));
    }
    const identifiers = new Set(found.map(({ identifier }) => identifier));
    if (identifiers.size > 1)
      throw new Refusal(say("roster.error.whichItem", { value, choices: [...identifiers].join(", ") }));
    const values = changes ? { ...available.values, ...this.#readChanges(available, changes) } : available.values;
    return { ...available, values, carry: column.carry };
  }

  #readChanges({ type, name: item }: CatalogueItem, changes: string): Values {
    // A comma with no "name=" after it is part of a value, so "2,5" is refused whole.
    const entries = changes.split(/[,;](?=[^,;=]*=)/).map((change) => {
      const [name = "", ...value] = change.split("=").map(tidy);
      const [found] = this.#changersOf(type).find(name);
      if (!found) throw new Refusal(say("roster.error.noChange", { item, value: name.slice(0, 40) }));
      return [found[0], found[1](value.join("="), `${item}, ${name}`)] as const;
    });
    return Object.fromEntries(entries);
  }

  #changersOf(type: GearType): Glossary<readonly [string, CellReader]> {
    let changers = this.#changers.get(type);
    if (!changers) {
      this.#changers.set(type, (changers = new Glossary()));
      const { id: words, fields } = this.#catalogue.ruleset;
      for (const [id, field] of Object.entries(fields[type])) {
        if (field.type === "rows") continue;
        const reader = cellReader({ id, field, words }, this.#languages);
        changers.add([id, reader], id, ...namesOf(this.#languages, `${words}.field.${id}`));
      }
    }
    return changers;
  }
}
