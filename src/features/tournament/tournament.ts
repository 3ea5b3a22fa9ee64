import type { DuelState } from "../duel/state.ts";
import { isBlunted, type Terms } from "../duel/terms.ts";
import type { Ending } from "../../referee/card.ts";
import { book, type Bracket, pairIn, type Result } from "./bracket.ts";

export interface Competitor {
  /** The id of an actor in the world. */
  readonly actor: string;
  /** As it was at the draw, in case the actor is deleted. */
  readonly name: string;
}

export interface Tournament extends Bracket {
  readonly format: number;
  readonly name: string;
  readonly ruleset: string;
  readonly terms: Terms;
  readonly entrants: readonly Competitor[];
  /** The id of the chat message that names the champion. */
  readonly announcement?: string;
}

interface Fought {
  /** In the pair's order. */
  readonly teams: readonly (string | undefined)[];
  readonly victor?: string;
  readonly round: number;
  readonly duel?: DuelState;
}

export function resultOf(terms: Terms, pair: readonly number[], how: Result["how"], fought: Fought): Result {
  const { teams, victor, round, duel } = fought;
  const winner = victor === undefined ? null : (pair[teams.indexOf(victor)] ?? null);
  const touches = isBlunted(terms) ? teams.map((team) => duel?.touches[team ?? ""] ?? 0) : undefined;
  return { winner, how, round, touches };
}

/** Books the result of each duel that has ended. It gives the same tournament back if none has. */
export function withEndings(given: Tournament, endingOf: (combat: string) => Ending | undefined): Tournament {
  return Object.entries(given.bouts).reduce((tournament, [number, { combat }]) => {
    const ending = combat === undefined ? undefined : endingOf(combat);
    if (!ending?.agreement) return tournament;
    const bout = Number(number);
    const duellists = ending.agreement.duellists.map((id) => ending.fighters.find((fighter) => fighter.id === id));
    // The judge may find for someone who has died, but the dead go no further.
    const victor = duellists.some((one) => one?.dead && one.team === ending.victor) ? undefined : ending.victor;
    const teams = duellists.map((one) => one?.team);
    const result = resultOf(tournament.terms, pairIn(tournament, bout)!, "duel", { ...ending, teams, victor });
    return book(tournament, bout, { result });
  }, given);
}
