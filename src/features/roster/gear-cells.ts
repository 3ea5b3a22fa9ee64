import { type Fields, readValue, readValues, TEXT, toIdentifier, type Values } from "../../core/fields.ts";
import { SKILL_FIELDS } from "../../core/skill.ts";
import { Refusal, say, type Text } from "../../core/text.ts";
import { same } from "../../core/same.ts";
import { cellReader, type CellReader, isBlank } from "./cells.ts";
import type { GearColumn } from "./columns.ts";
import type { CarriedItem, ItemCatalogue, CatalogueItem, ItemType } from "./draft.ts";
import { aliasesOf, Glossary, type Languages, namesOf, tidy } from "./spelling.ts";

const MOST_ITEMS = 50;
const MOST_LISTED = 30;

/** Up to a comma, a semicolon or a line's end, but not one inside brackets. */
const ENTRY = /(?:\([^()]*\)|[^,;\n])+/g;
/** As in "Fencing (level=15)". */
const CHANGES = /^([^=]+)\(([^()]*=[^()]*)\)$/;

type Listed = CatalogueItem<ItemType>;
type Carried = CarriedItem<ItemType>;
type Warn = (text: Text) => void;

function changedIn(usual: Values, { values }: Listed): string[] {
  return Object.keys(usual).filter((name) => !same(usual[name], values[name]));
}

/** Whether brackets can hold it. */
function isSimple(value: unknown): boolean {
  return typeof value !== "object" && value !== "";
}

function spelled(called: string, { values }: Listed, names: readonly string[]): string {
  const changes = names.map((name) => `${name}=${String(values[name])}`).join(", ");
  return changes ? `${called} (${changes})` : called;
}

/** Reads and writes the cells that name items. */
export class GearCells {
  readonly #catalogue: ItemCatalogue;
  readonly #languages: Languages;
  readonly #items: readonly Listed[];
  readonly #available = new Glossary<Listed>();
  readonly #racks = new Map<GearColumn, Glossary<Listed>>();
  readonly #changers = new Map<ItemType, Glossary<readonly [string, CellReader]>>();
  readonly #nothing: Glossary<true>;

  constructor(catalogue: ItemCatalogue, languages: Languages) {
    this.#catalogue = catalogue;
    this.#languages = languages;
    this.#nothing = new Glossary<true>().add(true, ...aliasesOf(languages, "nothing"));
    this.#items = [...catalogue.available, ...(catalogue.availableSkills ?? [])];
    for (const item of this.#items) this.#available.add(item, ...this.#namesOf(item));
  }

  read(column: GearColumn, cell: string, header: string, warn?: Warn): Carried[] {
    const entries = (cell.match(ENTRY) ?? []).filter((entry) => !isBlank(entry));
    const inHand = column.carry === "main" || column.carry === "off";
    if (inHand && entries.length > 1) throw new Refusal(say("roster.error.oneHand", { field: header }));
    if (entries.length > MOST_ITEMS) throw new Refusal(say("roster.error.tooManyItems", { most: MOST_ITEMS }));
    return entries.flatMap((entry) => this.#readEntry(column, tidy(entry), header, warn) ?? []);
  }

  /** `exact` is false if reading the text would not give this item back. */
  write(column: GearColumn, item: Carried): { text: string; exact: boolean } {
    const isIt = (available?: Listed): boolean =>
      available?.type === item.type && available.identifier === item.identifier;
    for (const called of [tidy(item.name), item.identifier].filter((name) => !/[,;=()]/.test(name))) {
      const found = this.#rack(column).find(called);
      const [available] = found;
      if (!available || !found.every(isIt)) continue;
      const changed = changedIn(available.values, item);
      const simple = changed.filter((name) => isSimple(item.values[name]));
      const exact = simple.length === changed.length && tidy(available.name) === tidy(item.name);
      return { text: spelled(called, item, simple), exact };
    }
    // A home-made item is written with its figures, and with one at least, from which it is made again.
    const usual = readValues(this.#fieldsOf(item.type), {});
    const [changed, called] = [changedIn(usual, item), tidy(item.name.replace(/[,;=()]/g, " "))];
    const first = Object.keys(usual).find((name) => isSimple(item.values[name]));
    const simple = Object.keys(usual).filter(
      (name) => name === first || (changed.includes(name) && isSimple(item.values[name])),
    );
    const isOwnName =
      called === tidy(item.name) && toIdentifier(called) === item.identifier && !this.#available.find(called)[0];
    const exact = isOwnName && first !== undefined && changed.every((name) => simple.includes(name));
    return { text: spelled(called, item, simple), exact };
  }

  #fieldsOf(type: ItemType): Fields {
    return type === "skill" ? SKILL_FIELDS : this.#catalogue.ruleset.fields[type];
  }

  /** Of the column's types, it is the first that has the first figure given. */
  #homeMade({ types, carry }: GearColumn, called: string, changes: string): Carried {
    const hasFigure = (type: ItemType): boolean => this.#changersOf(type).find(changes.split("=")[0]!).length > 0;
    const type = types.find(hasFigure) ?? types[0]!;
    const name = readValue(TEXT, tidy(called), called.slice(0, 40)) as string;
    const made = { type, name, identifier: toIdentifier(name), values: {}, carry };
    return { ...made, values: { ...readValues(this.#fieldsOf(type), {}), ...this.#readChanges(made, changes) } };
  }

  #namesOf({ name, key, identifier }: Listed): string[] {
    if (!key) return [name, identifier];
    const shipped = namesOf(this.#languages, key.replace(/^item\./, "itemNames.")).flatMap((list) => list.split("|"));
    return [name, ...namesOf(this.#languages, key), ...shipped, identifier];
  }

  #rack(column: GearColumn): Glossary<Listed> {
    let rack = this.#racks.get(column);
    if (!rack) {
      this.#racks.set(column, (rack = new Glossary<Listed>()));
      for (const item of this.#suiting(column)) rack.add(item, ...this.#namesOf(item));
    }
    return rack;
  }

  #suiting({ types }: GearColumn): Listed[] {
    return this.#items.filter(({ type }) => types.includes(type));
  }

  #readEntry(column: GearColumn, entry: string, header: string, warn?: Warn): Carried | undefined {
    const [, called = entry, changes] = CHANGES.exec(entry) ?? [];
    const found = this.#rack(column).find(called);
    const [available] = found;
    const value = tidy(called).slice(0, 40);
    if (!available) {
      if (this.#nothing.find(called).length > 0) return undefined;
      const elsewhere = this.#available.find(called)[0];
      if (elsewhere) throw new Refusal(say(`roster.error.misplaced.${elsewhere.type}`, { value }));
      if (changes) {
        warn?.(say("roster.warning.homeMade", { value }));
        return this.#homeMade(column, called, changes);
      }
      const names = [...new Set(this.#suiting(column).map(({ name }) => name))].sort();
      const choices = names.slice(0, MOST_LISTED).join(", ") + (names.length > MOST_LISTED ? ", …" : "");
      warn?.(say(`roster.warning.${choices ? "noItem" : "noItems"}`, { field: header, value, choices }));
      return undefined;
    }
    const identifiers = new Set(
      found.filter(({ type }) => type === available.type).map(({ identifier }) => identifier),
    );
    if (identifiers.size > 1)
      throw new Refusal(say("roster.error.whichItem", { value, choices: [...identifiers].join(", ") }));
    const values = changes ? { ...available.values, ...this.#readChanges(available, changes) } : available.values;
    return { ...available, values, carry: column.carry };
  }

  #readChanges({ type, name: item }: Listed, changes: string): Values {
    // A comma with no "name=" after it is part of a value, so "2,5" is refused whole.
    const entries = changes.split(/[,;](?=[^,;=]*=)/).map((change) => {
      const [name = "", ...value] = change.split("=").map(tidy);
      const [found] = this.#changersOf(type).find(name);
      if (!found) throw new Refusal(say("roster.error.noChange", { item, value: name.slice(0, 40) }));
      return [found[0], found[1](value.join("="), `${item}, ${name}`)] as const;
    });
    return Object.fromEntries(entries);
  }

  #changersOf(type: ItemType): Glossary<readonly [string, CellReader]> {
    let changers = this.#changers.get(type);
    if (!changers) {
      this.#changers.set(type, (changers = new Glossary()));
      const words = type === "skill" ? "sheet" : this.#catalogue.ruleset.id;
      for (const [id, field] of Object.entries(this.#fieldsOf(type))) {
        if (field.type === "rows") continue;
        const reader = cellReader({ id, field, words }, this.#languages);
        changers.add([id, reader], id, ...namesOf(this.#languages, `${words}.field.${id}`));
      }
    }
    return changers;
  }
}
