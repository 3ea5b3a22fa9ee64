import { describe, expect, test } from "vitest";
import { PolicyTable } from "../../src/core/policy-table.ts";
import { seeded } from "../../src/core/random.ts";
import { createFighter, isOver, createBout, loadRuleset, victorOf } from "../../src/core/ruleset.ts";
import { duelStateOf } from "../../src/features/duel/state.ts";
import { underTerms } from "../../src/features/duel/under-terms.ts";
import { RULESETS } from "../../src/rulesets/index.ts";
import { packedFencer } from "../../tools/packs/catalogue.ts";
import { readShelf } from "../../tools/packs/sources.ts";
import { sized } from "../support/sample-size.ts";

describe.each(RULESETS)("under $id", async (ruleset) => {
  const plain = await loadRuleset(ruleset);
  const shelf = readShelf(ruleset);

  /** Each fighter's id is their team's too. */
  function duels(terms, count = sized(50, 150)) {
    const loadedRuleset = underTerms(plain, { touches: 0, ...terms });
    const { rules } = loadedRuleset;
    return Array.from({ length: count }, (_, seed) => {
      const fighters = ruleset.samples.map((id) => createFighter(loadedRuleset, id, id, packedFencer(shelf, id)));
      const bout = createBout(loadedRuleset, fighters);
      const steps: any[][] = [];
      const table = Object.assign(new PolicyTable(bout, () => rules.policies.plain, seeded(seed)), {
        land: (blow) => steps.at(-1)!.push(blow),
      });
      rules.open(bout, table);
      while (!isOver(rules, bout)) {
        steps.push([]);
        rules.step(bout, table);
      }
      return { bout, steps, victor: victorOf(rules, bout) };
    });
  }

  test("first blood ends it at once, and a touch does not", () => {
    for (const { steps, victor } of duels({ terms: "first-blood" })) {
      expect(
        steps
          .slice(0, -1)
          .flat()
          .filter(({ blood }) => blood),
      ).toEqual([]);
      const drew = [
        ...new Set(
          steps
            .at(-1)!
            .filter(({ blood }) => blood)
            .map(({ by }) => by),
        ),
      ];
      expect(drew.length).toBeGreaterThan(0);
      expect(victor).toBe(drew.length === 1 ? drew[0] : undefined);
    }
  });

  test("a competition goes to whoever first leads with three touches", () => {
    for (const { bout, steps, victor } of duels({ terms: "competition", touches: 3 })) {
      const touches = (side) => steps.flat().filter(({ by }) => by === side).length;
      const loser = ruleset.samples.find((id) => id !== victor);
      expect(touches(victor)).toBe(Math.max(3, touches(loser) + 1));
      expect(duelStateOf(bout).touches[victor!]).toBe(touches(victor));
    }
  });

  test("a duel to the death goes on until someone is down", () => {
    for (const { bout } of duels({ terms: "death" }, 30)) expect(bout.fighters.some(plain.rules.isDown)).toBe(true);
  });
});
