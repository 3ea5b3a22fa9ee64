import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readPages } from "../../../tools/packs/books.ts";

const wordsIn = (language) => JSON.parse(readFileSync(`lang/${language}/court.json`, "utf8")).TEMPO.court;

test("every move is explained on exactly one page", () => {
  const explained = readPages("packs/court/rules").flatMap(({ moves }) => moves);
  expect(explained.sort()).toEqual(Object.keys(wordsIn("en").move).sort());
});
