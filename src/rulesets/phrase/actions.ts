import { cachedMenu } from "../../core/menu-cache.ts";
import { plus, type Rating } from "../../core/rating.ts";
import { STUNTS } from "../../core/stunts.ts";
import { isLegal, type OddsShown } from "../../core/table.ts";
import { labelFor, say, type Text } from "../../core/text.ts";
import { actionsLeft } from "./status.ts";
import { type Location, OFFENSIVE, type Offensive } from "./fields.ts";
import { usableWeapons } from "./hands.ts";
import { movesetOf } from "./moveset.ts";
import { COMBINATION_COST, owns } from "./profile.ts";
import type {
  Action,
  Aim,
  SubOptionOf,
  PhraseFighter,
  Moveset,
  Trickery,
  Offence,
  Part,
  Profile,
  Rated,
  RatedFighter,
  Stroke,
} from "./types.ts";
import { lowSkillRefusal } from "./strokes.ts";
import { hint, move, refusal, term } from "./text.ts";

const STRIKE: Part = { type: "strike", modifier: 0 };
const FALSE_ATTACK: Part = { type: "strike", modifier: -4 };
const STRIKE_ODDS: OddsShown = { chances: ["hits"], means: ["damage"] };
const CONTEST_ODDS: OddsShown = { chances: ["opens"] };
const TRICKERY_AMOUNTS = [0, 1, 2, 3, 4, 5, 6, 7, 8];

/** All that a turn's menu depends on, besides the moveset. */
interface TurnInputs {
  readonly shock: number;
  readonly actionsLeft: number;
  readonly hasParried: boolean;
  readonly legCrippled: boolean;
}

type ActingFighter = RatedFighter & TurnInputs;

export function strokeSubOption(options: readonly Stroke[]): SubOptionOf<Stroke> {
  return { id: "stroke", label: say("phrase.subOption.stroke"), options };
}

function aimHint({ part, impaling, cutting }: Location): Text {
  const isLimb = ["arm", "hand", "leg", "foot"].includes(part);
  return say(isLimb ? "phrase.aimHint.limb" : "phrase.aimHint.body", { impaling, cutting });
}

function aimSubOption({ locations }: Profile, skill: number): SubOptionOf<Aim> {
  const options = locations.map((location, index) => ({
    id: location.part,
    label: say("phrase.aim", { part: say(`phrase.choice.${location.part}`), modifier: location.modifier }),
    hint: aimHint(location),
    location,
    refusal: index > 0 ? lowSkillRefusal(skill + location.modifier) : undefined,
  }));
  return { id: "aim", label: say("phrase.subOption.aim"), options };
}

function trickerySubOption({ settings }: Profile, skill: number): SubOptionOf<Trickery> {
  const options = (settings.trickery ? TRICKERY_AMOUNTS : [0]).map((amount) => ({
    id: `mask-${amount}`,
    label: amount ? { raw: `-${amount}` } : say("phrase.choice.none"),
    amount,
    refusal: amount ? lowSkillRefusal(skill - amount) : undefined,
  }));
  return { id: "mask", label: say("phrase.subOption.mask"), options };
}

export function combinationRefusal(profile: Profile, left: number, combination: string): Text | undefined {
  if (!profile.trained.has(combination)) return refusal("unpaid", { points: COMBINATION_COST });
  return left === 1 ? refusal("oneAction") : undefined;
}

type Plan = Pick<Offence, "id" | "parts" | "combination" | "allOut" | "minor" | "hint" | "refusal">;

function offence(fighter: ActingFighter, strokes: readonly Stroke[], plan: Plan): Offence {
  const { profile } = fighter;
  const { id, parts } = plan;
  const label = move(id);
  const stroke = strokes.find(isLegal) ?? strokes[0]!;
  const ratings = parts.map((part): Rating => {
    const rating = part.type === "strike" ? plus(stroke.rating, label, part.modifier) : part.move.rating;
    return plus(rating, term("shock"), -fighter.shock);
  });
  const least = Math.min(...ratings.map(({ total }) => total));
  const [first] = parts;
  const strikes = parts.at(-1)!.type === "strike";
  const [aims, trickery, subOption] = [
    aimSubOption(profile, ratings.at(-1)!.total),
    trickerySubOption(profile, least),
    strokeSubOption(strokes),
  ];
  const left = fighter.actionsLeft;
  return {
    ...plan,
    type: "offence",
    label,
    hint: plan.hint ?? hint(id),
    rating: ratings[0]!,
    aimed: true,
    // A lone feint or beat needs the blade, but not a stroke that could hit.
    strokes: strikes ? subOption : strokeSubOption([{ ...stroke, refusal: undefined }]),
    aims,
    trickery,
    subOptions: (strikes ? [subOption, aims, trickery] : [trickery]).filter(({ options }) => options.length > 1),
    odds: strikes || first.type === "strike" ? STRIKE_ODDS : CONTEST_ODDS,
    refusal:
      plan.refusal ??
      (left < parts.length ? refusal(left ? "oneAction" : "noAction") : undefined) ??
      (first.type === "strike" ? undefined : first.move.refusal) ??
      (strikes ? stroke.refusal : undefined) ??
      lowSkillRefusal(least),
  };
}

function partsOf(combination: Offensive, feint: Rated, beat: Rated): Offence["parts"] {
  if (combination === "real-first") return [STRIKE, FALSE_ATTACK];
  if (combination === "real-second") return [FALSE_ATTACK, STRIKE];
  if (combination === "feint-attack") return [{ type: "feint", move: feint }, STRIKE];
  return [{ type: "beat", move: beat }, combination === "graze" ? { type: "strike", modifier: -2 } : STRIKE];
}

function offences(fighter: ActingFighter, moveset: Moveset): Offence[] {
  const { profile } = fighter;
  const { plain, feint, beat } = moveset;
  const single = (stroke: Stroke | undefined, minor: boolean, why?: Text): Offence[] =>
    stroke
      ? [offence(fighter, [stroke], { id: stroke.id, parts: [STRIKE], hint: stroke.hint, minor, refusal: why })]
      : [];
  const offHand = moveset.offHand.flatMap((stroke) => single(stroke, plain.length > 0 && !fighter.inCloseCombat));
  if (!feint || !beat || plain.length === 0) return offHand;
  const rare = (id: string): boolean => !profile.trained.has(id);
  const plans: Plan[] = [
    { id: "feint", parts: [{ type: "feint", move: feint }] },
    { id: "beat", parts: [{ type: "beat", move: beat }], minor: rare("beat") },
    ...OFFENSIVE.filter((id) => owns(profile, id)).map((id) => ({
      id,
      combination: id,
      parts: partsOf(id, feint, beat),
      refusal: combinationRefusal(profile, fighter.actionsLeft, id),
    })),
    { id: "all-out-skill", parts: [{ type: "strike", modifier: 4 }], allOut: true, minor: true },
    { id: "all-out-damage", parts: [{ type: "strike", modifier: 0, damage: 2 }], allOut: true, minor: true },
    { id: "all-out-double", parts: [STRIKE, STRIKE], allOut: true, minor: true },
    { id: "all-out-feint", parts: [{ type: "feint", move: feint }, STRIKE], allOut: true, minor: true },
  ];
  return [
    ...plain.flatMap((stroke) => single(stroke, false)),
    ...single(moveset.lunge, rare("lunge")),
    ...single(
      moveset.riposte,
      rare("riposte") || !fighter.hasParried,
      fighter.hasParried ? undefined : refusal("noParry"),
    ),
    ...single(moveset.fleche, true),
    ...offHand,
    ...plans.map((plan) => offence(fighter, plain, plan)),
  ];
}

function others(fighter: ActingFighter, { hands }: Moveset): Action[] {
  const noActions = fighter.actionsLeft === 0 ? refusal("noAction") : undefined;
  const simple = (
    type: Exclude<Action["type"], "offence" | "draw" | "stunt">,
    rest: Partial<Pick<Action, "minor" | "passive" | "refusal">>,
  ): Action => ({
    type,
    id: type,
    label: move(type),
    hint: hint(type),
    ...rest,
  });
  const remedy = (type: "ready" | "stand" | "step-back", needed: boolean, why = noActions): Action =>
    simple(type, { minor: !needed, refusal: needed ? why : refusal(`needless.${type}`) });
  const draws = (hands.main ? [] : usableWeapons(fighter)).map(({ id, ...weapon }): Action => ({
    type: "draw",
    id: `draw-${id}`,
    weapon: id,
    label: move("draw", { weapon: labelFor(weapon) }),
    refusal: noActions,
  }));
  const legsRefusal = fighter.legCrippled ? refusal("lame") : noActions;
  return [
    ...draws,
    remedy("ready", fighter.offLine || fighter.beaten > 0 || fighter.unready.length > 0),
    remedy("stand", fighter.prone, legsRefusal),
    remedy("step-back", fighter.inCloseCombat, legsRefusal),
    simple("all-out-defence", {}),
    simple("wait", { passive: true }),
    simple("yield", { minor: true }),
    ...STUNTS.map((stunt) => (noActions ? { ...stunt, refusal: noActions } : stunt)),
  ];
}

function buildActions(moveset: Moveset, inputs: TurnInputs): readonly Action[] {
  const fighter = { ...moveset.fighter, ...inputs };
  return [...offences(fighter, moveset), ...others(fighter, moveset)];
}

const cached = cachedMenu(buildActions);

/** All that a fighter may do with their turn. */
export function actionsOf(fighter: PhraseFighter): readonly Action[] {
  const { state, pools } = fighter;
  return cached(movesetOf(fighter), {
    legCrippled: pools.legs > 0,
    hasParried: state.parried !== null,
    // No action has more than two parts.
    actionsLeft: Math.min(2, actionsLeft(fighter)),
    shock: state.shock,
  });
}
