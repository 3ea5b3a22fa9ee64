import fc from "fast-check";
import { expect, test } from "vitest";
import { Search } from "../../src/features/lookup/search.ts";

const english = new Search(
  [
    { name: "Holds", text: "A riposte may disarm." },
    { name: "Ripostes", text: "" },
    { name: "Parry-riposte", text: "Parry, then strike." },
    { name: "Crowds", text: "A riposte, and another riposte." },
    { name: "Riposte", text: "" },
    { name: "Maître Aubrac", text: "A master’s teaching." },
    { name: "Mail", keywords: ["Armour"], text: "" },
    { name: "Broadsword", text: "" },
    { name: "Long-sword", text: "" },
    { name: "Sabre", text: "" },
    { name: "Defences", text: "Void is a dodge." },
  ],
  "en",
);
const found = (query: string, search = english) => search.find(query).map(({ entry }) => entry.name);

function shown(text: string, query: string) {
  const search = new Search([{ name: "Name", text }], "en");
  const runs = search.excerpt(search.find(query)[0]!);
  return runs.map((run) => (run.marked ? `[${run.text}]` : run.text)).join("");
}

test("names come before mentions, and many mentions before few", () => {
  expect(found("riposte")).toEqual(["Riposte", "Ripostes", "Parry-riposte", "Crowds", "Holds"]);
});

test.each([
  ["armour", ["Mail"]],
  ["armor", ["Mail"]],
  ["arm", ["Mail"]],
  ["swords", ["Long-sword", "Broadsword"]],
  ["longsword", ["Long-sword"]],
  ["broad sword", ["Broadsword"]],
  ["saber", ["Sabre"]],
  ["sabbre", ["Sabre"]],
  ["void?", ["Defences"]],
  ["defense", ["Defences"]],
  ["STRIKE parries", ["Parry-riposte"]],
  ["maitre master's", ["Maître Aubrac"]],
  ["mai\u0302tre", ["Maître Aubrac"]],
  ["a mail of armour", ["Mail"]],
  ["riposte armour", []],
  [".*", []],
])("%s finds %j", (query, names) => {
  expect(found(query)).toEqual(names);
});

test("an empty query finds everything", () => {
  expect(found("  ")).toHaveLength(11);
});

test.each(["épées", "epees", "EPEE", "manœuvres", "manoeuvre", "d'estoc"])("in French, %s finds the sword", (query) => {
  const entries = [
    { name: "Épée large", text: "Une manœuvre d’estoc." },
    { name: "Cape", text: "" },
  ];
  expect(found(query, new Search(entries, "fr"))).toEqual(["Épée large"]);
});

test("an excerpt starts near the first word found, and marks the words as they are written", () => {
  expect(shown("Doña Inés parries.", "ines parry")).toBe("Doña [Inés] [parries].");
  expect(shown(`${"far ".repeat(99)}Flèche ${"off ".repeat(99)}`, "fleche")).toMatch(/^… (far )+\[Flèche\]( off)+ …$/);
});

test("a short text is shown whole, whatever is sought", () => {
  const text = fc.string({ unit: "grapheme", maxLength: 12 });
  fc.assert(
    fc.property(text, text, text, (before, query, after) => {
      const whole = `${before} ${query}${after}`;
      fc.pre(whole.length <= 100);
      const search = new Search([{ name: "Name", text: whole }], "en");
      const [hit] = [...search.find(query), ...search.find("")];
      expect(search.excerpt(hit!).reduce((all, run) => all + run.text, "")).toBe(whole);
    }),
    { seed: 8 },
  );
});
