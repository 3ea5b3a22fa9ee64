import { describe, expect, test } from "vitest";
import { displacedBy, placeNew } from "../../src/core/carry.ts";
import { readValues } from "../../src/core/fields.ts";
import { createBout, createFighter, loadRuleset } from "../../src/core/ruleset.ts";
import { MOVE_ICONS, placesFor } from "../../src/core/sheet-rules.ts";
import { RULESETS, rulesetNamed } from "../../src/rulesets/index.ts";
import { sheetRulesOf } from "../../src/rulesets/sheet-rules.ts";
import { inEnglish, translate } from "../../tools/english.ts";
import { toStats } from "../../tools/packs/catalogue.ts";
import { readCatalogue } from "../../tools/packs/sources.ts";

const catalogue = readCatalogue();

async function sheetOf(id: string, stats) {
  const loaded = await loadRuleset(rulesetNamed(id));
  const fighter = createFighter(loaded, "a", "players", stats);
  const view = loaded.rules.sheet(createBout(loaded, [fighter]), fighter);
  return { ...view, fighter, settings: loaded.settings, options: view.groups.flatMap(({ options }) => options) };
}

test.each(RULESETS.map(({ id }) => id))("%s: every figure and derived pool says where it comes from", async (id) => {
  const rules = await sheetRulesOf({ id });
  for (const fencer of catalogue[id].fencers) {
    const stats = toStats(fencer);
    const { figures, options, fighter, settings } = await sheetOf(id, stats);
    const bare = figures.filter(({ label, rating }) => {
      const repeatsItself = rating?.terms.length && rating.terms.every((term) => term.label.key === label.key);
      return repeatsItself && !translate(`source.${label.key}`);
    });
    expect(bare.map(({ label }) => label.key)).toEqual([]);
    for (const [pool, { total, terms }] of Object.entries(rules.poolRatings?.(stats, settings) ?? {})) {
      expect([total, terms.reduce((sum, { value }) => sum + value, 0)]).toEqual(Array(2).fill(fighter.limits[pool]));
      for (const { label } of terms) expect(inEnglish(label)).not.toBe(label.key);
    }
    for (const option of options) expect(MOVE_ICONS).toHaveProperty(rules.kindOf(option));
    // The shipped fencers carry their gear where the sheet would let them.
    for (const { type, values, carry } of fencer.items)
      expect([...placesFor(rules, type, values), "stowed"]).toContain(carry);
  }
});

describe("gear goes where it belongs", () => {
  const packed = (ruleset: string, id: string, carry = "stowed") => ({
    ...catalogue[ruleset].items.find(({ identifier, type }) => identifier === id && type !== "proficiency"),
    id,
    carry,
  });

  test.each([
    ["tempo", ["dagger", "rapier"], "off main"],
    ["tempo", ["rapier", "dagger", "buckler"], "main off stowed"],
    ["tempo", ["rapier", "sabre"], "main stowed"],
    ["tempo", ["long-sword", "dagger"], "main stowed"],
    ["tempo", ["dagger", "long-sword"], "main stowed"],
    ["tempo", ["mail", "dagger"], "worn main"],
  ])("%s: adding %j gives %s", async (id, added, expected) => {
    const rules = await sheetRulesOf({ id });
    const owned = [];
    for (const item of added.map((one) => packed(id, one))) {
      const places = placeNew(rules, owned, item);
      owned.push(item);
      for (const one of owned) one.carry = places[one.id] ?? one.carry;
    }
    expect(owned.map(({ carry }) => carry).join(" ")).toBe(expected);
  });

  test.each(["energy", "vigor", "phrase"])("%s: a shield takes the off hand, and leaves the armour on", async (id) => {
    const rules = await sheetRulesOf({ id });
    const armour = catalogue[id].items.filter(({ type }) => type === "armor");
    const [suit, shield] = [false, true].map((wanted) =>
      armour.find(({ values }) => rules.isShield(values) === wanted),
    );
    const owned = [packed(id, suit.identifier, "worn")];
    const item = packed(id, shield.identifier);
    expect(placeNew(rules, owned, item)).toEqual({ [item.id]: "off" });
    expect(displacedBy(rules, owned, item, "off")).toEqual([]);
    expect(placesFor(rules, "armor", suit.values)).toEqual(["worn"]);
  });
});

describe("home-made Tempo items", () => {
  const { fields } = rulesetNamed("tempo");
  const made = (type: string, name: string, values: object, carry = "stowed") => ({
    type,
    name,
    identifier: name.toLowerCase(),
    carry,
    values: readValues(fields[type], values),
  });
  const movesWith = async (...items) =>
    (await sheetOf("tempo", toStats({ rank: "star", values: readValues(fields.fencer), items }))).options;
  const find = (options, id: string) => options.find((option) => option.id === id);
  const SWORD = { cut: 3, thrust: 2, parry: 1, dice: 6 };

  test("an empty proficiency means that none is needed, and a missing one is named", async () => {
    const free = await movesWith(made("weapon", "Estoc", SWORD, "main"));
    expect(["cut", "thrust", "parry"].map((id) => find(free, id).rating.total)).toEqual([13, 12, 11]);
    expect(find(free, "parry").refusal).toBeUndefined();
    const { rating } = find(await movesWith(made("weapon", "Estoc", { ...SWORD, proficiency: "x" }, "main")), "thrust");
    expect(rating.total).toBe(10);
    expect(rating.terms.map(({ label, value }) => `${inEnglish(label)} ${value}`)).toEqual([
      "Base attack 10",
      "Estoc 2",
      "No proficiency -2",
    ]);
  });

  test("a move never takes the place of another, whatever it is called", async () => {
    const usual = await movesWith();
    const names = [...usual.map(({ id }) => id), "", "", "Twin", "Twin"];
    const attacks = [...names.map((name, modifier) => ({ name, modifier })), { identifier: "hold" }, {}, {}];
    const options = await movesWith(made("special", "Tricks", { attacks, defences: [{ name: "Twin" }] }));
    expect(new Set(options.map(({ id }) => id)).size).toBe(usual.length + attacks.length + 1);
    expect(options.filter(({ item }) => !item).map(({ id, label }) => [id, label])).toEqual(
      usual.map(({ id, label }) => [id, label]),
    );
    const taught = options.filter(({ item }) => item).slice(0, names.length);
    expect(taught.map(({ rating }) => rating.total - 10)).toEqual(names.map((_, modifier) => modifier));
  });

  test("a move that needs no weapon takes nothing from the sword", async () => {
    const kick = made("special", "Kick", { attacks: [{ name: "Kick", uses: "body" }] });
    const { hint, rating } = find(await movesWith(made("weapon", "Estoc", SWORD, "main"), kick), "kick");
    expect([inEnglish(hint), rating.total]).toEqual(["1d6 crushing", 10]);
  });
});
