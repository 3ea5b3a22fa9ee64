import { type Descriptions, shippedId } from "../../src/core/languages.ts";
import { id as SYSTEM, languages } from "../../system.json";
import type { Gallery } from "../build/gallery.ts";
import { adventurePack } from "./adventure.ts";
import { readBooks } from "./books.ts";
import type { Catalogue } from "./catalogue.ts";
import { armouryPack, fencersPack, type Pack, rulesPack } from "./documents.ts";
import { FORMER_NAMES } from "./former-names.ts";
import { createProse } from "./prose.ts";
import { readSkills } from "./sources.ts";
import { Translation } from "./translation.ts";

/** The compendia in one language. */
export interface Edition {
  readonly translation: Translation;
  readonly packs: Readonly<Record<"fencers" | "armoury" | "rules" | "adventure", Pack>>;
}

interface Described {
  readonly type: string;
  readonly name: string;
  readonly system: { readonly ruleset?: string; readonly identifier: string; readonly description: string };
  readonly flags?: Readonly<Record<string, { readonly ruleset?: string }>>;
}

export function makeEditions(gallery: Gallery, catalogue: Catalogue): Edition[] {
  const [books, skills] = [readBooks(), readSkills()];
  return languages.map(({ lang }) => {
    const context = { gallery, prose: createProse(catalogue, books, lang), translation: new Translation(lang) };
    const packs = {
      fencers: fencersPack(context, catalogue),
      armoury: armouryPack(context, catalogue, skills),
      rules: rulesPack(context, books),
      adventure: adventurePack(context, catalogue),
    };
    return { translation: context.translation, packs };
  });
}

/** By shipped id and then by language. */
function gather(
  editions: readonly Edition[],
  pack: "fencers" | "armoury",
  read: (one: Described) => string,
): Descriptions {
  const all: Descriptions = {};
  for (const { translation, packs } of editions) {
    for (const one of packs[pack].documents as unknown as Described[]) {
      const id = shippedId(one.system.ruleset ?? one.flags?.[SYSTEM]?.ruleset, one.type, one.system.identifier);
      all[id] = { ...all[id], [translation.language]: read(one) };
    }
  }
  return all;
}

export function descriptionsIn(editions: readonly Edition[]): Descriptions {
  const read = ({ system }: Described): string => system.description;
  return { ...gather(editions, "armoury", read), ...gather(editions, "fencers", read) };
}

/** Language keys for each item whose name is translated: its name in this language, and all the names that it has shipped under. */
export function itemNamesIn(editions: readonly Edition[], language: string): Record<string, string> {
  const keys = Object.entries(gather(editions, "armoury", ({ name }) => name)).flatMap(([id, names]) => {
    const all = [...new Set([...Object.values(names!), ...(FORMER_NAMES[id] ?? [])])];
    const both = [
      [`TEMPO.item.${id}`, names![language]!],
      [`TEMPO.itemNames.${id}`, all.join("|")],
    ] as const;
    return all.length > 1 ? both : [];
  });
  return Object.fromEntries(keys);
}
