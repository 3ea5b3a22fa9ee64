import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { SKILL_LEVELS } from "../../src/core/npc-generator.ts";
import { RANKS } from "../../src/core/actor-stats.ts";
import { readValues } from "../../src/core/fields.ts";
import { createFighter, createBout, loadRuleset } from "../../src/core/ruleset.ts";
import { simulate } from "../../src/core/simulate.ts";
import { missingTraining, toStats } from "../../src/features/roster/draft.ts";
import { freeSquares } from "../../src/features/roster/free-squares.ts";
import { type NpcChoices, quickFencer, stylesIn } from "../../src/features/roster/quick.ts";
import { translate } from "../../tools/english.ts";
import { sized } from "../support/sample-size.ts";
import { CATALOGUES } from "./catalogues.ts";

const BOUTS = 800;
/** An even match would pass this once in forty seeds. */
const CLEARLY = 0.5 + 1.96 * Math.sqrt(0.25 / BOUTS);

describe.each(Object.keys(CATALOGUES))("quick fencers under %s", async (id) => {
  const catalogue = CATALOGUES[id]!;
  const loadedRuleset = await loadRuleset(catalogue.ruleset);
  const styles = stylesIn(catalogue);

  /** The first one's share of the bouts that somebody won, with each listed first in half of them. */
  function share(first: Omit<NpcChoices, "name">, second: Omit<NpcChoices, "name">) {
    const [a, b] = [first, second].map((order, index) =>
      createFighter(loadedRuleset, "ab"[index]!, "ab"[index]!, toStats(quickFencer(catalogue, { name: "", ...order }))),
    );
    const results = [
      [a!, b!],
      [b!, a!],
    ].map(
      (pair, seed) =>
        simulate({ rules: loadedRuleset.rules, start: createBout(loadedRuleset, pair), reopen: true, seed }, BOUTS / 2)
          .wins,
    );
    const won = (team: string) => results[0]![team]! + results[1]![team]!;
    expect(won("a") + won("b")).toBeGreaterThan(1);
    return won("a") / (won("a") + won("b"));
  }

  test.each(styles)("%s is named, valid and trained at every rank and level", (style) => {
    expect(translate(`quick.style.${style}.name`)).toBeTruthy();
    expect(translate(`quick.style.${style}.who`)).toBeTruthy();
    for (const rank of RANKS) {
      for (const skill of SKILL_LEVELS) {
        const draft = quickFencer(catalogue, { name: "Anne", rank, style, skill });
        for (const { type, values } of draft.items)
          expect(readValues(catalogue.ruleset.fields[type], values)).toEqual(values);
        expect(draft.items.find(({ carry }) => carry === "main")?.identifier).toBe(
          catalogue.npcGenerator.styles[style]!.main,
        );
        expect(new Set(draft.items.map(({ type, identifier }) => type + identifier)).size).toBe(draft.items.length);
        expect(missingTraining(catalogue, draft.items)).toEqual([]);
        expect(catalogue.npcGenerator.doubts?.(toStats(draft)) ?? []).toEqual([]);
      }
    }
  });

  test.each(sized(styles.slice(0, 1), styles))("in %s, each skill level beats the one below", (style) => {
    for (const rank of sized<readonly NpcChoices["rank"][]>(["henchman"], RANKS)) {
      for (const [below, skill] of SKILL_LEVELS.slice(1).entries()) {
        const won = share({ rank, style, skill }, { rank, style, skill: SKILL_LEVELS[below]! });
        expect.soft(won, `${skill} ${rank}`).toBeGreaterThan(CLEARLY);
      }
    }
  });

  test.each([
    ["boss", "star"],
    ["star", "henchman"],
    ["henchman", "mook"],
  ] as const)("a %s beats a %s of the same skill", (higher, lower) => {
    const order = { style: styles[0]!, skill: "veteran" } as const;
    expect(share({ ...order, rank: higher }, { ...order, rank: lower })).toBeGreaterThan(CLEARLY);
  });
});

test("Tempo's henchmen get the blade's proficiency, and no style or Special", () => {
  const known = (rank: NpcChoices["rank"]) =>
    quickFencer(CATALOGUES.tempo!, { name: "", rank, style: "rapier-and-cloak", skill: "veteran" }).items.map(
      ({ name }) => name,
    );
  expect(known("henchman")).toEqual(["Rapier", "Cloak", "Rapier proficiency"]);
  expect(known("boss")).toEqual(["Rapier", "Cloak", "Rapier proficiency", "Sword and cloak", "Parry-riposte"]);
});

test("an item that has gone from the armoury is named", () => {
  const order = { name: "", rank: "star", style: "sabre", skill: "novice" } as const;
  expect(() => quickFencer({ ...CATALOGUES.tempo!, available: [] }, order)).toThrow("quick.notInArmoury");
});

describe("squares for newcomers", () => {
  const at = (x: number, y: number, size = 1) => ({ x, y, width: size, height: size });

  test("start beside the fight and out of reach", () => {
    const pair = [at(4, 4), at(5, 4)];
    const squares = freeSquares(at(0, 0, 20), pair, pair, 12);
    expect(squares[0]).toEqual({ x: 8, y: 4 });
    expect(squares.filter(({ x, y }) => x <= 6 && Math.abs(y - 4) <= 1)).toEqual([]);
  });

  test("are on the map, empty and all different, and run out only when the map is full", () => {
    const place = fc.tuple(fc.nat(9), fc.nat(9), fc.integer({ min: 1, max: 3 })).map((parts) => at(...parts));
    const covers = (one: ReturnType<typeof at>, x: number, y: number) =>
      x >= one.x && x < one.x + one.width && y >= one.y && y < one.y + one.height;
    const map = { x: 2, y: 1, width: 7, height: 4 };
    fc.assert(
      fc.property(fc.array(place), fc.nat(4), fc.nat(35), (taken, fighting, count) => {
        const free = Array.from({ length: 100 }, (_, n) => ({ x: n % 10, y: Math.floor(n / 10) })).filter(
          ({ x, y }) => covers(map, x, y) && !taken.some((one) => covers(one, x, y)),
        );
        const squares = freeSquares(map, taken, taken.slice(0, fighting), count);
        expect(free).toEqual(expect.arrayContaining(squares));
        expect(new Set(squares.map(({ x, y }) => `${x} ${y}`)).size).toBe(Math.min(count, free.length));
        expect(squares).toHaveLength(Math.min(count, free.length));
      }),
      { seed: 1 },
    );
  });
});
