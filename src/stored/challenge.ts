import * as v from "valibot";
import { type Challenge, CHALLENGE_FIELDS, type Party, SIDES } from "../features/duel/challenge.ts";
import { maybe, number, rulesetId, string } from "./common.ts";
import { type Reading, readJson, shape, valuesOf } from "./read.ts";

const party = shape<Party>({ uuid: string, name: string });
const side = v.picklist(SIDES);

const ChallengeSchema = shape<Challenge>({
  format: number,
  state: v.picklist(["open", "accepted", "declined", "withdrawn"]),
  ruleset: rulesetId,
  values: valuesOf(CHALLENGE_FIELDS),
  parties: v.tuple([party, party]),
  seconds: v.tuple([v.nullable(party), v.nullable(party)]),
  stoodIn: v.array(side),
  judge: v.nullable(party),
  blade: maybe(string),
  bladeKey: maybe(string),
  withdrawer: maybe(side),
});

export function readChallenge(stored: unknown): Reading<Challenge> {
  return readJson(ChallengeSchema, stored);
}
