import { plus, type Rating } from "../../core/rating.ts";
import { isLegal, type OddsShown } from "../../core/table.ts";
import { say, type Text } from "../../core/text.ts";
import { actionsLeft } from "./body.ts";
import { OFFENSIVE, type Offensive } from "./fields.ts";
import { soundWeapons } from "./hands.ts";
import { kitOf } from "./kit.ts";
import { COMBINATION_COST, owns } from "./profile.ts";
import type {
  Action,
  Aim,
  SubOptionOf,
  PhraseFighter,
  Kit,
  Mask,
  Offence,
  Part,
  Profile,
  Rated,
  Stroke,
} from "./types.ts";
import { hopeless } from "./strokes.ts";
import { hint, move, refusal, term } from "./words.ts";

const STRIKE: Part = { type: "strike", modifier: 0 };
const FALSE_ATTACK: Part = { type: "strike", modifier: -4 };
const STRIKE_ODDS: OddsShown = { chances: ["hits"], means: ["damage"] };
const CONTEST_ODDS: OddsShown = { chances: ["opens"] };
const MASKS = [0, 1, 2, 3, 4, 5, 6, 7, 8];

export function strokeDial(options: readonly Stroke[]): SubOptionOf<Stroke> {
  return { id: "stroke", label: say("phrase.subOption.stroke"), options };
}

function aimDial({ locations }: Profile, skill: number): SubOptionOf<Aim> {
  const options = locations.map((location, index) => ({
    id: location.part,
    label: say("phrase.aim", { part: say(`phrase.choice.${location.part}`), modifier: location.modifier }),
    location,
    refusal: index > 0 ? hopeless(skill + location.modifier) : undefined,
  }));
  return { id: "aim", label: say("phrase.subOption.aim"), options };
}

function maskDial({ settings }: Profile, skill: number): SubOptionOf<Mask> {
  const options = (settings.trickery ? MASKS : [0]).map((amount) => ({
    id: `mask-${amount}`,
    label: amount ? { raw: `-${amount}` } : say("phrase.choice.none"),
    amount,
    refusal: amount ? hopeless(skill - amount) : undefined,
  }));
  return { id: "mask", label: say("phrase.subOption.mask"), options };
}

export function combinationRefusal(fighter: PhraseFighter, combination: string): Text | undefined {
  if (!fighter.profile.trained.has(combination)) return refusal("unpaid", { points: COMBINATION_COST });
  return actionsLeft(fighter) === 1 ? refusal("oneAction") : undefined;
}

type Plan = Pick<Offence, "id" | "parts" | "combination" | "allOut" | "minor" | "hint" | "refusal">;

function offence(fighter: PhraseFighter, strokes: readonly Stroke[], plan: Plan): Offence {
  const { profile, state } = fighter;
  const { id, parts } = plan;
  const label = move(id);
  const stroke = strokes.find(isLegal) ?? strokes[0]!;
  const ratings = parts.map((part): Rating => {
    const rating = part.type === "strike" ? plus(stroke.rating, label, part.modifier) : part.move.rating;
    return plus(rating, term("shock"), -state.shock);
  });
  const least = Math.min(...ratings.map(({ total }) => total));
  const [first] = parts;
  const strikes = parts.at(-1)!.type === "strike";
  const [aims, masks, subOption] = [
    aimDial(profile, ratings.at(-1)!.total),
    maskDial(profile, least),
    strokeDial(strokes),
  ];
  const left = actionsLeft(fighter);
  return {
    ...plan,
    type: "offence",
    label,
    hint: plan.hint ?? hint(id),
    rating: ratings[0]!,
    aimed: true,
    // A lone feint or beat needs the blade, but not a stroke that could hit.
    strokes: strikes ? subOption : strokeDial([{ ...stroke, refusal: undefined }]),
    aims,
    masks,
    subOptions: (strikes ? [subOption, aims, masks] : [masks]).filter(({ options }) => options.length > 1),
    odds: strikes || first.type === "strike" ? STRIKE_ODDS : CONTEST_ODDS,
    refusal:
      plan.refusal ??
      (left < parts.length ? refusal(left ? "oneAction" : "noAction") : undefined) ??
      (first.type === "strike" ? undefined : first.move.refusal) ??
      (strikes ? stroke.refusal : undefined) ??
      hopeless(least),
  };
}

function partsOf(combination: Offensive, feint: Rated, beat: Rated): Offence["parts"] {
  if (combination === "real-first") return [STRIKE, FALSE_ATTACK];
  if (combination === "real-second") return [FALSE_ATTACK, STRIKE];
  if (combination === "feint-attack") return [{ type: "feint", move: feint }, STRIKE];
  return [{ type: "beat", move: beat }, combination === "graze" ? { type: "strike", modifier: -2 } : STRIKE];
}

function offences(fighter: PhraseFighter, kit: Kit): Offence[] {
  const { profile, state } = fighter;
  const { plain, feint, beat } = kit;
  const single = (stroke: Stroke | undefined, minor: boolean, why?: Text): Offence[] =>
    stroke
      ? [offence(fighter, [stroke], { id: stroke.id, parts: [STRIKE], hint: stroke.hint, minor, refusal: why })]
      : [];
  const offHand = kit.offHand.flatMap((stroke) => single(stroke, plain.length > 0 && state.close.length === 0));
  if (!feint || !beat || plain.length === 0) return offHand;
  const rare = (id: string): boolean => !profile.trained.has(id);
  const plans: Plan[] = [
    { id: "feint", parts: [{ type: "feint", move: feint }] },
    { id: "beat", parts: [{ type: "beat", move: beat }], minor: rare("beat") },
    ...OFFENSIVE.filter((id) => owns(profile, id)).map((id) => ({
      id,
      combination: id,
      parts: partsOf(id, feint, beat),
      refusal: combinationRefusal(fighter, id),
    })),
    { id: "all-out-skill", parts: [{ type: "strike", modifier: 4 }], allOut: true, minor: true },
    { id: "all-out-damage", parts: [{ type: "strike", modifier: 0, damage: 2 }], allOut: true, minor: true },
    { id: "all-out-double", parts: [STRIKE, STRIKE], allOut: true, minor: true },
    { id: "all-out-feint", parts: [{ type: "feint", move: feint }, STRIKE], allOut: true, minor: true },
  ];
  return [
    ...plain.flatMap((stroke) => single(stroke, false)),
    ...single(kit.lunge, rare("lunge")),
    ...single(kit.riposte, rare("riposte") || !state.parried, state.parried ? undefined : refusal("noParry")),
    ...single(kit.fleche, true),
    ...offHand,
    ...plans.map((plan) => offence(fighter, plain, plan)),
  ];
}

function others(fighter: PhraseFighter, { hands }: Kit): Action[] {
  const { state, pools } = fighter;
  const tired = actionsLeft(fighter) === 0 ? refusal("noAction") : undefined;
  const simple = (
    type: Exclude<Action["type"], "offence" | "draw">,
    rest: Partial<Pick<Action, "minor" | "passive" | "refusal">>,
  ): Action => ({
    type,
    id: type,
    label: move(type),
    hint: hint(type),
    ...rest,
  });
  const remedy = (type: "ready" | "stand" | "step-back", needed: boolean, why = tired): Action =>
    simple(type, { minor: !needed, refusal: needed ? why : refusal(`needless.${type}`) });
  const draws = (hands.main ? [] : soundWeapons(fighter)).map(({ id, name }): Action => ({
    type: "draw",
    id: `draw-${id}`,
    weapon: id,
    label: move("draw", { weapon: { raw: name } }),
    refusal: tired,
  }));
  const lame = pools.legs > 0 ? refusal("lame") : tired;
  return [
    ...draws,
    remedy("ready", state.offLine || state.beaten > 0 || state.unready.length > 0),
    remedy("stand", state.prone || pools.legs > 0, lame),
    remedy("step-back", state.close.length > 0, lame),
    simple("all-out-defence", {}),
    simple("wait", { passive: true }),
    simple("yield", { minor: true }),
  ];
}

/** All that a fighter may do with their turn. */
export function actionsOf(fighter: PhraseFighter): readonly Action[] {
  const { state, pools } = fighter;
  const kit = kitOf(fighter);
  const key =
    (state.shock << 4) | (Math.min(2, actionsLeft(fighter)) << 2) | (+!state.parried << 1) | +(pools.legs > 0);
  let menu = kit.menus.get(key);
  if (!menu) kit.menus.set(key, (menu = [...offences(fighter, kit), ...others(fighter, kit)]));
  return menu;
}
