import { expect, test } from "vitest";
import { readBooks } from "../../../tools/packs/books.ts";
import { createProse } from "../../../tools/packs/prose.ts";
import { duel, rules, shelf } from "./setup.ts";

const books = readBooks();
const pages = books.phrase!;

test("a page explains each move of a fencer who knows everything", () => {
  const knows = shelf.items.filter(({ type }) => type === "special" || type === "proficiency");
  const hands = [
    ["sabre", "main-gauche"],
    ["flail", "flail"],
    ["rapier", "buckler"],
  ];
  const moves = hands.flatMap(([main, off]) => {
    const { bout, pierre } = duel({ main, off, knows: knows.map(({ identifier }) => identifier) });
    return rules.sheet(bout, pierre).groups.flatMap(({ options }) => options.map(({ id }) => id));
  });
  expect(new Set(pages.flatMap((page) => page.moves))).toEqual(
    new Set([...moves.filter((id) => id !== "stunt"), "take-it", "resist"]),
  );
});

test.each(pages.map((page) => [page.title, page.markdown]))("%s has no dead link", (_title, markdown) => {
  expect(() => createProse({ phrase: shelf }, books)(markdown, "phrase")).not.toThrow();
});
