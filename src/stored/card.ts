import type { Ruling } from "../core/rulings.ts";
import { DEPARTURES, type Provocation } from "../referee/ledger.ts";
import * as v from "valibot";
import { type ActorStats, CARRIES, RANKS } from "../core/actor-stats.ts";
import type { Dice } from "../core/dice.ts";
import type { Sum, SumStep } from "../core/damage-sum.ts";
import { type AttackMade, GUARDS, type LineEvent, MOMENTS, OUTCOMES, type RollEvent, STROKES } from "../core/events.ts";
import type { Values } from "../core/fields.ts";
import type { Rating, Term } from "../core/rating.ts";
import { ATTRIBUTES, type Skill } from "../core/skill.ts";
import type { Text } from "../core/text.ts";
import type { Card, Ending, Entry, Participant } from "../referee/card.ts";
import type { BoutBefore, ExchangeLog, FighterBefore, Situation } from "../referee/fighters-before.ts";
import { migrated } from "../referee/migrate.ts";
import { inflated } from "../referee/packed.ts";
import { board, gearChanges } from "./board.ts";
import {
  boolean,
  gear,
  maybe,
  number,
  numbers,
  place,
  reply,
  rollVisibility,
  rulesetId,
  string,
  strings,
} from "./common.ts";
import { agreement, duelState } from "./duel.ts";
import { effect } from "./effect.ts";
import { anyObject, type Reading, readJson, recordOf, type Schema, shape } from "./read.ts";

export const text: Schema<Text> = shape<Text>({
  key: maybe(string),
  args: maybe(recordOf(v.union([string, number, v.lazy(() => text)]))),
  raw: maybe(string),
  fighter: maybe(string),
});

const term = { label: text, value: number, effect: maybe(v.literal(true)) };

export const attack = shape<AttackMade>({
  by: string,
  target: string,
  item: v.nullable(string),
  move: string,
  outcome: v.picklist(OUTCOMES),
  stroke: v.picklist(STROKES),
  guard: maybe(v.picklist(GUARDS)),
  close: maybe(boolean),
  harmless: maybe(boolean),
  blunted: maybe(boolean),
});

const sum = shape<Sum>({
  by: string,
  unrolled: maybe(v.literal(true)),
  steps: v.array(shape<SumStep>({ ...term, times: maybe(v.literal(true)) })),
  total: number,
});

export const line = shape<LineEvent>({
  type: v.literal("line"),
  tone: v.picklist(["title", "note", "outcome", "sum"]),
  text,
  sum: maybe(sum),
  attack: maybe(attack),
  moment: maybe(v.picklist(MOMENTS)),
  why: maybe(text),
  beats: maybe(boolean),
  only: maybe(strings),
});

export const roll = shape<RollEvent>({
  type: v.literal("roll"),
  fighter: string,
  label: text,
  dice: shape<Dice>({ count: number, sides: number, secret: maybe(boolean) }),
  total: number,
  test: v.picklist(["under", "plus"]),
  rating: maybe(shape<Rating>({ total: number, terms: v.array(shape<Term>(term)) })),
  needs: maybe(number),
  setBy: maybe(string),
  attack: maybe(attack),
  verdict: maybe(text),
  success: maybe(boolean),
  forTeam: maybe(boolean),
  against: maybe(string),
  only: maybe(strings),
});

export const participant = { name: string, owners: strings, hidden: boolean, rollVisibility };
const items = v.array(gear);

export const actorStats = shape<ActorStats>({
  effects: maybe(v.array(effect)),
  rank: v.picklist(RANKS),
  values: anyObject(),
  weapon: items,
  armor: items,
  proficiency: items,
  special: items,
  skills: maybe(
    v.array(
      shape<Skill>({
        identifier: string,
        name: string,
        key: maybe(string),
        attribute: v.picklist(ATTRIBUTES),
        bonus: number,
      }),
    ),
  ),
});

const fighterBefore = shape<FighterBefore>({
  effects: maybe(v.array(effect)),
  team: string,
  pools: numbers,
  inUse: recordOf(v.picklist(CARRIES)),
  state: maybe(anyObject<Values>()),
  assignedFoe: maybe(string),
  withdrawn: maybe(v.literal(true)),
  sheet: maybe(string),
  gear: maybe(gearChanges),
  score: maybe(number),
  hidden: maybe(v.literal(true)),
  name: maybe(string),
});

const situationEntries = {
  before: maybe(recordOf(fighterBefore)),
  bout: maybe(
    shape<BoutBefore>({
      round: number,
      order: strings,
      shared: anyObject<object>(),
      scene: anyObject(),
      settings: anyObject(),
      halted: boolean,
      acting: maybe(string),
    }),
  ),
  places: maybe(recordOf(place)),
  sheets: maybe(recordOf(actorStats)),
};

export const situation = shape<Situation>(situationEntries);

export const provocation = shape<Provocation>({ mover: string, foe: string });

export const rulings = recordOf(
  shape<Ruling>({ damage: maybe(v.array(v.union([number, v.literal("spare"), v.null()]))), hits: maybe(boolean) }),
);

const log = shape<ExchangeLog>({
  provocation: maybe(provocation),
  rulings: maybe(rulings),
  featureDice: maybe(v.array(reply)),
  ...situationEntries,
  map: maybe(anyObject()),
  exchange: maybe(number),
  replies: v.array(reply),
  changes: recordOf(recordOf(v.tuple([number, number]))),
  blows: maybe(v.array(v.object({ by: string, target: string, amount: number }))),
  lead: maybe(string),
  board: maybe(board),
});

const ending = shape<Ending>({
  opening: maybe(board),
  atStart: maybe(situation),
  atEnd: maybe(situation),
  round: number,
  exchanges: number,
  fighters: v.array(
    shape<Ending["fighters"][number]>({
      ...participant,
      id: string,
      actor: string,
      team: string,
      pools: numbers,
      limits: numbers,
      down: boolean,
      dead: maybe(v.literal(true)),
      left: maybe(v.picklist(DEPARTURES)),
      fencer: number,
    }),
  ),
  fencers: v.array(actorStats),
  victor: maybe(string),
  agreement: maybe(agreement),
  duel: maybe(duelState),
});

export const entryState = v.picklist(["open", "done", "undone", "cancelled", "interrupted", "overruled"]);

export const entry = shape<Entry>({
  serial: number,
  round: maybe(number),
  state: entryState,
  events: v.array(v.union([line, roll])),
  participants: recordOf(shape<Participant>(participant)),
  log: maybe(log),
  ending: maybe(ending),
});

const CardSchema = shape<Card>({
  format: number,
  ruleset: rulesetId,
  combat: maybe(string),
  revision: number,
  entries: v.array(entry),
  portraits: maybe(recordOf(string)),
});

export function readCard(stored: unknown): Reading<Card> {
  return readJson(CardSchema, stored, (parsed) => migrated(inflated(parsed) as Card));
}
