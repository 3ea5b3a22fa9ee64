import fc from "fast-check";
import { expect, test } from "vitest";
import { excerpt, searcher, wordsOf } from "../../src/features/lookup/search.ts";

const search = searcher([
  { name: "Holds", text: "A riposte may disarm." },
  { name: "Ripostes", text: "" },
  { name: "Parry-riposte", text: "Parry, then strike." },
  { name: "Crowds", text: "A riposte, and another riposte." },
  { name: "Riposte", text: "" },
  { name: "Maître Aubrac", text: "A master’s armour." },
]);
const found = (query: string) => search(wordsOf(query)).map(({ name }) => name);
const shown = (text: string, query: string) =>
  excerpt(text, wordsOf(query))
    .map((run) => (run.marked ? `[${run.text}]` : run.text))
    .join("");

test("names come before mentions, and many mentions before few", () => {
  expect(found("riposte")).toEqual(["Riposte", "Ripostes", "Parry-riposte", "Crowds", "Holds"]);
});

test("every word must be there, whatever its case, accents or hyphens", () => {
  expect(found("STRIKE parry")).toEqual(["Parry-riposte"]);
  expect(found("parry riposte")).toEqual(["Parry-riposte"]);
  expect(found("maitre master's")).toEqual(["Maître Aubrac"]);
  expect(found("mai\u0302tre")).toEqual(["Maître Aubrac"]);
  expect(found("riposte armour")).toEqual([]);
  expect(found(".*")).toEqual([]);
  expect(found("  ")).toHaveLength(6);
});

test("in a text, only the start of a word counts", () => {
  expect(found("arm")).toEqual(["Maître Aubrac"]);
});

test("an excerpt starts near the first word found, and marks the words as they are written", () => {
  expect(shown("Doña Inés parries.", "ines par")).toBe("Doña [Inés] [par]ries.");
  expect(shown(`${"far ".repeat(99)}Flèche ${"off ".repeat(99)}`, "fleche")).toMatch(/^… (far )+\[Flèche\]( off)+ …$/);
});

test("a short text is shown whole, whatever is sought", () => {
  const text = fc.string({ unit: "grapheme", maxLength: 12 });
  fc.assert(
    fc.property(text, text, text, (before, query, after) => {
      const whole = `${before} ${query}${after}`;
      fc.pre(whole.length <= 100);
      const runs = excerpt(whole, wordsOf(query));
      expect(runs.map((run) => run.text).join("")).toBe(whole);
    }),
    { seed: 8 },
  );
});
