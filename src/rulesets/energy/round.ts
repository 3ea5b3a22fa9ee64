import { showAttacker } from "../../core/bout.ts";
import { note, outcome, title } from "../../core/events.ts";
import { playStunt, type Stunt, tellOutOfReach } from "../../core/stunts.ts";
import { factOf } from "../../core/map/facts.ts";
import { isInReach } from "../../core/map/on-map.ts";
import { TOUCHING } from "../../core/map/reach.ts";
import { type Choice, chosenSetting, type Table } from "../../core/table.ts";
import { say } from "../../core/text.ts";
import { canFence, isDown } from "./turn-order.ts";
import { BID_BONUS, drain } from "./chart.ts";
import { CHECKS } from "./checks.ts";
import { rollFencing } from "./fencing-roll.ts";
import { MAP } from "./map.ts";
import { GROUND, HOLD_GROUND, MAIN_ONLY, SPARE_SPENT } from "./menu.ts";
import { MoveQuestion } from "./questions.ts";
import { applyResults, isAttacking } from "./results.ts";
import { giveGround, isStillInReach, strikeFallen } from "./retreat.ts";
import type { EnergyBout, EnergyFighter, Move, Participant } from "./types.ts";
import { makeAttacks, attack, strikesFrom } from "./strikes.ts";
import { sentence } from "./events.ts";

/** Shows one secret choice and pays for its posture. One who does not fence defends from neutral. */
function reveal(table: Table, fighter: EnergyFighter, choice: Choice<Move>): Participant {
  const { option, modifier } = choice;
  const target = choice.target as EnergyFighter | undefined;
  const fencing = option.type === "posture" ? option : undefined;
  const participant: Participant = {
    fighter,
    posture: fencing?.id ?? "neutral",
    bid: fencing?.bids ? Number(chosenSetting(choice, fencing.bids).id) : 0,
    holds: chosenSetting(choice, GROUND).id === HOLD_GROUND.id,
    spares: fencing !== undefined && chosenSetting(choice, fencing.spent).id === SPARE_SPENT.id,
    blades: fencing?.blades && chosenSetting(choice, fencing.blades).id,
    modifier: fencing && modifier,
    hadEnergy: fighter.pools.energy > 0,
    anyReach: choice.anyReach,
    foes: [],
    blade: fighter.profile.blade,
    natural: 0,
    bonus: 0,
    drivenBackBy: [],
    fallen: false,
  };
  const { state } = fighter;
  state.posture = participant.posture;
  state.acted = option.type !== "attack";
  if (option.type === "attack") state.intent = { move: option.id, target: target!.id, modifier: modifier ?? 0 };
  const key = fencing ? `declares.${participant.posture}${participant.bid ? "Bid" : ""}` : `declares.${option.type}`;
  table.tell?.({
    ...note(sentence(key, fighter, target, { amount: participant.bid })),
    ...(participant.bid > 0 && { why: say("energy.told.bids", { bonus: participant.bid * BID_BONUS }) }),
  });
  if (fencing?.cost) {
    drain(fighter, fencing.cost);
    table.tally?.(fighter, "loses", fencing.cost);
    table.tell?.(note(sentence("switches", fighter)));
  }
  return participant;
}

/** Asked once all have walked, since a foe may have come up, or gone off to fence someone else. */
function reachesTarget(bout: EnergyBout, fighter: EnergyFighter, { target, anyReach }: Choice): boolean {
  if (anyReach || !(bout.map ?? bout.facts)) return true;
  return factOf(bout, "reach", fighter, () => isInReach(bout, fighter, target!, TOUCHING));
}

function declare(bout: EnergyBout, table: Table): Participant[] {
  const fencers = bout.fighters.filter((fighter) => canFence(bout, fighter));
  const choices = table.chooseSecretly(fencers.map((fighter) => new MoveQuestion(bout, fighter, "posture")));
  table.tell?.(title(say("energy.told.revealed")));
  const participants = fencers.map((fighter, index) => reveal(table, fighter, choices[index]!));
  if (bout.map ?? bout.facts) {
    choices.forEach((choice, index) => {
      if (choice.option.type !== "attack") MAP.stepUp(bout, table, fencers[index]!, choice);
    });
  }
  choices.forEach((choice, index) => {
    if (choice.option.type === "stunt") {
      const arrived = !choice.target || reachesTarget(bout, fencers[index]!, choice);
      participants[index]!.stunt = { choice: choice as Choice<Stunt>, arrived };
    }
    if (choice.option.type !== "posture" || !reachesTarget(bout, fencers[index]!, choice)) return;
    participants[index]!.target = participants.find(({ fighter }) => fighter.id === choice.target!.id);
    showAttacker(fencers[index]!, choice.target!);
  });
  return participants;
}

/** Long weapons strike at the same moment, so neither a fall nor a duel's end stops the other's. */
function strikeFirst(table: Table, participants: readonly Participant[]): void {
  for (const { fighter, target, blade } of participants) {
    if (target && !fighter.state.opened && blade.strike.weapon.length === "long") {
      table.tell?.(note(sentence("reach", fighter, target.fighter)));
      attack(table, fighter, target.fighter, blade.strike);
    }
    // A round spent walking up to a foe does not use up the first strike.
    if (target || !fighter.place) fighter.state.opened = true;
  }
}

function strikeExhausted(bout: EnergyBout, table: Table, participant: Participant, foe: Participant): void {
  const strikes = strikesFrom(participant.fighter.profile, participant.posture, participant.blades === MAIN_ONLY.id);
  const context = {
    why: "opening",
    modifier: participant.modifier,
    attackerProne: participant.fallen,
    targetProne: foe.fallen,
  };
  makeAttacks(bout, table, participant.fighter, foe.fighter, strikes, context);
}

/** Pairs each fencer with their target, and gives those who have anyone to roll against. */
function engage(participants: readonly Participant[]): Participant[] {
  for (const participant of participants) {
    const { target } = participant;
    if (!target || isDown(participant.fighter) || isDown(target.fighter) || participant.foes.includes(target)) continue;
    participant.foes.push(target);
    target.foes.push(participant);
  }
  return participants.filter(({ foes }) => foes.length > 0);
}

function isNewlyExhausted({ fighter, hadEnergy }: Participant): boolean {
  return hadEnergy && fighter.pools.energy === 0 && !isDown(fighter);
}

function testExhaustion(bout: EnergyBout, table: Table, participants: readonly Participant[]): void {
  const spent = participants.filter(isNewlyExhausted);
  for (const { fighter } of spent) table.tell?.(outcome(sentence("exhausted", fighter)));
  if (spent.length === 0) return;
  for (const participant of participants) {
    const open = participant.foes.filter(
      (foe) => isNewlyExhausted(foe) && isAttacking(participant, foe) && isStillInReach(bout, participant, foe),
    );
    const victim = open.find((foe) => foe === participant.target) ?? open[0];
    if (!victim || participant.fighter.pools.energy === 0 || bout.halted) continue;
    if (participant.spares) table.tell?.(outcome(sentence("sparesSpent", participant.fighter, victim.fighter)));
    else strikeExhausted(bout, table, participant, victim);
  }
}

/** Stunts come last, so that their effects change no roll of this round. */
function playStunts(bout: EnergyBout, table: Table, participants: readonly Participant[]): void {
  for (const { fighter, stunt } of participants) {
    if (!stunt || bout.halted || isDown(fighter)) continue;
    const foe = stunt.choice.target as EnergyFighter | undefined;
    if (stunt.arrived && !(foe && isDown(foe))) playStunt(CHECKS, table, fighter, stunt.choice, note);
    else tellOutOfReach(table, fighter);
  }
}

export function playFencingRound(bout: EnergyBout, table: Table): void {
  const participants = declare(bout, table);
  strikeFirst(table, participants);
  for (const participant of participants) {
    if (participant.hadEnergy && participant.target && !participant.target.hadEnergy)
      strikeExhausted(bout, table, participant, participant.target);
  }
  // For the odds on the buttons, felling a foe before the roll counts as winning the round.
  for (const { fighter, target } of participants)
    if (target && isDown(target.fighter)) table.tally?.(fighter, "wins", 1);
  if (bout.halted) return;
  const engaged = engage(participants);
  rollFencing(bout, table, engaged);
  const earned = applyResults(bout, table, engaged);
  for (const participant of participants) participant.fighter.state.edges = earned.get(participant) ?? [];
  for (const participant of engaged) giveGround(bout, table, participant);
  for (const participant of engaged) if (participant.fallen) strikeFallen(bout, table, participant);
  testExhaustion(bout, table, participants);
  playStunts(bout, table, participants);
}
