import * as v from "valibot";
import type { Blade, Poison } from "../features/duel/poison.ts";
import { type Attendant, type DuelAgreement, type DuelState, FOULS } from "../features/duel/state.ts";
import { TERMS_FIELDS } from "../features/duel/terms.ts";
import { boolean, gear, maybe, number, numbers, string, strings } from "./common.ts";
import { anyObject, recordOf, shape, valuesOf } from "./read.ts";

const attendant = v.nullable(shape<Attendant>({ name: string, owners: strings }));

export const agreement = shape<DuelAgreement>({
  terms: valuesOf(TERMS_FIELDS),
  place: string,
  time: string,
  duellists: v.tuple([string, string]),
  seconds: v.array(attendant),
  standsInFor: maybe(recordOf(string)),
  judge: attendant,
  blade: v.nullable(gear),
  first: string,
  armourAside: boolean,
});

const poison = shape<Poison>({
  venom: anyObject(),
  blade: shape<Blade>({ fighter: v.nullable(string), weapon: string }),
  coated: number,
  vial: number,
  working: v.array(v.object({ fighter: string, damage: number })),
});

export const duelState = shape<DuelState>({
  touches: numbers,
  bled: strings,
  picks: numbers,
  warnings: numbers,
  fouls: v.array(v.object({ fighter: string, foul: v.picklist(FOULS) })),
  findings: maybe(recordOf(v.array(v.picklist(["found", "nothing", "seen"])))),
  paused: maybe(boolean),
  plea: maybe(string),
  verdict: maybe(v.object({ winner: v.nullable(string), words: string })),
  misericorde: maybe(v.object({ fighter: string, slain: boolean })),
  poison: maybe(poison),
});
