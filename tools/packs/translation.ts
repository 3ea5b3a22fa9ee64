import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import * as v from "valibot";
import { parse } from "yaml";
import { SOURCE_LANGUAGE } from "../../src/core/languages.ts";
import { filesIn } from "../build/files.ts";
import { at } from "../errors.ts";
import { type Page, readPages } from "./books.ts";

const words = v.pipe(v.string(), v.nonEmpty());
const Entries = v.record(words, v.strictObject({ name: words, description: words }));
const PHRASES = "phrases.yaml";

interface Wording {
  readonly name: string;
  readonly description: string;
}

function readYaml<T>(file: string, schema: v.GenericSchema<unknown, T>): T {
  return at(file, () => v.parse(schema, parse(readFileSync(file, "utf8"))));
}

/** The compendia's words in one language, from each `packs/BOOK/LANGUAGE`. What has none stays in English. */
export class Translation {
  readonly language: string;
  readonly #entries = new Map<string, Wording>();
  readonly #pages = new Map<string, Page>();
  readonly #phrases = new Map<string, string>();
  readonly #asked = new Set<string>();

  constructor(language = SOURCE_LANGUAGE, packs = "packs") {
    this.language = language;
    for (const book of readdirSync(packs)) {
      const home = join(packs, book, language);
      for (const file of filesIn(home, ".yaml").filter((one) => basename(one) !== PHRASES)) {
        for (const [identifier, wording] of Object.entries(readYaml(file, Entries)))
          this.#entries.set(`${book}/${basename(file, ".yaml")}/${identifier}`, wording);
      }
      for (const page of readPages(home)) this.#pages.set(`${book}/page/${page.slug}`, page);
      if (!existsSync(join(home, PHRASES))) continue;
      for (const [english, own] of Object.entries(readYaml(join(home, PHRASES), v.record(words, words))))
        this.#phrases.set(english, own);
    }
  }

  entry<T extends Wording & { readonly identifier: string }>(book: string, type: string, source: T): T {
    return { ...source, ...this.#find(this.#entries, `${book}/${type}/${source.identifier}`) };
  }

  /** Which moves a page explains is said only by the English one. */
  page(book: string, source: Page): Page {
    const { file, title, markdown } = this.#find(this.#pages, `${book}/page/${source.slug}`) ?? source;
    return { ...source, file, title, markdown };
  }

  /** For what has no identifier, such as a folder's name. */
  phrase(english: string): string {
    return this.#find(this.#phrases, english) ?? english;
  }

  /** Once the packs are made: what they needed and did not find, and what is translated and no longer there. */
  gaps(): { missing: string[]; unused: string[] } {
    const given = new Set([...this.#entries.keys(), ...this.#pages.keys(), ...this.#phrases.keys()]);
    return {
      missing: [...this.#asked].filter((key) => !given.has(key)),
      unused: [...given].filter((key) => !this.#asked.has(key)),
    };
  }

  #find<T>(given: ReadonlyMap<string, T>, key: string): T | undefined {
    this.#asked.add(key);
    return given.get(key);
  }
}
