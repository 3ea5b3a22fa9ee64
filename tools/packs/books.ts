import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import * as v from "valibot";
import { parse } from "yaml";
import { filesIn } from "../build/files.ts";
import { at } from "../errors.ts";

export interface Page {
  readonly file: string;
  readonly slug: string;
  readonly title: string;
  /** The ids of the options that it explains. */
  readonly moves: readonly string[];
  /** What else links to it: the last parts of rolls' language keys, and the starts of ids. */
  readonly topics: readonly string[];
  readonly markdown: string;
}

/** The pages of each rules journal, by the name of its folder under packs. */
export type Books = Readonly<Record<string, readonly Page[]>>;

const FrontMatter = v.strictObject({
  title: v.pipe(v.string(), v.nonEmpty()),
  moves: v.optional(v.array(v.string()), []),
  topics: v.optional(v.array(v.string()), []),
});

function readPage(file: string): Page {
  const slug = /^\d+-([a-z0-9-]+)\.md$/.exec(basename(file))?.[1];
  if (slug === undefined) throw new Error("A page's file is named like 01-the-round.md.");
  const [, head, markdown] = /^---\r?\n(.*?)\r?\n---\r?\n(.*)$/s.exec(readFileSync(file, "utf8")) ?? [];
  if (head === undefined || markdown === undefined)
    throw new Error("A page starts with its title between two --- lines.");
  return { file, slug, markdown, ...v.parse(FrontMatter, parse(head)) };
}

export function readPages(folder: string): Page[] {
  const pages = filesIn(folder, ".md").map((file) => at(file, () => readPage(file)));
  const twin = pages.find((page) => page !== pages.find(({ slug }) => slug === page.slug));
  if (twin) throw new Error(`${twin.file}: another page is called "${twin.slug}".`);
  return pages;
}

export function readBooks(packs = "packs"): Books {
  const books = readdirSync(packs).map((name) => [name, readPages(join(packs, name, "rules"))] as const);
  return Object.fromEntries(books.filter(([, pages]) => pages.length > 0));
}
