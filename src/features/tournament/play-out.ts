import { FOES, PLAYERS } from "../../core/bout.ts";
import type { ActorStats } from "../../core/actor-stats.ts";
import { PolicyTable } from "../../core/policy-table.ts";
import type { Random } from "../../core/random.ts";
import {
  createFighter,
  createBout,
  isDead,
  type PolicyName,
  type LoadedRuleset,
  victorOf,
} from "../../core/ruleset.ts";
import { fightToEnd } from "../../core/simulate.ts";
import { duelStateOf } from "../duel/state.ts";
import type { Terms } from "../duel/terms.ts";
import { underTerms } from "../duel/under-terms.ts";
import type { Result } from "./bracket.ts";
import { resultOf } from "./tournament.ts";

/** A drawn bout is fought again at once. Two who cannot hurt each other are left for the GM to part. */
const MOST_TRIES = 5;
const MOST_ROUNDS = 200;

const TEAMS = [PLAYERS, FOES];

export interface Player {
  /** Their index in the tournament. */
  readonly entrant: number;
  readonly fencer: ActorStats;
  /** As their sheet has them now. */
  readonly pools: Readonly<Record<string, number>>;
  readonly policy: PolicyName;
}

function fightOnce(loadedRuleset: LoadedRuleset, terms: Terms, players: readonly Player[], random: Random): Result {
  const { rules } = loadedRuleset;
  // The first team wins ties under some rules, so a coin gives it out.
  const teams = random() < 0.5 ? TEAMS : TEAMS.toReversed();
  const playerOn = (team: string): Player => players[teams.indexOf(team)]!;
  const fighters = TEAMS.map((team) => ({
    ...createFighter(loadedRuleset, team, team, playerOn(team).fencer),
    pools: { ...playerOn(team).pools },
  }));
  const bout = createBout(loadedRuleset, fighters);
  const table = new PolicyTable(
    bout,
    ({ team }) => rules.policies[playerOn(team).policy] ?? rules.policies.plain,
    random,
  );
  rules.open(bout, table);
  const round = fightToEnd(rules, bout, table, MOST_ROUNDS).lastRound;
  const pair = players.map(({ entrant }) => entrant);
  const victor = bout.fighters.find((one) => one.team === victorOf(rules, bout) && !isDead(rules, one))?.team;
  return resultOf(terms, pair, "quick", { teams, victor, round, duel: duelStateOf(bout) });
}

/** Fights a bout by the full rules, on copies. */
export function playOut(given: LoadedRuleset, terms: Terms, players: readonly Player[], random: Random): Result {
  const loadedRuleset = underTerms(given, terms);
  for (let tries = 1; ; tries++) {
    const result = fightOnce(loadedRuleset, terms, players, random);
    if (result.winner !== null || tries === MOST_TRIES) return result;
  }
}

export function isDownAlready(loadedRuleset: LoadedRuleset, { fencer, pools }: Player): boolean {
  return loadedRuleset.rules.isDown({ ...createFighter(loadedRuleset, "", "", fencer), pools: { ...pools } });
}
