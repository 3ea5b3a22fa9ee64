import { Marked } from "marked";
import type { GearType } from "../../src/core/actor-stats.ts";
import type { Books } from "./books.ts";
import type { Catalogue } from "./catalogue.ts";
import { fencerUuid, itemUuid, pageUuid } from "./ids.ts";

/**
 * Turns Markdown into HTML. Links name things of the ruleset `home`, unless they say `item:other/identifier`.
 * `local` gives the UUIDs of further links.
 */
export type Prose = (markdown: string, home: string, local?: ReadonlyMap<string, string>) => string;

/** Where two items share an identifier, the later type here answers to `item:`. */
const RISING: readonly GearType[] = ["proficiency", "special", "armor", "weapon"];

function linkTargets(catalogue: Catalogue, books: Books, language?: string): Map<string, string> {
  const targets = new Map<string, string>();
  for (const [ruleset, { items, fencers }] of Object.entries(catalogue)) {
    for (const { type, identifier } of items.toSorted((a, b) => RISING.indexOf(a.type) - RISING.indexOf(b.type))) {
      for (const kind of [type, "item"])
        targets.set(`${kind}:${ruleset}/${identifier}`, itemUuid(ruleset, type, identifier, language));
    }
    for (const { identifier } of fencers)
      targets.set(`fencer:${ruleset}/${identifier}`, fencerUuid(ruleset, identifier, language));
  }
  for (const [book, pages] of Object.entries(books)) {
    for (const { slug } of pages) targets.set(`rule:${book}/${slug}`, pageUuid(book, slug, language));
  }
  return targets;
}

export function createProse(catalogue: Catalogue, books: Books, language?: string): Prose {
  const targets = linkTargets(catalogue, books, language);
  return (markdown, home, local) => {
    const dead: string[] = [];
    const html = new Marked({
      renderer: {
        link({ href, tokens }) {
          if (/^https?:\/\//.test(href)) return false;
          const uuid = local?.get(href) ?? targets.get(href.includes("/") ? href : href.replace(":", `:${home}/`));
          if (uuid === undefined) dead.push(href);
          // Foundry finds a link only within one run of text, so its label cannot hold tags.
          return `@UUID[${uuid}]{${this.parser.parseInline(tokens).replace(/<[^>]*>/g, "")}}`;
        },
      },
    }).parse(markdown, { async: false });
    if (dead.length > 0) throw new Error(`Dead link to ${dead.join(", ")}.`);
    return html.trim();
  };
}
