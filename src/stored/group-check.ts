import * as v from "valibot";
import { type Check, DIFFICULTIES, type Difficulty } from "../core/checks.ts";
import type { GroupCheck, Rolled, Roller } from "../features/checks/group-check.ts";
import { participant, roll, text } from "./card.ts";
import { boolean, maybe, number, rulesetId, string } from "./common.ts";
import { type Reading, readJson, shape } from "./read.ts";

const check = shape<Check>({
  attribute: string,
  skill: maybe(string),
  name: maybe(string),
  key: maybe(string),
  difficulty: maybe(v.picklist(Object.keys(DIFFICULTIES) as Difficulty[])),
  modifier: maybe(number),
});

const rolls = v.array(shape<Rolled>({ event: roll, rank: number }));

const GroupCheckSchema = v.pipe(
  shape<GroupCheck>({
    format: number,
    ruleset: rulesetId,
    label: text,
    about: string,
    blind: boolean,
    rollers: v.array(shape<Roller>({ ...participant, uuid: string, check, rolls })),
    wins: maybe(number),
  }),
  v.check(({ wins, rollers }) => wins === undefined || rollers.length === 2),
);

export function readGroupCheck(stored: unknown): Reading<GroupCheck> {
  return readJson(GroupCheckSchema, stored);
}
