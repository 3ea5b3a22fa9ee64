import * as v from "valibot";
import { TERMS_FIELDS } from "../features/duel/terms.ts";
import type { Result } from "../features/tournament/bracket.ts";
import type { Competitor, Tournament } from "../features/tournament/tournament.ts";
import { maybe, number, rulesetId, string } from "./common.ts";
import { type Reading, readJson, recordOf, shape, valuesOf } from "./read.ts";

const result = shape<Result>({
  winner: v.nullable(number),
  how: v.picklist(["duel", "quick", "named"]),
  round: maybe(number),
  touches: maybe(v.array(number)),
});

function namesOnlyEntrants({ draw, bouts, entrants }: Tournament): boolean {
  const named = [...draw, ...Object.values(bouts).map((bout) => bout.result?.winner ?? null)];
  return Number.isInteger(Math.log2(draw.length)) && named.every((index) => index === null || index in entrants);
}

const TournamentSchema = v.pipe(
  shape<Tournament>({
    format: number,
    name: string,
    ruleset: rulesetId,
    terms: valuesOf(TERMS_FIELDS),
    entrants: v.array(shape<Competitor>({ actor: string, name: string })),
    announcement: maybe(string),
    draw: v.array(v.nullable(number)),
    bouts: recordOf(shape<Tournament["bouts"][number]>({ combat: maybe(string), result: maybe(result) })),
  }),
  v.check(namesOnlyEntrants),
);

export function readTournament(stored: unknown): Reading<Tournament> {
  return readJson(TournamentSchema, stored);
}
