import { expect, test } from "vitest";
import { inEnglish } from "../../../tools/english.ts";
import { given } from "../../support/bouts.ts";
import { at, bout, duel, setUpPhrase, points, rules, sheet, skill } from "./setup.ts";

const rated = (values, id) => {
  const { pierre, rating } = duel(values);
  return rating(pierre, id);
};
const damage = (values, id) => {
  const { pierre, move } = duel(values);
  return inEnglish(move(pierre, id).hint);
};

test.each([
  ["fleche", [0, 0.5, 1, 1.5, 2, 8], [12, 13, 14, 14, 15, 15]],
  ["lunge", [0, 0.5, 1, 4], [13, 14, 15, 15]],
  ["feint", [0, 0.5, 1, 2, 3, 4, 6, 8], [15, 15, 16, 17, 17, 18, 19, 19]],
  ["beat", [0, 1, 2, 4, 6, 20], [11, 12, 13, 14, 15, 15]],
  ["riposte", [0, 6, 8], [11, 15, 15]],
  ["stop-hit", [0, 6, 8], [11, 15, 15]],
  ["circle-parry", [0, 0.5, 1, 2, 4, 20], [12, 12, 13, 14, 14, 14]],
])("points raise %s from its default to its cap", (id, spent, levels) => {
  expect(spent.map((paid) => rated({ knows: [points(id, paid)] }, id))).toEqual(levels);
});

test("a combination needs its item and all 4 points", () => {
  const { pierre, peter, move } = duel({ knows: [points("graze", 3.5), "beat-attack"] });
  expect(inEnglish(move(pierre, "graze").refusal)).toBe("The combination needs 4 points.");
  expect(move(pierre, "beat-attack").refusal).toBeUndefined();
  expect(move(peter, "beat-attack")).toBeUndefined();
});

test.each([
  [{ strength: 5 }, "thrust", "1d6-4 impaling"],
  [{ strength: 13 }, "thrust", "1d6+1 impaling"],
  [{ strength: 19 }, "thrust", "1d6+1 impaling"],
  [{ strength: 19, main: "sabre" }, "thrust", "1d6+2 impaling"],
  [{ strength: 13, main: "sabre" }, "cut", "2d6-1 cutting"],
  [{ strength: 25, main: "sabre" }, "cut", "3d6+2 cutting"],
  [{ strength: 17, main: "dagger" }, "thrust", "1d6 impaling"],
  [{ strength: 12, off: "main-gauche" }, "off-cut", "1d6-1 cutting"],
  [{ strength: 12, main: "flail" }, "swing", "1d6+3 crushing"],
])("%o deals with %s %s", (values, id, expected) => {
  expect(damage(values, id)).toBe(expected);
});

test.each([
  ["a fencing parry is two thirds of skill, rounded down", { fencing: 16 }, "parry", 10],
  ["a light load and a buckler keep it", { load: 1, off: "buckler" }, "parry", 11],
  ["a small shield keeps it", { off: "small-shield" }, "parry", 12],
  ["a medium shield makes it ordinary", { off: "medium-shield" }, "parry", 10],
  ["so does a medium load", { load: 2 }, "parry", 7],
  ["a knife parries at half skill less 1", { main: "dagger", knows: [skill("knife", 14)] }, "parry", 6],
  [
    "a main-gauche parries with no off-hand penalty",
    { off: "main-gauche", knows: [skill("main-gauche", 15)] },
    "off-parry",
    10,
  ],
  ["but attacks at -4", { off: "main-gauche", knows: [skill("main-gauche", 15)] }, "off-thrust", 11],
  [
    "which training buys off",
    { off: "main-gauche", knows: [skill("main-gauche", 15), points("off-hand", 6)] },
    "off-thrust",
    15,
  ],
  ["a block is half of Shield skill", { off: "buckler", knows: [skill("shield", 13)] }, "block", 7],
  ["dodge is Move, less the load", { load: 2 }, "dodge", 4],
  ["Combat Reflexes and armour add to it", { worn: "heavy-leather", knows: ["combat-reflexes"] }, "dodge", 9],
  ["mail gives PD 1 against a point", { worn: "mail" }, "dodge", 7],
  ["an unlearned weapon is at DX-5", { main: "broadsword" }, "thrust", 9],
  ["a weak arm loses skill", { main: "sabre", strength: 5 }, "cut", 13],
])("%s", (_title, values, id, expected) => {
  expect(rated(values, id)).toBe(expected);
});

test("Move sets the order, then Basic Speed, then a die", () => {
  const order = (sheets, rolls = []) =>
    bout(sheets, { rolls })
      .fighters.map(({ id }) => id)
      .join("");
  expect(order({ a: sheet({ dexterity: 16, load: 1 }), b: sheet(), c: sheet({ dexterity: 14 }) })).toBe("cba");
  expect(order({ a: sheet(), b: sheet() }, [1])).toBe("ba");
  expect(order({ a: sheet(), b: sheet() }, [2])).toBe("ab");
});

test("the GM's tables change the figures, and a deleted row keeps ours", async () => {
  const house = await setUpPhrase({ manoeuvres: [{ manoeuvre: "beat", start: -1 }], locations: [], damage: [] });
  const { pierre, peter, rating, play } = house.duel();
  expect([rating(pierre, "beat"), rating(pierre, "lunge")]).toEqual([14, 13]);
  play(at("thrust"), 10, "take-it", 2);
  expect(peter.pools.hp).toBe(7);
});

test("a lunge practised alone rolls its damage and spends nothing", () => {
  const { bout: fight, pierre, move } = duel();
  const card = given(fight, [13, 4], (table) =>
    rules.practise(fight, pierre, { option: move(pierre, "lunge") }, table),
  );
  expect(card.events.at(-1)).toMatchObject({ total: 4, rating: { total: 1 } });
  expect(pierre.state).toMatchObject({ actions: 0, lunged: false });
});
