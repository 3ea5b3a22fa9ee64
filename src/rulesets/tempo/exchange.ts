import { note, outcome, title } from "../../core/events.ts";
import { spendEffects } from "../../core/fighter-effects.ts";
import { inSituation } from "../../core/rating.ts";
import { type Choice, chosenSetting, isLegal, type Table } from "../../core/table.ts";
import { nameOf, say } from "../../core/text.ts";
import { swapPlaces, actsAfter, isFoe } from "./board.ts";
import { attackMade } from "./events.ts";
import { catchAttacker, landEffect } from "./holds.ts";
import { fire } from "./missiles.ts";
import { DefenceQuestion, hasEffect, TAKE_TEMPO, tempoQuestion } from "./questions.ts";
import { defendAsAction } from "./responses.ts";
import { attempt, succeeds } from "./rolls.ts";
import type { Attack, Defence, TempoFighter, Response, TempoBout, RolledAttack } from "./types.ts";
import { wound } from "./wound.ts";

/** A defence above the attack, a hit, a parried attack above the parry, a stopping blow, or a stunt. */
type TempoReason = "defence" | "hit" | "attack" | "stop" | "stunt";

export function gainTempo(
  bout: TempoBout,
  table: Table,
  fighter: TempoFighter,
  foe: TempoFighter,
  why: TempoReason,
): void {
  swapPlaces(bout, fighter, foe);
  table.tally?.(fighter, "tempo", 1);
  table.tally?.(foe, "tempo", -1);
  // After the final blow there is nobody left to go before.
  if (!table.tell || (why === "hit" && !bout.fighters.some((other) => isFoe(fighter, other)))) return;
  table.tell({
    ...outcome(say("tempo.told.tempo", { name: nameOf(fighter), foe: nameOf(foe) })),
    why: say(`tempo.told.why.${why}`, { name: nameOf(fighter), foe: nameOf(foe) }),
    moment: "tempo",
    ...((why === "defence" || why === "attack") && { beats: true }),
  });
}

/** False only when tempo was there to take, and was turned down. */
function offerTempo(
  bout: TempoBout,
  table: Table,
  fighter: TempoFighter,
  foe: TempoFighter,
  why: TempoReason,
): boolean {
  if (!actsAfter(bout, fighter, foe)) return true;
  const taken =
    !fighter.profile.fencer.values.asksTempo || table.choose(tempoQuestion(fighter, foe)).option === TAKE_TEMPO;
  if (taken) gainTempo(bout, table, fighter, foe, why);
  else table.tell?.(outcome(say("tempo.told.tempoDeclined", { name: nameOf(fighter) })));
  return taken;
}

function landHit(table: Table, { by, attack, occasion }: RolledAttack, target: TempoFighter): void {
  table.tally?.(by, "hits", 1);
  if (attack.move.effect !== "wound") landEffect(table, by, target, attack);
  else wound(table, by, target, attack, occasion === "counter" ? "counterDamage" : "damage");
}

/** Tells and applies what comes of an attack, once its defence is known. */
function conclude(table: Table, thrust: RolledAttack, target: TempoFighter, stoppedBy?: Defence): void {
  if (thrust.success && !stoppedBy) return landHit(table, thrust, target);
  if (thrust.occasion !== "counter") table.tally?.(target, "stops", 1);
  if (!table.tell) return;
  const made = thrust.success
    ? attackMade(thrust.by, target, thrust.attack, "stopped", stoppedBy)
    : attackMade(thrust.by, target, thrust.attack, "missed");
  const result = thrust.success ? `defended.${made.guard ?? "parry"}` : "missed";
  table.tell(outcome(say(`tempo.told.${result}`, { name: nameOf(thrust.by), foe: nameOf(target) }), made));
}

function rollAttack(
  table: Table,
  by: TempoFighter,
  target: TempoFighter,
  attack: Attack,
  occasion: RolledAttack["occasion"],
  modifier?: number,
): RolledAttack {
  const rating = inSituation(spendEffects(by, attack.rating), modifier);
  by.state.bound = false;
  const purpose = occasion === "counter" ? "counter" : "attack";
  const roll = attempt(table, by, { purpose, label: attack.label, rating, against: target });
  return { by, attack, roll, success: succeeds(roll, rating), occasion };
}

/** A counter with no roll of its own takes the defence roll as a successful attack roll. */
function counter(
  bout: TempoBout,
  table: Table,
  by: TempoFighter,
  target: TempoFighter,
  choice: Choice<Response>,
  roll?: number,
): void {
  const { riposte, counters } = choice.option;
  const attack = chosenSetting(choice, counters!);
  table.tell?.(note(say(`tempo.told.counters.${riposte!.kind}`, { name: nameOf(by), move: attack.label })));
  // A stopping blow rolls no defence, so its modifier goes to the counter.
  const modifier = riposte!.kind === "stopping-blow" ? choice.modifier : undefined;
  if (roll === undefined)
    return answerAttack(bout, table, rollAttack(table, by, target, attack, "counter", modifier), target);
  by.state.bound = false;
  answerAttack(bout, table, { by, attack, roll, success: true, occasion: "counter" }, target);
}

function stoppingBlow(
  bout: TempoBout,
  table: Table,
  thrust: RolledAttack,
  stopper: TempoFighter,
  choice: Choice<Response>,
): void {
  if (thrust.success) table.tell?.(note(say("tempo.told.noRoll.stop", { name: nameOf(stopper) })));
  conclude(table, thrust, stopper);
  if (actsAfter(bout, stopper, thrust.by)) gainTempo(bout, table, stopper, thrust.by, "stop");
  counter(bout, table, stopper, thrust.by, choice);
}

function defend(
  bout: TempoBout,
  table: Table,
  thrust: RolledAttack,
  defender: TempoFighter,
  choice: Choice<Response>,
): void {
  const response = choice.option;
  const kind = response.riposte?.kind;
  const rating = inSituation(spendEffects(defender, response.rating!), choice.modifier);
  if (response.defence!.id === defender.state.guard) defender.state.parried = true;
  const roll = attempt(table, defender, {
    purpose: thrust.occasion === "counter" ? "counterDefense" : "defense",
    label: response.defence!.label,
    rating,
    against: kind === "strike-parry" ? thrust.by : undefined,
    over: kind === "strike-parry" ? undefined : thrust.roll,
    saves: thrust.success,
  });
  const defended = succeeds(roll, rating);
  const above = defended && roll > thrust.roll;
  conclude(table, thrust, defender, defended ? response.defence : undefined);
  if (above && hasEffect(response)) catchAttacker(table, defender, response.defence!, thrust);
  if (thrust.occasion === "free") return;
  const accepted = above && offerTempo(bout, table, defender, thrust.by, "defence");
  if (thrust.success && (!defended || thrust.roll > roll))
    offerTempo(bout, table, thrust.by, defender, defended ? "attack" : "hit");
  if (kind === "parry-riposte" && defended) counter(bout, table, defender, thrust.by, choice);
  else if (kind === "strike-parry" && accepted) counter(bout, table, defender, thrust.by, choice, roll);
}

function whyUndefended({ fighter: { state }, options }: DefenceQuestion): string {
  if (state.surprised) return "surprised";
  if (state.action === "busy") return "busy";
  return options.some((option) => option.defence && isLegal(option)) ? "chosen" : "unable";
}

/** The target sees the roll and answers it. */
export function answerAttack(bout: TempoBout, table: Table, thrust: RolledAttack, target: TempoFighter): void {
  if (thrust.attack.missile) fire(thrust.by, thrust.attack.missile);
  const question = new DefenceQuestion(bout, target, thrust);
  const choice = table.choose(question);
  const { defence, riposte } = choice.option;
  const { state } = target;
  if (!defence) {
    if (thrust.success)
      table.tell?.(note(say(`tempo.told.noRoll.${whyUndefended(question)}`, { name: nameOf(target) })));
    conclude(table, thrust, target);
    if (thrust.success && thrust.occasion !== "free") offerTempo(bout, table, thrust.by, target, "hit");
    return;
  }
  defendAsAction(state, defence.id);
  if (riposte) state.riposted = true;
  if (riposte?.kind === "stopping-blow") stoppingBlow(bout, table, thrust, target, choice);
  else defend(bout, table, thrust, target, choice);
}

export function exchange(
  bout: TempoBout,
  table: Table,
  by: TempoFighter,
  target: TempoFighter,
  choice: Choice<Attack>,
  occasion: "phase" | "free",
): void {
  const attack = choice.option;
  table.tell?.(
    title(say(`tempo.told.opens.${occasion}`, { name: nameOf(by), foe: nameOf(target), move: attack.label })),
  );
  answerAttack(bout, table, rollAttack(table, by, target, attack, occasion, choice.modifier), target);
}
