import { type CheckRules, rollingUnder } from "../../core/checks.ts";
import { rate } from "../../core/rating.ts";
import { type Attribute, ATTRIBUTES } from "../../core/skill.ts";
import { say } from "../../core/text.ts";
import { highestSuccessOf } from "./d20.ts";
import { spendsFate } from "./rolls.ts";
import type { Tempo } from "./types.ts";

export const CHECKS: CheckRules<Tempo> = {
  ...rollingUnder(highestSuccessOf),
  attributes: ATTRIBUTES,
  standIns: {
    physique: "physique",
    agility: "agility",
    reflexes: "reflexes",
    intelligence: "intelligence",
    will: "will",
  },
  statsOf: ({ profile }) => profile.fencer,
  rate: ({ profile }, name) => rate(say(`tempo.field.${name}`), profile.fencer.values[name as Attribute]),
  retries: (table, fighter) => spendsFate(table, fighter, false),
};
