import { createBout, createFighter, loadRuleset, type Policy, type Ruleset } from "../../src/core/ruleset.ts";
import { simulate } from "../../src/core/simulate.ts";
import { packedFencer } from "../packs/catalogue.ts";
import { readShelf } from "../packs/sources.ts";
import { check, type Results, rounded, type Row } from "./report.ts";

/** Two teams of packed fencers, and the policy that each plays by: `plain` unless given. */
export interface Matchup {
  readonly players: readonly string[];
  /** Copies of the players, unless given. */
  readonly foes?: readonly string[];
  readonly ours?: Policy;
  readonly theirs?: Policy;
}

export type WinRate = (matchup: Matchup, bouts: number) => number;

/** Measures the share of seeded bouts that the players win, a draw counting as half. */
export async function winRateIn(ruleset: Ruleset, seed: number): Promise<WinRate> {
  const loaded = await loadRuleset(ruleset);
  const shelf = readShelf(ruleset);
  const { plain } = loaded.rules.policies;
  return ({ players, foes = players, ours = plain, theirs = plain }, bouts) => {
    const fighters = Object.entries({ players, foes }).flatMap(([team, names]) =>
      names.map((name, index) => createFighter(loaded, team + index, team, packedFencer(shelf, name))),
    );
    const rules = { ...loaded.rules, policies: { plain: theirs, master: ours } };
    const start = createBout(loaded, fighters);
    const { wins, draws } = simulate({ rules, start, policies: { players: "master" }, reopen: true, seed }, bouts);
    return wins.players! + draws / 2;
  };
}

/** The players' win rate must be above `above`, or else `within` this much of a half. */
export type Claim = Matchup & { readonly title: string } & ({ readonly above: number } | { readonly within: number });

/** Measures each claim over this many bouts, and fails the run for any that does not hold. */
export async function checkWinRates(
  ruleset: Ruleset,
  seed: number,
  bouts: number,
  claims: readonly Claim[],
): Promise<Results> {
  const winRate = await winRateIn(ruleset, seed);
  const rates: Record<string, number> = {};
  const rows = claims.map((claim): Row => {
    const rate = winRate(claim, bouts);
    const [holds, target] =
      "above" in claim
        ? [rate > claim.above, `over ${rounded(100 * claim.above)}%`]
        : [Math.abs(rate - 0.5) < claim.within, `50% ± ${rounded(100 * claim.within)}`];
    const measure = `${ruleset.id}: ${claim.title}`;
    check(holds, `${measure} wins ${target}`);
    rates[claim.title] = rounded(rate);
    return [measure, `${(100 * rate).toFixed(1)}%`, target];
  });
  return { figures: { [`${ruleset.id}WinRates`]: rates }, rows };
}
