import { plus } from "../../core/rating.ts";
import { type SubOption, isLegal, type OddsShown, type Option } from "../../core/table.ts";
import { say, type Text } from "../../core/text.ts";
import { combinationRefusal, strokeSubOption } from "./actions.ts";
import { actionsLeft, isProne } from "./status.ts";
import { DEFENSIVE, type Defensive } from "./fields.ts";
import { armourOf } from "./injury.ts";
import { movesetOf } from "./moveset.ts";
import { owns } from "./profile.ts";
import type { PhraseFighter, BasicDefence, Moveset, Response, Stroke, Threat } from "./types.ts";
import { lowSkillRefusal, reaches } from "./strokes.ts";
import { hint, move, refusal, term } from "./text.ts";

export const RETREAT_BONUS = 3;
export const RETREAT_SQUARES = 1;
export const RETREAT: Option = { id: "retreat", label: move("retreat") };
const HOLD_GROUND: Option = { id: "hold-ground", label: move("hold-ground") };
const footing = (...options: Option[]): SubOption => ({
  id: "footing",
  label: say("phrase.subOption.footing"),
  options,
});
const RETREAT_FIRST = footing(RETREAT, HOLD_GROUND);
const HOLD_GROUND_FIRST = footing(HOLD_GROUND, RETREAT);
const RETREAT_ONLY = footing(RETREAT);

const ODDS: OddsShown = { chances: ["stops"], means: ["taken"], own: ["stops"] };
const COUNTER_ODDS: OddsShown = { chances: ["stops", "hits"], means: ["taken", "damage"], own: ["stops"] };
const TAKE_IT: Response = { id: "take-it", label: move("take-it"), passive: true, minor: true };

export function passiveOf({ fighter, hands }: Moveset, { harm, location }: Threat): number {
  return armourOf(fighter.profile, "passive", harm, location) + (hands.shield?.values.passive ?? 0);
}

export function retreatRefusal(fighter: PhraseFighter, threat?: Threat): Text | undefined {
  if (threat?.retreat === null) return say("map.refusal.noRoom");
  const { retreated, stunned, cornered } = fighter.state;
  return retreated || stunned || cornered || isProne(fighter) ? refusal("retreat") : undefined;
}

/** Why a defence cannot be made this many more times. A plain dodge costs nothing, and so always can. */
export function spentRefusal(fighter: PhraseFighter, defence: BasicDefence, times = 1): Text | undefined {
  const { used, stance } = fighter.state;
  if (stance === "exposed") return refusal("exposed");
  if (defence.refusal || defence.means === "body") return defence.refusal;
  if (stance === "covered" && defence.usesPerSecond > 1) return undefined;
  if (used[defence.means] + times > defence.usesPerSecond) return refusal("spent");
  return actionsLeft(fighter) === 0 ? refusal("noAction") : undefined;
}

/** The defence as it stands against this attack. */
function defenceAgainst(fighter: PhraseFighter, moveset: Moveset, defence: BasicDefence, threat: Threat): BasicDefence {
  const { state, profile } = fighter;
  const blade = defence.means === "main" || defence.means === "off" ? moveset.hands[defence.means] : undefined;
  const terms = [...defence.rating.terms];
  let { total } = defence.rating;
  const add = (label: Text, value: number): void => {
    if (value) terms.push({ label, value });
    total += value;
  };
  add(term("reflexes"), +profile.reflexes);
  add(term("passive"), passiveOf(moveset, threat));
  if (state.stunned) add(term("stunned"), -4);
  if (isProne(fighter)) add(term("prone"), -3);
  if (state.lunged) add(move("lunge"), -2);
  if (blade && threat.graze) add(move("graze"), -1);
  if (defence.means === "body" && state.halfDodged && state.halfDodged.foe !== threat.foe) {
    add(move("parry-dodge"), state.halfDodged.amount);
  }
  for (const { label, value } of threat.terms) add(label, value);
  const kind = blade?.weapon.values.kind;
  const why =
    spentRefusal(fighter, defence) ??
    (threat.tried === defence.means ? refusal("tried") : undefined) ??
    (blade && threat.noParry) ??
    (threat.flail && (kind === "fencing" || kind === "main-gauche") ? refusal("flail") : undefined);
  const { id, label, means, usesPerSecond } = defence;
  return { id, label, hint: defence.hint, means, usesPerSecond, rating: { total, terms }, refusal: why };
}

function respond(
  id: string,
  defence: BasicDefence | undefined,
  subOption: SubOption | undefined,
  why: Text | undefined,
  rest: Partial<Response>,
): Response {
  const subOptions = [subOption, rest.counters].filter(
    (one): one is SubOption => one !== undefined && one.options.length > 1,
  );
  const odds = rest.counters ? COUNTER_ODDS : ODDS;
  return {
    id,
    label: move(id),
    hint: hint(id),
    defence,
    rating: defence?.rating,
    footing: subOption,
    subOptions,
    odds,
    refusal: why,
    ...rest,
  };
}

function inReach(stroke: Stroke, gap: number): Stroke {
  return stroke.refusal || reaches(stroke, gap) ? stroke : { ...stroke, refusal: refusal("short") };
}

function countersOf(combination: Defensive, moveset: Moveset, gap: number): Stroke[] | undefined {
  const { plain, riposte, lunge, offHand } = moveset;
  if (combination === "dodge-attack") return plain.map((stroke) => inReach(stroke, gap));
  if (combination === "parry-riposte")
    return (riposte ? [...plain, riposte] : plain).map((stroke) => inReach(stroke, gap));
  if (combination === "parry-gauche")
    return offHand.filter(({ reach, blade }) => reach === 0 || blade.weapon.values.kind === "main-gauche");
  if (combination !== "retreat-lunge") return undefined;
  if (!lunge) return [];
  const rating = plus(lunge.rating, move(combination), -3);
  return [
    inReach({ ...lunge, rating, refusal: lunge.refusal ?? lowSkillRefusal(rating.total) }, gap + RETREAT_SQUARES),
  ];
}

function stanceRefusal({ state }: PhraseFighter): Text | undefined {
  return state.stance === "normal" ? undefined : refusal(state.stance);
}

/** Whether the fighter could parry and riposte, before anything is known of the attack. */
export function mayRiposte(fighter: PhraseFighter): boolean {
  const parry = movesetOf(fighter).basicDefences[0]!;
  if (parry.means !== "main" || busyRefusal(fighter) || stanceRefusal(fighter)) return false;
  return !spentRefusal(fighter, parry) && !combinationRefusal(fighter.profile, actionsLeft(fighter), "parry-riposte");
}

function counterRefusal(fighter: PhraseFighter, strokes: readonly Stroke[], { noCounter }: Threat): Text | undefined {
  const barred = stanceRefusal(fighter) ?? noCounter;
  if (barred || strokes.some(isLegal)) return barred;
  return strokes[0]?.refusal ?? refusal("weapon");
}

function busyRefusal(fighter: PhraseFighter): Text | undefined {
  if (fighter.state.stunned) return refusal("stunned");
  return actionsLeft(fighter) === 0 ? refusal("noAction") : undefined;
}

function adjusted(defence: BasicDefence, id: Defensive, value: number): BasicDefence {
  return { ...defence, rating: plus(defence.rating, move(id), value) };
}

function combine(
  fighter: PhraseFighter,
  moveset: Moveset,
  basicDefences: readonly BasicDefence[],
  id: Defensive,
  threat: Threat,
  crowded: boolean,
): Response {
  const first = basicDefences.find((defence) => defence.id === (id === "dodge-attack" ? "dodge" : "parry"));
  if (!first) return respond(id, undefined, undefined, refusal("weapon"), {});
  const strokes = countersOf(id, moveset, threat.gap);
  const noRetreat = retreatRefusal(fighter, threat);
  let why =
    first.refusal ??
    busyRefusal(fighter) ??
    combinationRefusal(fighter.profile, actionsLeft(fighter), id) ??
    (strokes && counterRefusal(fighter, strokes, threat));
  let subOption = noRetreat || strokes ? undefined : RETREAT_FIRST;
  let defence = first;
  let second: BasicDefence | undefined;
  if (id === "retreat-lunge") [defence, subOption, why] = [adjusted(first, id, -2), RETREAT_ONLY, why ?? noRetreat];
  else if (id === "parry-dodge") why ??= crowded ? undefined : refusal("oneFoe");
  else if (id === "dodge-attack" && !noRetreat)
    subOption = (strokes!.find(isLegal)?.reach ?? 0) > threat.gap ? RETREAT_FIRST : HOLD_GROUND_FIRST;
  else if (id === "parry-circle") {
    const circle = basicDefences.find((one) => one.id === "circle-parry");
    why ??= circle ? spentRefusal(fighter, circle, 2) : refusal("fencingParry");
    second = circle && adjusted(circle, id, -4);
  }
  return respond(id, defence, subOption, why, {
    combination: id,
    second,
    counters: strokes && strokeSubOption(strokes),
  });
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
    counters: strokeSubOption(strokes),
    minor,
  });
}

export function defencesAgainst(fighter: PhraseFighter, moveset: Moveset, threat: Threat): BasicDefence[] {
  return moveset.basicDefences.map((defence) => defenceAgainst(fighter, moveset, defence, threat));
}

/** Every answer to an attack: combinations, basic defences, the stop hit, and last of all none. */
export function responsesTo(fighter: PhraseFighter, threat: Threat, crowded: boolean): Response[] {
  const moveset = movesetOf(fighter);
  const basicDefences = defencesAgainst(fighter, moveset, threat);
  const subOption = retreatRefusal(fighter, threat) ? undefined : RETREAT_FIRST;
  const responses: Response[] = [];
  for (const id of DEFENSIVE)
    if (owns(fighter.profile, id)) responses.push(combine(fighter, moveset, basicDefences, id, threat, crowded));
  for (const defence of basicDefences) responses.push(respond(defence.id, defence, subOption, defence.refusal, {}));
  if (moveset.stopHit) responses.push(stopHit(fighter, moveset.stopHit, threat));
  responses.push(TAKE_IT);
  return responses;
}
