import * as v from "valibot";
import type { FeatureStates } from "../core/bout.ts";
import type { Values } from "../core/fields.ts";
import type { GearChange } from "../core/gear-changes.ts";
import { type Board, DEPARTURES, type StoredFighter } from "../referee/ledger.ts";
import { boolean, maybe, number, numbers, string, strings } from "./common.ts";
import { duelState } from "./duel.ts";
import { anyObject, recordOf, shape } from "./read.ts";

const gearValue = v.union([number, boolean]);
export const gearChanges = v.array(shape<GearChange>({ item: string, field: string, from: gearValue, to: gearValue }));

export const storedFighter = shape<StoredFighter>({
  team: string,
  score: maybe(number),
  state: maybe(anyObject<Values>()),
  surrendered: maybe(boolean),
  left: maybe(shape<NonNullable<StoredFighter["left"]>>({ how: v.picklist(DEPARTURES), name: string })),
  seen: maybe(boolean),
  assignedFoe: maybe(string),
  walked: maybe(shape<NonNullable<StoredFighter["walked"]>>({ round: number, squares: number })),
  imagined: maybe(numbers),
  gear: maybe(gearChanges),
  dealt: maybe(number),
  taken: maybe(number),
  checksum: maybe(string),
});

export const boardEntries = {
  round: number,
  order: strings,
  fighters: recordOf(storedFighter),
  gone: maybe(v.nullable(recordOf(storedFighter))),
  shared: anyObject<object>(),
  features: shape<FeatureStates>({ duel: maybe(duelState) }),
  scene: anyObject<Values>(),
  halted: boolean,
  acting: maybe(v.nullable(string)),
  exchanges: number,
  bled: maybe(boolean),
  checksum: maybe(string),
};

export const board = shape<Board>(boardEntries);
