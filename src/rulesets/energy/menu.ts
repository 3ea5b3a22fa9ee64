import type { SubOption, Option } from "../../core/table.ts";
import { say, type Text } from "../../core/text.ts";
import { BID_BONUS, switchCost } from "./chart.ts";
import { type Posture, POSTURES } from "./fields.ts";
import type { AttackMove, EnergyFighter, Move, PostureMove, Profile, Strike } from "./types.ts";
import { harmOf } from "./strikes.ts";

const POSTURE_ODDS = { chances: ["wins"], means: ["drains", "loses"] };
const ATTACK_ODDS = { chances: ["hits"], means: ["damage"] };

export function refusal(key: string, args?: Text["args"]): Text {
  return say(`energy.refusal.${key}`, args);
}

export function move(id: string): Option {
  return { id, label: say(`energy.move.${id}`) };
}

export const HOLD_GROUND = move("hold-ground");
export const GROUND: SubOption = {
  id: "ground",
  label: say("energy.subOption.ground"),
  options: [move("give-ground"), HOLD_GROUND],
  remembered: true,
};

export const MAIN_ONLY = move("main-only");
export const ASK_REROLL = move("ask-reroll");
const BOTH_BLADES = [move("reroll-low"), ASK_REROLL];
/** A second chance at a d20 is worth 2.5, so only a smaller penalty pays. */
const WORTH_OF_REROLL = 2.5;

const PASS: Move = { ...move("pass"), type: "pass", hint: say("energy.hint.pass"), minor: true, passive: true };

function pairPays({ pair, blade }: Profile): boolean {
  return pair !== undefined && blade.rating.total - pair.main.rating.total < WORTH_OF_REROLL;
}

function bladesDial(profile: Profile): SubOption {
  const options = pairPays(profile) ? [...BOTH_BLADES, MAIN_ONLY] : [MAIN_ONLY, ...BOTH_BLADES];
  return { id: "blades", label: say("energy.subOption.blades"), options, remembered: true };
}

function bidDial(energy: number, cost: number): SubOption {
  const options = Array.from({ length: energy + 1 }, (_, amount): Option => ({
    id: String(amount),
    label: amount ? say("energy.bid.some", { amount, bonus: amount * BID_BONUS }) : say("energy.bid.none"),
    refusal: amount > 0 && amount + cost > energy ? refusal("bid") : undefined,
  }));
  return { id: "bid", label: say("energy.subOption.bid"), options };
}

function postureRefusal({ profile, pools }: EnergyFighter, posture: Posture, cost: number): Text | undefined {
  if (profile.unfit) return refusal("unfit", { weapon: profile.blade.strike.label });
  if (posture !== "neutral" && !profile.values.trained) return refusal("untrained");
  return cost > pools.energy ? refusal("switch") : undefined;
}

function postureMove(fighter: EnergyFighter, posture: Posture, open: boolean): PostureMove {
  const { profile, pools, state } = fighter;
  const cost = switchCost(state.posture, posture);
  const bids = posture === "neutral" || !profile.values.trained ? undefined : bidDial(pools.energy, cost);
  const blades = profile.pair && bladesDial(profile);
  return {
    ...move(posture),
    type: "posture",
    id: posture,
    cost,
    bids,
    blades,
    subOptions: [bids, GROUND, blades].filter((subOption) => subOption !== undefined),
    rating: (pairPays(profile) ? profile.pair!.main : profile.blade).rating,
    hint: say(`energy.hint.${cost ? "switch" : posture}`),
    aimed: true,
    minor: !open,
    odds: POSTURE_ODDS,
    refusal: postureRefusal(fighter, posture, cost) ?? (open ? undefined : refusal("noFencing")),
  };
}

export function attackMoves(profile: Profile, open: boolean): AttackMove[] {
  const attack = (id: string, strikes: readonly Strike[], rare: boolean): AttackMove => {
    const harm = harmOf(strikes[0]!);
    return {
      ...move(id),
      type: "attack",
      strikes,
      rating: strikes[0]!.rating,
      hint: strikes.length > 1 ? say("energy.hint.attacks", { count: strikes.length, harm }) : harm,
      aimed: true,
      minor: rare || !open,
      odds: ATTACK_ODDS,
      refusal: open ? undefined : refusal("noMelee"),
    };
  };
  const { single, full, double, feats } = profile;
  return [
    ...(full.length > 1 ? [attack("full-attack", full, false)] : []),
    attack("attack", single, false),
    ...(double ? [attack("two-weapon-attack", double, !feats.has("two-weapon-fighting"))] : []),
  ];
}

/** All that a fighter may declare, given which kinds of foe are left. Built once for each state. */
export function movesOf(fighter: EnergyFighter, fencing: boolean, melee: boolean): readonly Move[] {
  const { profile, pools, state } = fighter;
  const key = `${pools.energy} ${state.posture} ${fencing} ${melee}`;
  let moves = profile.menus.get(key);
  if (!moves) {
    const postures = POSTURES.map((posture) => postureMove(fighter, posture, fencing));
    const attacks = attackMoves(profile, melee);
    moves = fencing ? [...postures, ...attacks, PASS] : [...attacks, ...postures, PASS];
    profile.menus.set(key, moves);
  }
  return moves;
}
