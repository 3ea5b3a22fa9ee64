import { expect, test } from "vitest";
import { longFight } from "./long-fight.ts";

const own = (from: string, owner: string, team = "players") => ({ from, team, owners: [owner] });

test.each([
  [
    "tempo",
    1000,
    {
      a: own("fortinbras", "ann"),
      b: own("isabeau", "bob"),
      c: own("gildenstern", "cy", "foes"),
      d: { from: "sergeant" },
    },
  ],
  ["energy", 150, { a: own("armand", "ann"), b: own("violaine", "bob", "foes") }],
])("%s: %i exchanges end the same whatever goes wrong", async (ruleset, exchanges, roles) => {
  const calm = await longFight(ruleset, roles, exchanges);
  const stormy = await longFight(ruleset, roles, exchanges, 2027);
  expect(stormy.state).toEqual(calm.state);
  expect(stormy.counts.failed).toBe(calm.counts.writes);
  for (const count of Object.values(stormy.counts)) expect(count).toBeGreaterThan(exchanges / 100);
});
