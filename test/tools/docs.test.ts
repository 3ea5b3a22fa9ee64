import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { marked } from "marked";
import { expect, test } from "vitest";

const PAGES = readdirSync("docs", { recursive: true, encoding: "utf8" })
  .filter((file) => file.endsWith(".md"))
  .map((file) => `docs/${file.replaceAll("\\", "/")}`);

const read = (file: string) => readFileSync(file, "utf8");

/** Where a text's links and images lead, less those to other sites. */
function linksIn(markdown: string): string[] {
  const links: string[] = [];
  void marked.walkTokens(marked.lexer(markdown), (token) => {
    if (token.type === "link" || token.type === "image") links.push(token.href);
  });
  return links.filter((link) => !/^[a-z]+:/.test(link));
}

/** The anchors that GitHub gives a page's headings. */
function anchorsIn(file: string): string[] {
  return marked
    .lexer(read(file))
    .flatMap((token) => (token.type === "heading" ? [token.text.toLowerCase()] : []))
    .map((heading) => heading.replace(/[^\p{L}\d _-]/gu, "").replaceAll(" ", "-"));
}

test("the README lists each page of the docs once", () => {
  const list = read("README.md")
    .split(/^## /m)
    .find((section) => section.startsWith("Docs\n"));
  expect(linksIn(list!).toSorted()).toEqual(PAGES.toSorted());
});

test("the README opens with an animation of under 1 MB", () => {
  const [first] = linksIn(read("README.md"));
  expect(first).toMatch(/\.gif$/);
  expect(statSync(first!).size).toBeLessThan(1_000_000);
});

test("every link leads to a file, and to a heading in it", () => {
  const dead = ["README.md", "CHANGELOG.md", "CREDITS.md", ...PAGES].flatMap((page) =>
    linksIn(read(page))
      .filter((link) => {
        const [path, anchor] = link.split("#");
        const file = path ? join(dirname(page), path) : page;
        return !existsSync(file) || (anchor && !anchorsIn(file).includes(anchor));
      })
      .map((link) => `${page}: ${link}`),
  );
  expect(dead).toEqual([]);
});

test("the package, its lock file, the manifest and the changelog name one version", () => {
  const versions = ["package.json", "package-lock.json", "system.json"].map((file) => JSON.parse(read(file)).version);
  expect(new Set(versions)).toEqual(new Set([read("CHANGELOG.md").match(/^## (.+)/m)![1]]));
});
