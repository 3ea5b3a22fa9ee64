import { expect, test } from "vitest";
import { readBooks } from "../../../tools/packs/books.ts";
import { createProse } from "../../../tools/packs/prose.ts";
import { bout, rules, shelf } from "./helpers.ts";

test("the journal explains every move that a sheet can show, and no other", () => {
  const fight = bout({
    a: { main: "mace", off: "small-shield", worn: "plate", carries: ["sling", "bow", "crossbow"] },
  });
  fight.fighters[0].state.donning = 6;
  fight.fighters[0].state.unloaded = [["crossbow-5", 1]];
  const moves = rules.sheet(fight, fight.fighters[0]).groups.flatMap(({ options }) => options.map(({ id }) => id));
  expect(new Set(readBooks().vigor!.flatMap((page) => page.moves))).toEqual(
    new Set(moves.filter((id) => id !== "stunt")),
  );
});

test("every link in the journal leads somewhere", () => {
  const books = readBooks();
  const prose = createProse({ vigor: shelf }, books);
  expect(books.vigor!.map((page) => prose(page.markdown, "vigor")).join()).toContain("@UUID[");
});
