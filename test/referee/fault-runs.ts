import { isDeepStrictEqual } from "node:util";
import { longFight } from "./long-fight.ts";

const own = (from: string, owner: string, team = "players") => ({ from, team, owners: [owner] });

const ROLES = {
  tempo: {
    a: own("fortinbras", "ann"),
    b: own("isabeau", "bob"),
    c: own("gildenstern", "cy", "foes"),
    d: { from: "sergeant" },
  },
  energy: { a: own("armand", "ann"), b: own("violaine", "bob", "foes") },
};

/** The same fight undisturbed, and with everything going wrong. */
export async function calmAndStormy(ruleset: keyof typeof ROLES, exchanges: number) {
  const calm = await longFight(ruleset, ROLES[ruleset], exchanges);
  const stormy = await longFight(ruleset, ROLES[ruleset], exchanges, 2027);
  return { calm, stormy, alike: isDeepStrictEqual(stormy.state, calm.state) };
}
