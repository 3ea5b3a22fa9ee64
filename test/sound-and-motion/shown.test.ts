import { expect, test } from "vitest";
import { say } from "../../src/core/text.ts";
import { stockAnimationFor } from "../../src/features/sound-and-motion/animation-names.ts";
import { beatsOf } from "../../src/features/sound-and-motion/beats.ts";
import { attacksShown as shownWith } from "../../src/features/sound-and-motion/shown.ts";
import { ONLOOKER } from "../../src/referee/visibility.ts";

const commit = (...entries): any => ({
  outbox: { cards: entries.map((one) => ({ entry: { ...one, state: "done" } })) },
  resolved: entries.map(({ log }) => log),
});
const attacksShown = (viewer, one, isDown = true) => shownWith(viewer, commit(one), () => isDown);
const GM = { id: "gm", isGM: true };
const ANN = { id: "ann", isGM: false };
const line = (by, target, outcome, more = {}, told = {}) => ({
  type: "line",
  tone: "outcome",
  text: say("any"),
  attack: { by, target, item: null, move: "cut", stroke: "cut", outcome, ...more },
  ...told,
});
const entry = (events, amounts = [], foe = {}): any => ({
  events,
  participants: {
    hero: { name: "Hero", owners: ["ann"], hidden: false, rollVisibility: "public" },
    foe: { name: "Foe", owners: [], hidden: false, rollVisibility: "public", ...foe },
  },
  log: { blows: amounts.map((amount) => ({ by: "foe", target: "hero", amount })) },
});
const hit = () => line("foe", "hero", "hit");

test("only a parry or a block rings, and each hit has its own damage", () => {
  const stopped = (guard) => line("foe", "hero", "stopped", { guard });
  const events = [stopped(undefined), stopped("block"), stopped("dodge"), line("foe", "hero", "missed"), hit(), hit()];
  expect(attacksShown(ANN, entry(events, [3, 4, 5])).map(({ sound, damage }) => `${sound} ${damage}`)).toEqual([
    "steel 0",
    "steel 0",
    "miss 0",
    "miss 0",
    "hit 3",
    "hit 9",
  ]);
});

test("a final blow is a fall only if its target is down, and a blunted one costs nothing", () => {
  const last = entry([hit(), line("foe", "hero", "hit", { blunted: true }, { moment: "finalBlow" })], [3, 4]);
  expect(attacksShown(ANN, last)).toMatchObject([
    { fells: false, damage: 3 },
    { fells: true, damage: 0 },
  ]);
  expect(attacksShown(ANN, last, false)).toMatchObject([{ fells: false }, { fells: false }]);
});

test("each exchange has its own blows, and one that does no damage shows what it cost", () => {
  const drain = { ...entry([hit()]), log: { blows: [{ by: "foe", target: "hero", amount: 2, damage: 0 }] } };
  const shown = shownWith(ANN, commit(entry([hit()], [5]), entry([hit()]), drain), () => false);
  expect(shown.map(({ damage }) => damage)).toEqual([5, 0, 2]);
});

test("hidden fighters, whispers and private damage are kept from those who may not know", () => {
  const damageSeen = (one) =>
    [GM, ANN, ONLOOKER].map((viewer) => attacksShown(viewer, one).map(({ damage }) => damage));
  expect(damageSeen(entry([hit()], [7]))).toEqual([[7], [7], [7]]);
  expect(damageSeen(entry([hit()], [7], { rollVisibility: "private" }))).toEqual([[7], [7], [0]]);
  expect(damageSeen(entry([hit()], [7], { hidden: true }))).toEqual([[7], [], []]);
  expect(damageSeen(entry([line("foe", "hero", "hit", {}, { only: [] })], [7]))).toEqual([[7], [], []]);
});

test("a few attacks get a beat each, and two hundred get six, with all their damage", () => {
  const crowd = (size) =>
    attacksShown(
      ANN,
      entry(
        Array.from({ length: size }, hit),
        Array.from({ length: size }, () => 2),
      ),
    );
  expect([0, 1, 3, 6, 7].map((size) => beatsOf(crowd(size), () => true).length)).toEqual([0, 1, 3, 6, 4]);
  const beats = beatsOf(crowd(200), () => true);
  expect(beats.map(({ drawn }) => drawn.length)).toEqual([6, 6, 6, 6, 6, 6]);
  expect(beats.reduce((sum, { damage }) => sum + damage.get("hero")!, 0)).toBe(400);
});

test("nothing drawn points at a token that is out of sight", () => {
  const drawnWith = (inView) => beatsOf(attacksShown(ANN, entry([hit()], [7])), (id) => id === inView)[0];
  expect(drawnWith("hero")).toMatchObject({ drawn: [], damage: new Map([["hero", 7]]) });
  expect(drawnWith("foe")).toMatchObject({ drawn: [], damage: new Map() });
});

test("each weapon has a stock animation", () => {
  const weapons = ["sabre", "main-gauche", "cudgel", "pistol", "bow", "poleaxe", "smallsword", undefined];
  expect(weapons.map(stockAnimationFor).join()).toBe("sword,dagger,mace,crossbow,bow,greataxe,rapier,unarmed strike");
});
