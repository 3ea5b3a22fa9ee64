import { cachedMenu } from "../../core/menu-cache.ts";
import { STUNTS } from "../../core/stunts.ts";
import type { SubOption, Option } from "../../core/table.ts";
import { refusalsOf, say, type Text } from "../../core/text.ts";
import { BID_BONUS, switchCost } from "./chart.ts";
import { type Posture, POSTURES } from "./fields.ts";
import type { AttackMove, EnergyFighter, Move, PostureMove, Profile, Strike } from "./types.ts";
import { damageHint } from "./strikes.ts";

const POSTURE_ODDS = { chances: ["wins"], means: ["drains", "loses"] };
const ATTACK_ODDS = { chances: ["hits"], means: ["damage"] };

export const refusal = refusalsOf("energy");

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

export const SPARE_SPENT = move("spare-spent");
const STRIKE_SPENT = move("strike-spent");

/** What to do to a foe who runs out of Energy in this round. It is chosen beforehand, so that a round stays one click. */
function spentSubOption({ values }: Profile): SubOption {
  const options = values.chivalrous ? [SPARE_SPENT, STRIKE_SPENT] : [STRIKE_SPENT, SPARE_SPENT];
  return { id: "spent", label: say("energy.subOption.spent"), options, remembered: true };
}

export const MAIN_ONLY = move("main-only");
export const ASK_REROLL = move("ask-reroll");
const BOTH_BLADES = [move("reroll-low"), ASK_REROLL];
/** A second chance at a d20 adds 2.5 on average, so it is worth only a smaller penalty. */
const REROLL_VALUE = 2.5;

const PASS: Move = { ...move("pass"), type: "pass", hint: say("energy.hint.pass"), minor: true, passive: true };

function shouldUseBothBlades({ pair, blade }: Profile): boolean {
  return pair !== undefined && blade.rating.total - pair.main.rating.total < REROLL_VALUE;
}

function bladesSubOption(profile: Profile): SubOption {
  const options = shouldUseBothBlades(profile) ? [...BOTH_BLADES, MAIN_ONLY] : [MAIN_ONLY, ...BOTH_BLADES];
  return { id: "blades", label: say("energy.subOption.blades"), options, remembered: true };
}

function bidSubOption(energy: number, cost: number): SubOption {
  const options = Array.from({ length: energy + 1 }, (_, amount): Option => ({
    id: String(amount),
    label: amount ? say("energy.bid.some", { amount, bonus: amount * BID_BONUS }) : say("energy.bid.none"),
    refusal: amount > 0 && amount + cost > energy ? refusal("bid") : undefined,
  }));
  return { id: "bid", label: say("energy.subOption.bid"), options };
}

interface MenuInputs {
  readonly energy: number;
  readonly lastPosture: Posture | null;
  /** There is a foe to fence with. */
  readonly fencing: boolean;
  /** There is a foe to fight in plain melee. */
  readonly melee: boolean;
}

function postureRefusal(profile: Profile, energy: number, posture: Posture, cost: number): Text | undefined {
  if (profile.unfit) return refusal("unfit", { weapon: profile.blade.strike.label });
  if (posture !== "neutral" && !profile.values.trained) return refusal("untrained");
  return cost > energy ? refusal("switch") : undefined;
}

function postureMove(profile: Profile, posture: Posture, { energy, lastPosture, fencing }: MenuInputs): PostureMove {
  const cost = switchCost(lastPosture, posture);
  const bids = posture === "neutral" || !profile.values.trained ? undefined : bidSubOption(energy, cost);
  const blades = profile.pair && bladesSubOption(profile);
  const spent = spentSubOption(profile);
  return {
    ...move(posture),
    type: "posture",
    id: posture,
    cost,
    bids,
    blades,
    spent,
    subOptions: [bids, GROUND, spent, blades].filter((subOption) => subOption !== undefined),
    rating: (shouldUseBothBlades(profile) ? profile.pair!.main : profile.blade).rating,
    hint: say(`energy.hint.${cost ? "switch" : posture}`),
    aimed: true,
    minor: !fencing,
    odds: POSTURE_ODDS,
    refusal: postureRefusal(profile, energy, posture, cost) ?? (fencing ? undefined : refusal("noFencing")),
  };
}

export function attackMoves(profile: Profile, open: boolean): AttackMove[] {
  const attack = (id: string, strikes: readonly Strike[], rare: boolean): AttackMove => {
    const harm = damageHint(strikes[0]!);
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

function buildMoves(profile: Profile, inputs: MenuInputs): readonly Move[] {
  const postures = POSTURES.map((posture) => postureMove(profile, posture, inputs));
  const attacks = attackMoves(profile, inputs.melee);
  return [...(inputs.fencing ? [...postures, ...attacks] : [...attacks, ...postures]), ...STUNTS, PASS];
}

const cached = cachedMenu(buildMoves);

/** All that a fighter may declare, given which kinds of foe are left. */
export function movesOf({ profile, pools, state }: EnergyFighter, fencing: boolean, melee: boolean): readonly Move[] {
  return cached(profile, { fencing, melee, energy: pools.energy, lastPosture: state.posture });
}
