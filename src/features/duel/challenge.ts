import * as v from "valibot";
import { choice, flag, TEXT, type Values, when } from "../../core/fields.ts";
import { need } from "./state.ts";
import { TERMS_FIELDS } from "./terms.ts";

export const CHALLENGE_FIELDS = {
  ...TERMS_FIELDS,
  place: TEXT,
  time: TEXT,
  ground: choice("common", "challenger-home", "challenged-home"),
  senior: when({ ground: ["common"] }, choice("challenged", "challenger")),
  armourAside: flag(true),
};

/** 0 is the challenger's side, and 1 the challenged's. */
export type Side = 0 | 1;
export const SIDES: readonly Side[] = [0, 1];

/** An actor or a token, and what it was called when it was named. */
export interface Party {
  readonly uuid: string;
  readonly name: string;
}

export interface Challenge {
  readonly format: number;
  readonly state: "open" | "accepted" | "declined" | "withdrawn";
  readonly ruleset: string;
  readonly values: Values<typeof CHALLENGE_FIELDS>;
  readonly parties: readonly [Party, Party];
  readonly seconds: readonly [Party | null, Party | null];
  /** The sides whose second fights in their place. */
  readonly stoodIn: readonly Side[];
  readonly judge: Party | null;
  /** The name of the house blade that was asked for. */
  readonly blade?: string;
  /** The language key of that name, if it is a shipped one. */
  readonly bladeKey?: string;
  readonly withdrawer?: Side;
}

const word = v.pipe(v.string(), v.maxLength(200));
const nobodyOr = v.nullable(word);
const side = v.picklist(SIDES);

export const ChallengeRequestSchema = v.variant("type", [
  v.object({
    type: v.literal("issue"),
    ruleset: word,
    values: v.unknown(),
    parties: v.tuple([word, word]),
    second: nobodyOr,
    judge: nobodyOr,
  }),
  v.object({ type: v.literal("accept"), card: word, blade: nobodyOr, second: nobodyOr }),
  v.object({ type: v.literal("decline"), card: word }),
  v.object({ type: v.literal("withdraw"), card: word, side }),
  v.object({ type: v.literal("standIn"), card: word, side }),
]);

export type ChallengeRequest = v.InferOutput<typeof ChallengeRequestSchema>;

export type Move =
  | { readonly type: "accept"; readonly blade?: string; readonly bladeKey?: string; readonly second: Party | null }
  | { readonly type: "decline" }
  | { readonly type: "withdraw" | "standIn"; readonly side: Side };

/** The senior picks from the rack first on common ground, and otherwise the visitor. */
export function firstToPick({ ground, senior }: Challenge["values"]): Side {
  if (ground === "common") return senior === "challenger" ? 0 : 1;
  return ground === "challenger-home" ? 1 : 0;
}

export function duellistOn({ parties, seconds, stoodIn }: Challenge, on: Side): Party {
  return stoodIn.includes(on) ? seconds[on]! : parties[on];
}

/** Throws a Refusal if anyone has two parts in it. */
export function checkParts({ parties, seconds, judge }: Challenge): void {
  const uuids = [...parties, ...seconds, judge].flatMap((party) => party?.uuid ?? []);
  need(new Set(uuids).size === uuids.length, "twoParts");
}

/** Whose move it is, or undefined if nobody can make it now. `waiting` is whether an accepted duel has yet to begin. */
export function moverOf(challenge: Challenge, move: Move, waiting: boolean): Party | undefined {
  const { state, seconds, stoodIn } = challenge;
  if (move.type === "accept" || move.type === "decline") return state === "open" ? challenge.parties[1] : undefined;
  if (move.type === "withdraw") {
    // Before accepting, the challenged declines instead.
    const live = state === "open" ? move.side === 0 : state === "accepted" && waiting;
    return live ? duellistOn(challenge, move.side) : undefined;
  }
  return state === "accepted" && waiting && !stoodIn.includes(move.side)
    ? (seconds[move.side] ?? undefined)
    : undefined;
}

export function afterMove(challenge: Challenge, move: Move): Challenge {
  switch (move.type) {
    case "accept":
      return {
        ...challenge,
        state: "accepted",
        blade: move.blade,
        bladeKey: move.bladeKey,
        seconds: [challenge.seconds[0], move.second],
      };
    case "decline":
      return { ...challenge, state: "declined" };
    case "withdraw":
      return { ...challenge, state: "withdrawn", withdrawer: move.side };
    case "standIn":
      return { ...challenge, stoodIn: [...challenge.stoodIn, move.side] };
  }
}
