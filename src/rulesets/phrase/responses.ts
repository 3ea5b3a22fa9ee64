import { plus } from "../../core/rating.ts";
import { type SubOption, isLegal, type OddsShown, type Option } from "../../core/table.ts";
import { say, type Text } from "../../core/text.ts";
import { combinationRefusal, strokeDial } from "./actions.ts";
import { actionsLeft, isProne } from "./body.ts";
import { DEFENSIVE, type Defensive } from "./fields.ts";
import { armourOf } from "./injury.ts";
import { kitOf } from "./kit.ts";
import { owns } from "./profile.ts";
import type { PhraseFighter, Guard, Kit, Response, Stroke, Threat } from "./types.ts";
import { hopeless } from "./strokes.ts";
import { hint, move, refusal, term } from "./words.ts";

export const RETREAT_BONUS = 3;
export const RETREAT: Option = { id: "retreat", label: move("retreat") };
const HOLD_GROUND: Option = { id: "hold-ground", label: move("hold-ground") };
const footing = (...options: Option[]): SubOption => ({
  id: "footing",
  label: say("phrase.subOption.footing"),
  options,
});
const GIVING = footing(RETREAT, HOLD_GROUND);
const HOLDING = footing(HOLD_GROUND, RETREAT);
const HALF_STEP = footing(RETREAT);

const ODDS: OddsShown = { chances: ["stops"], means: ["taken"], own: ["stops"] };
const COUNTER_ODDS: OddsShown = { chances: ["stops", "hits"], means: ["taken", "damage"], own: ["stops"] };
const TAKE_IT: Response = { id: "take-it", label: move("take-it"), passive: true, minor: true };

export function passiveOf(fighter: PhraseFighter, { harm, location }: Threat): number {
  return armourOf(fighter.profile, "passive", harm, location) + (kitOf(fighter).hands.shield?.values.passive ?? 0);
}

export function retreatRefusal(fighter: PhraseFighter): Text | undefined {
  const { retreated, stunned, cornered } = fighter.state;
  return retreated || stunned || cornered || isProne(fighter) ? refusal("retreat") : undefined;
}

/** Why a defence cannot be made this many more times. A plain dodge costs nothing, and so always can. */
export function spentRefusal(fighter: PhraseFighter, guard: Guard, times = 1): Text | undefined {
  const { used, stance } = fighter.state;
  if (stance === "exposed") return refusal("exposed");
  if (guard.refusal || guard.means === "body") return guard.refusal;
  if (stance === "covered" && guard.most > 1) return undefined;
  if (used[guard.means] + times > guard.most) return refusal("spent");
  return actionsLeft(fighter) === 0 ? refusal("noAction") : undefined;
}

/** The guard as it stands against this attack. */
function facing(fighter: PhraseFighter, kit: Kit, guard: Guard, threat: Threat): Guard {
  const { state, profile } = fighter;
  const blade = guard.means === "main" || guard.means === "off" ? kit.hands[guard.means] : undefined;
  const terms = [...guard.rating.terms];
  let { total } = guard.rating;
  const add = (label: Text, value: number): void => {
    if (value) terms.push({ label, value });
    total += value;
  };
  add(term("reflexes"), +profile.reflexes);
  add(term("passive"), passiveOf(fighter, threat));
  if (state.stunned) add(term("stunned"), -4);
  if (isProne(fighter)) add(term("prone"), -3);
  if (state.lunged) add(move("lunge"), -2);
  if (blade && threat.graze) add(move("graze"), -1);
  if (guard.means === "body" && state.halfDodged && state.halfDodged.foe !== threat.foe) {
    add(move("parry-dodge"), state.halfDodged.amount);
  }
  for (const { label, value } of threat.terms) add(label, value);
  const kind = blade?.weapon.values.kind;
  const why =
    spentRefusal(fighter, guard) ??
    (threat.tried === guard.means ? refusal("tried") : undefined) ??
    (blade && threat.noParry) ??
    (threat.flail && (kind === "fencing" || kind === "main-gauche") ? refusal("flail") : undefined);
  const { id, label, means, most } = guard;
  return { id, label, hint: guard.hint, means, most, rating: { total, terms }, refusal: why };
}

function respond(
  id: string,
  guard: Guard | undefined,
  subOption: SubOption | undefined,
  why: Text | undefined,
  rest: Partial<Response>,
): Response {
  const dials = [subOption, rest.counters].filter(
    (one): one is SubOption => one !== undefined && one.options.length > 1,
  );
  const odds = rest.counters ? COUNTER_ODDS : ODDS;
  return {
    id,
    label: move(id),
    hint: hint(id),
    guard,
    rating: guard?.rating,
    footing: subOption,
    subOptions: dials,
    odds,
    refusal: why,
    ...rest,
  };
}

function inReach(stroke: Stroke, gap: number): Stroke {
  return stroke.refusal || stroke.reach + stroke.stretch >= gap ? stroke : { ...stroke, refusal: refusal("short") };
}

function countersOf(combination: Defensive, kit: Kit, gap: number): Stroke[] | undefined {
  const { plain, riposte, lunge, offHand } = kit;
  if (combination === "dodge-attack") return plain.map((stroke) => inReach(stroke, gap));
  if (combination === "parry-riposte")
    return (riposte ? [...plain, riposte] : plain).map((stroke) => inReach(stroke, gap));
  if (combination === "parry-gauche")
    return offHand.filter(({ reach, blade }) => reach === 0 || blade.weapon.values.kind === "main-gauche");
  if (combination !== "retreat-lunge") return undefined;
  if (!lunge) return [];
  const rating = plus(lunge.rating, move(combination), -3);
  return [inReach({ ...lunge, rating, refusal: lunge.refusal ?? hopeless(rating.total) }, gap + 1)];
}

function counterRefusal(fighter: PhraseFighter, strokes: readonly Stroke[], { noCounter }: Threat): Text | undefined {
  if (fighter.state.stance !== "normal") return refusal(fighter.state.stance);
  if (noCounter || strokes.some(isLegal)) return noCounter;
  return strokes[0]?.refusal ?? refusal("weapon");
}

function busyRefusal(fighter: PhraseFighter): Text | undefined {
  if (fighter.state.stunned) return refusal("stunned");
  return actionsLeft(fighter) === 0 ? refusal("noAction") : undefined;
}

function adjusted(guard: Guard, id: Defensive, value: number): Guard {
  return { ...guard, rating: plus(guard.rating, move(id), value) };
}

function combine(
  fighter: PhraseFighter,
  kit: Kit,
  guards: readonly Guard[],
  id: Defensive,
  threat: Threat,
  crowded: boolean,
): Response {
  const first = guards.find((guard) => guard.id === (id === "dodge-attack" ? "dodge" : "parry"));
  if (!first) return respond(id, undefined, undefined, refusal("weapon"), {});
  const strokes = countersOf(id, kit, threat.gap);
  const rooted = retreatRefusal(fighter);
  let why =
    first.refusal ??
    busyRefusal(fighter) ??
    combinationRefusal(fighter, id) ??
    (strokes && counterRefusal(fighter, strokes, threat));
  let subOption = rooted || strokes ? undefined : GIVING;
  let guard = first;
  let second: Guard | undefined;
  if (id === "retreat-lunge") [guard, subOption, why] = [adjusted(first, id, -2), HALF_STEP, why ?? rooted];
  else if (id === "parry-dodge") why ??= crowded ? undefined : refusal("oneFoe");
  else if (id === "dodge-attack" && !rooted)
    subOption = (strokes!.find(isLegal)?.reach ?? 0) > threat.gap ? GIVING : HOLDING;
  else if (id === "parry-circle") {
    const circle = guards.find((one) => one.id === "circle-parry");
    why ??= circle ? spentRefusal(fighter, circle, 2) : refusal("fencingParry");
    second = circle && adjusted(circle, id, -4);
  }
  return respond(id, guard, subOption, why, { combination: id, second, counters: strokes && strokeDial(strokes) });
}

function stopHit(fighter: PhraseFighter, stroke: Stroke, threat: Threat): Response {
  const strokes = [inReach(stroke, threat.gap)];
  const why =
    busyRefusal(fighter) ??
    counterRefusal(fighter, strokes, threat) ??
    (threat.stoppable ? undefined : refusal("stopHit"));
  const minor = !fighter.profile.trained.has("stop-hit");
  return respond("stop-hit", undefined, undefined, why, {
    rating: stroke.rating,
    counters: strokeDial(strokes),
    minor,
  });
}

export function guardsAgainst(fighter: PhraseFighter, threat: Threat): Guard[] {
  const kit = kitOf(fighter);
  return kit.guards.map((guard) => facing(fighter, kit, guard, threat));
}

/** Every answer to an attack: combinations, plain defences, the stop hit, and last of all none. */
export function responsesTo(fighter: PhraseFighter, threat: Threat, crowded: boolean): Response[] {
  const kit = kitOf(fighter);
  const guards = guardsAgainst(fighter, threat);
  const subOption = retreatRefusal(fighter) ? undefined : GIVING;
  const responses: Response[] = [];
  for (const id of DEFENSIVE)
    if (owns(fighter.profile, id)) responses.push(combine(fighter, kit, guards, id, threat, crowded));
  for (const guard of guards) responses.push(respond(guard.id, guard, subOption, guard.refusal, {}));
  if (kit.stopHit) responses.push(stopHit(fighter, kit.stopHit, threat));
  responses.push(TAKE_IT);
  return responses;
}
