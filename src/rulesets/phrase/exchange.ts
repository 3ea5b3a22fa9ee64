/**
 * One attack and its answer. `strike` rolls the attack, and `defend` asks for the answer and rolls it. An answer may be
 * an attack itself (a riposte or a stop hit), so the two call each other until a blow lands, misses or goes unanswered.
 */
import { type AttackMade, note, outcome } from "../../core/events.ts";
import { inSituation, plus } from "../../core/rating.ts";
import { type Choice, chosenSetting, isLegal } from "../../core/table.ts";
import { say } from "../../core/text.ts";
import { type Attack, type AttackContext, rollAttack, withShock, threatOf, verdictOf } from "./attack.ts";
import { retreat, rollDefence } from "./defend.ts";
import { canStrike, currentStroke } from "./moveset.ts";
import { closeIn, hasLine, stepsIn } from "./distance.ts";
import { RETREAT_SQUARES } from "./responses.ts";
import { MAP } from "./map.ts";
import { DefenceQuestion } from "./questions.ts";
import { reaches } from "./strokes.ts";
import type { Turn, Response, Threat } from "./types.ts";
import { marginOf, rollSkill, THREE_DICE } from "./three-dice.ts";
import { attackMade, refusal, term, sentence } from "./text.ts";
import { wound } from "./wound.ts";

/** The blade that might have parried is busy in an attack of its own. */
const COMMITTED: AttackContext = { noParry: refusal("committed"), noCounter: refusal("committed") };

function land(turn: Turn, { by, target, stroke, location }: Attack, greatest = false): number {
  return wound(turn, by, target, stroke, location, greatest);
}

function counterOf(turn: Turn, { by, target }: Attack, choice: Choice<Response>, context: AttackContext): Attack {
  const stroke = currentStroke(target, chosenSetting(choice, choice.option.counters!));
  const rating = withShock(turn, target, stroke.rating);
  return { by: target, target: by, stroke, rating, location: by.profile.locations[0], context };
}

function canStillStrike({ bout }: Turn, { by, stroke }: Attack): boolean {
  return !bout.halted && canStrike(by, stroke.blade);
}

function tellOutrun({ table }: Turn, attack: Attack): void {
  const { by, target } = attack;
  table.tell?.({
    ...outcome(sentence("stopped", target, by), attackMade(attack, "stopped")),
    why: sentence("why.outrun", target, by),
  });
}

/** The better margin lands first, and the other blow follows only if its owner is still able. */
function stopHit(turn: Turn, attack: Attack, choice: Choice<Response>): boolean {
  const { table } = turn;
  const plain = counterOf(turn, attack, choice, COMMITTED);
  const stop = { ...plain, rating: inSituation(plain.rating, choice.modifier) };
  table.tell?.(note(sentence("stopHit", stop.by, stop.target)));
  const roll = rollAttack(table, stop, true);
  let lead = -1;
  if (roll !== undefined) {
    lead =
      marginOf(stop.rating.total, roll) -
      rollSkill(table, attack.by, "contest", say("phrase.roll.first"), attack.rating);
    if (lead > 0) resolveOnTarget(turn, stop, roll);
  }
  if (lead > 0 && !canStillStrike(turn, attack)) {
    table.tally?.(stop.by, "stops", 1);
    tellOutrun(turn, attack);
    return false;
  }
  land(turn, attack);
  if (roll === undefined || lead > 0) return true;
  if (lead === 0 || canStillStrike(turn, stop)) resolveOnTarget(turn, stop, roll);
  else tellOutrun(turn, stop);
  return true;
}

function stoppedAttack(attack: Attack, { defence }: Response): AttackMade {
  const { means } = defence!;
  return attackMade(attack, "stopped", means === "body" ? "dodge" : means === "shield" ? "block" : undefined);
}

function counter(turn: Turn, attack: Attack, choice: Choice<Response>): void {
  const { table } = turn;
  const answer = counterOf(turn, attack, choice, {});
  const { by, target, stroke } = answer;
  const combination = choice.option.combination!;
  const isGauche = combination === "parry-gauche";
  const hasWay = (isGauche ? stepsIn : hasLine)(turn, by, target);
  if (isGauche && hasWay) {
    closeIn(by, target);
    turn.gap = 0;
  }
  const stopped = table.tell && stoppedAttack(attack, choice.option);
  if (!canStillStrike(turn, answer) || !hasWay)
    return table.tell?.(outcome(sentence(`defended.${stopped!.guard ?? "parry"}`, by, target), stopped));
  if (!reaches(stroke, turn.gap)) return table.tell?.(outcome(sentence("tooFar", by, target), stopped));
  table.tell?.(outcome(sentence(`counter.${combination}`, by, target), stopped));
  turn.gap = Math.min(turn.gap, stroke.reach);
  strike(turn, answer);
}

/** The parry was one short, so the riposte goes in as the blow does. Half the injury stands in for its shock. */
function riposteLate(turn: Turn, attack: Attack, choice: Choice<Response>, injury: number): void {
  const answer = counterOf(turn, attack, choice, COMMITTED);
  const { by, target } = answer;
  if (!canStillStrike(turn, answer)) return;
  by.state.shock -= injury;
  by.state.parried = null;
  turn.table.tell?.(note(sentence("lateRiposte", by, target)));
  strike(turn, { ...answer, rating: plus(answer.rating, term("wounded"), -Math.floor(injury / 2)) });
}

function tellDefended({ table }: Turn, attack: Attack, { options }: DefenceQuestion, response: Response): void {
  const { by, target } = attack;
  const { id, means } = response.defence!;
  const held = response.id === "parry" && options.some((option) => option.id === "parry-riposte" && isLegal(option));
  const how = means === "body" || means === "shield" ? id : "parry";
  table.tell?.(outcome(sentence(`defended.${held ? "held" : how}`, target, by), stoppedAttack(attack, response)));
}

function whyUndefended({ fighter, isDefensible }: DefenceQuestion): string {
  if (isDefensible) return "chosen";
  return fighter.state.stance === "exposed" ? "allOut" : "unable";
}

/** True if the blow lands. `bonus` is that of a retreat already made from it, which the threat's terms hold too. */
function defend(turn: Turn, attack: Attack, threat: Threat, bonus = 0): boolean {
  const { table, bout } = turn;
  const { by, target } = attack;
  const { state } = target;
  const question = new DefenceQuestion(bout, target, by, attack.stroke, threat);
  const choice = question.isDefensible ? table.choose(question) : undefined;
  if (!choice?.option.defence) {
    if (choice?.option.counters) return stopHit(turn, attack, choice);
    if (!threat.tried) table.tell?.(note(sentence(`noRoll.${whyUndefended(question)}`, target)));
    land(turn, attack);
    return true;
  }
  const { defence, second, combination, counters } = choice.option;
  const gained = retreat(turn, target, choice, threat);
  const stepped = bonus + gained;
  if (combination && target === turn.foe) turn.combined = true;
  if (combination === "dodge-attack") state.actions += 1;
  if (combination === "parry-dodge") state.halfDodged = { foe: by.id, amount: stepped };
  else if (defence.means === "body" && state.halfDodged?.foe !== by.id) state.halfDodged = null;
  let missed = rollDefence(turn, attack, threat, defence, choice, gained);
  if (missed && second && !state.unready.includes("main"))
    missed = rollDefence(turn, attack, threat, second, choice, gained);
  if (!missed) {
    table.tally?.(target, "stops", 1);
    if (turn.closing) table.endCount?.(by);
    if (counters) counter(turn, attack, choice);
    else if (table.tell) tellDefended(turn, attack, question, choice.option);
    return false;
  }
  if (state.stance === "covered" && !threat.tried) {
    const terms = [...threat.terms, { label: term("retreat"), value: stepped }];
    return defend(turn, attack, { ...threat, terms, tried: defence.means }, stepped);
  }
  const injury = land(turn, attack);
  if (missed === 1 && combination === "parry-riposte" && bout.settings.lateRiposte)
    riposteLate(turn, attack, choice, injury);
  return true;
}

function resolveOnTarget(turn: Turn, attack: Attack, roll: number): boolean {
  const plain = threatOf(attack, turn.gap);
  const room = MAP.retreat(
    turn.bout,
    attack.target,
    attack.by,
    RETREAT_SQUARES,
    turn.advances > 0 ? { moment: turn.advances } : undefined,
  );
  const threat = room === undefined ? plain : { ...plain, retreat: room };
  attack.by.state.parried = null;
  if (verdictOf(attack.rating.total, roll) !== "critical") return defend(turn, attack, threat);
  turn.table.tell?.(note(sentence("noRoll.critical", attack.target)));
  land(turn, attack, roll === THREE_DICE.count);
  return true;
}

/** One attack, and all the ripostes that it leads to. True if this attack itself lands. */
export function strike(turn: Turn, attack: Attack): boolean {
  if (attack.stroke.reach === 0) closeIn(attack.by, attack.target);
  const roll = rollAttack(turn.table, attack);
  if (roll !== undefined) return resolveOnTarget(turn, attack, roll);
  attack.by.state.parried = null;
  return false;
}
