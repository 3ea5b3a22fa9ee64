import * as v from "valibot";
import type { Blow } from "../core/events.ts";
import type { Spot } from "../core/map/place.ts";
import type { Tally } from "../core/resume.ts";
import { Refusal, say } from "../core/text.ts";
import type { CardChange } from "../referee/card.ts";
import type {
  EntryAddress,
  Frozen,
  Ledger,
  OpenStep,
  Outbox,
  Resolved,
  Throw,
  TokenMove,
  Undo,
} from "../referee/ledger.ts";
import { parseLedger, type Parts } from "../referee/stored-ledger.ts";
import { board, boardEntries, gearChanges, storedFighter } from "./board.ts";
import { actorStats, attack, entry, entryState, line, provocation, roll, rulings, situation, text } from "./card.ts";
import { answer, boolean, maybe, number, numbers, place, reply, rulesetId, string, strings } from "./common.ts";
import { agreement } from "./duel.ts";
import { effectChanges } from "./effect.ts";
import { anyObject, checkedOnce, type Reading, readData, recordOf, shape } from "./read.ts";

const pools = recordOf(numbers);
const places = recordOf(
  shape<TokenMove>({ from: place, to: place, via: maybe(v.array(shape<Spot>({ x: number, y: number }))) }),
);

const step = shape<OpenStep>({
  serial: number,
  replies: v.array(reply),
  seals: recordOf(string),
  provocation: maybe(provocation),
  card: maybe(string),
  fingerprint: maybe(string),
  dealt: maybe(number),
  undoPoint: maybe(boolean),
  autoPlayed: maybe(boolean),
  rulings: maybe(rulings),
  notes: maybe(v.array(line)),
  featureDice: maybe(v.array(reply)),
  shown: maybe(strings),
  kept: maybe(v.array(recordOf(v.union([v.object({ total: number, dice: maybe(string) }), v.object({ answer })])))),
  map: maybe(shape<NonNullable<OpenStep["map"]>>({ facts: anyObject(), moves: places })),
});

const cardChange = shape<CardChange>({
  id: string,
  entry: v.union([entry, v.strictObject({ serial: number, state: entryState })]),
});

const undo = shape<Undo>({
  slot: number,
  pools,
  places,
  board: v.object({
    ...v.partial(v.object(boardEntries)).entries,
    fighters: recordOf(v.nullable(storedFighter)),
    links: maybe(recordOf(string)),
  }),
  shown: maybe(strings),
  after: maybe(pools),
  effects: maybe(recordOf(effectChanges)),
  entries: v.array(shape<EntryAddress>({ id: string, serial: number })),
  undoPoint: boolean,
  label: maybe(text),
  restores: maybe(v.object({ cards: v.array(cardChange), step, events: v.array(v.union([line, roll])) })),
});

const frozen = shape<Frozen>({
  pools: numbers,
  place: v.nullable(place),
  stats: actorStats,
  defeated: boolean,
});

const blow = shape<Blow>({
  by: string,
  target: string,
  weapon: v.nullable(string),
  amount: number,
  damage: maybe(number),
  blood: boolean,
  pierces: maybe(number),
});

const resolved = shape<Resolved>({
  attacks: maybe(v.array(attack)),
  blows: v.array(blow),
  tallies: v.array(shape<Tally>({ fighter: string, key: string, amount: number })),
});

const LedgerSchema = shape<Ledger>({
  format: number,
  ruleset: rulesetId,
  revision: number,
  stage: v.picklist(["setup", "fight", "ended"]),
  board,
  opening: maybe(checkedOnce(board)),
  atStart: maybe(checkedOnce(situation)),
  step,
  frozen: maybe(recordOf(frozen)),
  provocations: v.array(provocation),
  autoPlay: v.nullable(shape<NonNullable<Ledger["autoPlay"]>>({ round: number, serial: number, pass: boolean })),
  engaged: boolean,
  history: v.array(checkedOnce(undo)),
  recent: strings,
  outbox: shape<Outbox>({
    pools,
    places,
    cards: v.array(cardChange),
    shown: maybe(strings),
    hidden: maybe(strings),
    gear: maybe(recordOf(gearChanges)),
    effects: maybe(recordOf(effectChanges)),
    stamp: maybe(number),
  }),
  thrown: v.array(shape<Throw>({ fighter: string, against: maybe(string), record: string })),
  resolved: maybe(v.array(resolved)),
  agreement: maybe(agreement),
});

export function readLedger(head: unknown, parts?: Parts): Reading<Ledger> {
  try {
    return readData(LedgerSchema, parseLedger(head as string, parts));
  } catch (error) {
    return error instanceof Refusal ? { newer: true } : { damage: say("damage.unreadable") };
  }
}
