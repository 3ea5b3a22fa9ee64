import { type Data, expandObject, getProperty, merge } from "../../shared/objects.ts";
import { type DataField, SchemaField } from "../data/fields.ts";

const ROW_MENU = {
  Update: "Update Combatant",
  Clear: "Clear Initiative",
  Reroll: "Reroll Initiative",
  Remove: "Remove Combatant",
};

const CORE = {
  COMBAT: Object.fromEntries(Object.entries(ROW_MENU).map(([action, text]) => [`Combatant${action}`, text])),
  COMBATANT: { ACTIONS: ROW_MENU },
  SIDEBAR: { Delete: "Delete" },
  Yes: "Yes",
  No: "No",
  Cancel: "Cancel",
  Close: "Close",
  Confirm: "Confirm",
  EFFECT: { StatusDead: "Dead" },
};

async function load(lang: string): Promise<Data> {
  const strings: Data = {};
  for (const { path } of (game.system.languages ?? []).filter((language) => language.lang === lang)) {
    const response = await fetch(`systems/${game.system.id}/${path}`);
    if (!response.ok) throw new Error(`The language file ${path} is missing.`);
    merge(strings, expandObject((await response.json()) as Data));
  }
  return strings;
}

/** Knows no strings until after the `init` hook, as in Foundry. */
export class Localization {
  lang = "en";
  translations: Data = {};
  _fallback: Data = {};

  async initialize(): Promise<void> {
    this.lang = String(game.settings.get("core", "language"));
    document.documentElement.lang = this.lang;
    const english = merge(await load("en"), CORE);
    if (this.lang === "en") this.translations = english;
    else [this.translations, this._fallback] = [await load(this.lang), english];
    for (const model of [CONFIG.Actor, CONFIG.Item].flatMap(({ dataModels }) => Object.values(dataModels)))
      for (const prefix of model.LOCALIZATION_PREFIXES) this._labelFields(model.schema, `${prefix}.FIELDS`);
  }

  _labelFields(field: DataField, key: string): void {
    for (const text of ["label", "hint"] as const)
      if (this.has(`${key}.${text}`)) field[text] = this.localize(`${key}.${text}`);
    for (const [name, inner] of field instanceof SchemaField ? Object.entries(field.fields) : [])
      this._labelFields(inner, `${key}.${name}`);
  }

  has(key: string, fallback = true): boolean {
    const known = (strings: Data): boolean => typeof getProperty(strings, key) === "string";
    return known(this.translations) || (fallback && known(this._fallback));
  }

  localize(key: string): string {
    const found = [this.translations, this._fallback].map((strings) => getProperty(strings, key));
    return found.find((text) => typeof text === "string") ?? key;
  }

  format(key: string, data: Data = {}): string {
    return this.localize(key).replace(/{([^}]+)}/g, (_, name: string) => String(data[name]));
  }

  getListFormatter(options: Intl.ListFormatOptions = {}): Intl.ListFormat {
    return new Intl.ListFormat(this.lang, options);
  }
}
