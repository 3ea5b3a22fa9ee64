import { type Carry, GEAR_TYPES, type GearType } from "../../src/core/actor-stats.ts";
import { SOURCE_LANGUAGE } from "../../src/core/languages.ts";
import { RULESETS, rulesetNamed } from "../../src/rulesets/index.ts";
import type { Gallery } from "../build/gallery.ts";
import { at } from "../errors.ts";
import { translate } from "../english.ts";
import type { Books, Page } from "./books.ts";
import type { Catalogue, PackedFencer, PackedItem, PackedSkill } from "./catalogue.ts";
import { flags, idOf, itemUuid, sortAt, stats, type Stored } from "./ids.ts";
import type { Prose } from "./prose.ts";
import type { Translation } from "./translation.ts";

/** What turns a source into a document. */
export interface PackContext {
  readonly gallery: Gallery;
  readonly prose: Prose;
  readonly translation: Translation;
}

export interface Pack {
  readonly documents: readonly Stored[];
  readonly folders: readonly Stored[];
}

const DISPOSITION = { friendly: 1, hostile: -1 };
const DISPLAY = { hover: 30, owner: 40 };
const HTML_FORMAT = 1;
const GEAR_FOLDERS: Readonly<Record<GearType, string>> = {
  weapon: "Weapons",
  armor: "Armour",
  proficiency: "Proficiencies",
  special: "Specials",
};

const OTHER_BOOKS: Readonly<Record<string, string>> = { duel: "Affairs of honour", house: "House rules" };

function titleOf({ translation }: PackContext, ruleset: string): string {
  const title = OTHER_BOOKS[ruleset] ?? translate(`${ruleset}.name`);
  if (title === undefined) throw new Error(`packs/${ruleset} has no name: lang/en lacks TEMPO.${ruleset}.name.`);
  return translation.phrase(title);
}

/** Tells a seat of another language that a copy's description can be translated. */
function languageFlag({ language }: Translation): object {
  return language === SOURCE_LANGUAGE ? {} : { language };
}

export function folder(type: string, _id: string, name: string, index = 0, parent: string | null = null): Stored {
  return { _id, name, type, folder: parent, sorting: "a", sort: sortAt(index), _stats: stats() };
}

function item({ gallery, prose, translation }: PackContext, ruleset: string, source: PackedItem, carry: Carry): Stored {
  const { type, identifier, name, icon, description, values, price, cost } = translation.entry(
    ruleset,
    source.type,
    source,
  );
  return at(`packs/${ruleset}/${type}.yaml, ${identifier}`, () => ({
    _id: idOf(ruleset, type, identifier),
    type,
    name,
    img: gallery.icon(icon),
    system: { ruleset, identifier, description: prose(description, ruleset), carry, price, cost, [ruleset]: values },
    effects: [],
    flags: flags(languageFlag(translation)),
    _stats: stats(),
  }));
}

function skill({ gallery, prose, translation }: PackContext, source: PackedSkill): Stored {
  const { identifier, name, icon, description, values } = translation.entry("house", "skill", source);
  return at(`packs/house/skill.yaml, ${identifier}`, () => ({
    _id: idOf("house", "skill", identifier),
    type: "skill",
    name,
    img: gallery.icon(icon),
    system: { identifier, description: prose(description, "house"), ...values },
    effects: [],
    flags: flags(languageFlag(translation)),
    _stats: stats(),
  }));
}

export interface StoredActor extends Stored {
  readonly system: object;
  readonly prototypeToken: { readonly name: string; readonly actorLink: boolean; readonly [field: string]: unknown };
}

export function actor(context: PackContext, ruleset: string, source: PackedFencer): StoredActor {
  const { translation } = context;
  const { identifier, name, icon, description, rank, values } = translation.entry(ruleset, "fencer", source);
  const items = source.items.map((gear, index) => ({
    ...item(context, ruleset, gear, gear.carry),
    _id: idOf(ruleset, "fencer", identifier, String(index)),
    sort: sortAt(index),
    _stats: stats(itemUuid(ruleset, gear.type, gear.identifier, translation.language)),
  }));
  const skills = source.trained.map((one, index) => ({
    ...skill(context, one),
    _id: idOf(ruleset, "fencer", identifier, one.identifier),
    sort: sortAt(index),
    _stats: stats(itemUuid("house", "skill", one.identifier, translation.language)),
  }));
  return at(`packs/${ruleset}/fencer.yaml, ${identifier}`, () => {
    const img = context.gallery.token(icon, rank);
    return {
      _id: idOf(ruleset, "fencer", identifier),
      type: "fencer",
      name,
      img,
      system: { identifier, description: context.prose(description, ruleset), rank, [ruleset]: values },
      items: [...items, ...skills],
      effects: [],
      flags: flags({ ruleset, ...languageFlag(translation) }),
      prototypeToken: {
        name,
        texture: { src: img },
        lockRotation: true,
        actorLink: rank === "star" || rank === "boss",
        disposition: rank === "star" ? DISPOSITION.friendly : DISPOSITION.hostile,
        bar1: { attribute: `${ruleset}.${Object.keys(rulesetNamed(ruleset).pools)[0]}` },
        displayBars: DISPLAY.owner,
        displayName: DISPLAY.hover,
      },
      _stats: stats(),
    };
  });
}

export function journalPages(
  { translation }: PackContext,
  book: string,
  pages: readonly Page[],
  html: (markdown: string) => string,
): Stored[] {
  return pages
    .map((page) => translation.page(book, page))
    .map(({ file, slug, title, moves, topics, markdown }, index) => ({
      _id: idOf(book, "rule", slug),
      type: "text",
      name: title,
      title: { show: true, level: 1 },
      text: { format: HTML_FORMAT, content: at(file, () => html(markdown)) },
      sort: sortAt(index),
      flags: flags({ moves: [...moves, ...topics] }),
      _stats: stats(),
    }));
}

export function fencersPack(context: PackContext, catalogue: Catalogue): Pack {
  const documents: Stored[] = [];
  const folders: Stored[] = [];
  for (const [ruleset, { fencers }] of Object.entries(catalogue)) {
    const home = folder("Actor", idOf(ruleset, "fencers"), titleOf(context, ruleset), folders.length);
    folders.push(home);
    documents.push(
      ...fencers.map((fencer, index) => ({
        ...actor(context, ruleset, fencer),
        folder: home._id,
        sort: sortAt(index),
      })),
    );
  }
  return { documents, folders };
}

export function armouryPack(context: PackContext, catalogue: Catalogue, skills: readonly PackedSkill[]): Pack {
  const documents: Stored[] = [];
  const folders: Stored[] = [];
  for (const [ruleset, { items }] of Object.entries(catalogue)) {
    const home = folder("Item", idOf(ruleset, "armoury"), titleOf(context, ruleset), folders.length);
    folders.push(home);
    for (const type of GEAR_TYPES.filter((wanted) => items.some((gear) => gear.type === wanted))) {
      const rack = folder(
        "Item",
        idOf(ruleset, type),
        context.translation.phrase(GEAR_FOLDERS[type]),
        folders.length,
        home._id,
      );
      folders.push(rack);
      for (const gear of items) {
        if (gear.type === type) documents.push({ ...item(context, ruleset, gear, "stowed"), folder: rack._id });
      }
    }
  }
  const shelf = folder("Item", idOf("house", "skill"), context.translation.phrase("Skills"), folders.length);
  return {
    documents: [...documents, ...skills.map((one) => ({ ...skill(context, one), folder: shelf._id }))],
    folders: [...folders, shelf],
  };
}

export function rulesPack(context: PackContext, books: Books): Pack {
  const order = [...new Set([...RULESETS.map(({ id }) => id), ...Object.keys(books)])];
  const documents = Object.entries(books).map(([book, pages]) => ({
    _id: idOf(book, "rules"),
    name: titleOf(context, book),
    pages: journalPages(context, book, pages, (markdown) => context.prose(markdown, book)),
    sort: sortAt(order.indexOf(book)),
    flags: flags({ ruleset: book }),
    _stats: stats(),
  }));
  return { documents, folders: [] };
}
