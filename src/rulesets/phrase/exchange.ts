import { note, outcome } from "../../core/events.ts";
import { inSituation, plus } from "../../core/rating.ts";
import { type Choice, chosenSetting, isLegal } from "../../core/table.ts";
import { say } from "../../core/text.ts";
import { type Attack, type Occasion, rollAttack, shaken, threatOf, verdictOf } from "./attack.ts";
import { retreat, rollGuard } from "./defend.ts";
import { canStrike, current } from "./kit.ts";
import { closeIn } from "./measure.ts";
import { DefenceQuestion } from "./questions.ts";
import type { Play, Response, Threat } from "./types.ts";
import { marginOf, test, THREE_DICE } from "./three-dice.ts";
import { refusal, term, told } from "./words.ts";
import { wound } from "./wound.ts";

/** The blade that might have parried is busy in an attack of its own. */
const COMMITTED: Occasion = { noParry: refusal("committed"), noCounter: refusal("committed") };

function land({ table }: Play, { by, target, stroke, location }: Attack, greatest = false): number {
  return wound(table, by, target, stroke, location, greatest);
}

function counterOf(play: Play, { by, target }: Attack, choice: Choice<Response>, occasion: Occasion): Attack {
  const stroke = current(target, chosenSetting(choice, choice.option.counters!));
  const rating = shaken(play, target, stroke.rating);
  return { by: target, target: by, stroke, rating, location: by.profile.locations[0], occasion };
}

function isLive({ bout }: Play, { by, stroke }: Attack): boolean {
  return !bout.halted && canStrike(by, stroke.blade);
}

/** The better margin lands first, and the other blow follows only if its owner is still able. */
function stopHit(play: Play, attack: Attack, choice: Choice<Response>): boolean {
  const { table } = play;
  const plain = counterOf(play, attack, choice, COMMITTED);
  const stop = { ...plain, rating: inSituation(plain.rating, choice.modifier) };
  table.tell?.(note(told("stopHit", stop.by, stop.target)));
  const roll = rollAttack(table, stop, true);
  let lead = -1;
  if (roll !== undefined) {
    lead =
      marginOf(stop.rating.total, roll) - test(table, attack.by, "contest", say("phrase.roll.first"), attack.rating);
    if (lead > 0) meet(play, stop, roll);
  }
  if (lead > 0 && !isLive(play, attack)) {
    table.tally?.(stop.by, "stops", 1);
    table.tell?.(outcome(told("stopped", stop.by, attack.by)));
    return false;
  }
  land(play, attack);
  if (roll !== undefined && (lead === 0 || (lead < 0 && isLive(play, stop)))) meet(play, stop, roll);
  return true;
}

function counter(play: Play, attack: Attack, choice: Choice<Response>): void {
  const { table } = play;
  const answer = counterOf(play, attack, choice, {});
  const { by, target, stroke } = answer;
  const combination = choice.option.combination!;
  if (combination === "parry-gauche") {
    closeIn(by, target);
    play.gap = 0;
  }
  if (!isLive(play, answer)) return;
  if (stroke.reach + stroke.stretch < play.gap) return table.tell?.(outcome(told("tooFar", by, target)));
  table.tell?.(note(told(`counter.${combination}`, by, target)));
  play.gap = Math.min(play.gap, stroke.reach);
  strike(play, answer);
}

/** The parry was one short, so the riposte goes in as the blow does. Half the injury stands in for its shock. */
function riposteLate(play: Play, attack: Attack, choice: Choice<Response>, injury: number): void {
  const answer = counterOf(play, attack, choice, COMMITTED);
  const { by, target } = answer;
  if (!isLive(play, answer)) return;
  by.state.shock -= injury;
  by.state.parried = null;
  play.table.tell?.(note(told("lateRiposte", by, target)));
  strike(play, { ...answer, rating: plus(answer.rating, term("wounded"), -Math.floor(injury / 2)) });
}

function tellDefended({ table }: Play, { by, target }: Attack, { options }: DefenceQuestion, response: Response): void {
  const { id, means } = response.guard!;
  const held = response.id === "parry" && options.some((option) => option.id === "parry-riposte" && isLegal(option));
  const how = means === "body" || means === "shield" ? id : "parry";
  table.tell?.(outcome(told(`defended.${held ? "held" : how}`, target, by)));
}

/** True if the blow lands. `bonus` is that of a retreat already made from it. */
function defend(play: Play, attack: Attack, threat: Threat, bonus = 0): boolean {
  const { table, bout } = play;
  const { by, target } = attack;
  const { state } = target;
  const question = new DefenceQuestion(bout, target, by, attack.stroke, threat);
  const choice = question.isDefensible ? table.choose(question) : undefined;
  if (!choice?.option.guard) {
    if (choice?.option.counters) return stopHit(play, attack, choice);
    land(play, attack);
    return true;
  }
  const { guard, second, combination, counters } = choice.option;
  const stepped = bonus + retreat(play, target, choice);
  if (combination && target === play.foe) play.combined = true;
  if (combination === "dodge-attack") state.actions += 1;
  if (combination === "parry-dodge") state.halfDodged = { foe: by.id, amount: stepped };
  else if (guard.means === "body" && state.halfDodged?.foe !== by.id) state.halfDodged = null;
  let missed = rollGuard(play, attack, threat, guard, choice, stepped);
  if (missed && second && !state.unready.includes("main"))
    missed = rollGuard(play, attack, threat, second, choice, stepped);
  if (!missed) {
    table.tally?.(target, "stops", 1);
    if (counters) counter(play, attack, choice);
    else if (table.tell) tellDefended(play, attack, question, choice.option);
    return false;
  }
  if (state.stance === "covered" && !threat.tried)
    return defend(play, attack, { ...threat, tried: guard.means }, stepped);
  const injury = land(play, attack);
  if (missed === 1 && combination === "parry-riposte" && bout.settings.lateRiposte)
    riposteLate(play, attack, choice, injury);
  return true;
}

function meet(play: Play, attack: Attack, roll: number): boolean {
  const threat = threatOf(attack, play.gap);
  attack.by.state.parried = null;
  if (verdictOf(attack.rating.total, roll) !== "critical") return defend(play, attack, threat);
  land(play, attack, roll === THREE_DICE.count);
  return true;
}

/** One attack, and all the ripostes that it leads to. True if this attack itself lands. */
export function strike(play: Play, attack: Attack): boolean {
  if (attack.stroke.reach === 0) closeIn(attack.by, attack.target);
  const roll = rollAttack(play.table, attack);
  if (roll !== undefined) return meet(play, attack, roll);
  attack.by.state.parried = null;
  return false;
}
