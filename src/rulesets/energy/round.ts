import { note, outcome, title } from "../../core/events.ts";
import { type Choice, chosenSetting, type Table } from "../../core/table.ts";
import { say } from "../../core/text.ts";
import { canFence, isDown } from "./board.ts";
import { drain } from "./chart.ts";
import { rollFencing } from "./fencing-roll.ts";
import { GROUND, HOLD_GROUND, MAIN_ONLY } from "./menu.ts";
import { MoveQuestion } from "./questions.ts";
import { applyResults, presses } from "./results.ts";
import { giveGround, strikeFallen } from "./retreat.ts";
import type { EnergyBout, EnergyFighter, Move, Side } from "./types.ts";
import { assail, attack, strikesFrom } from "./strikes.ts";
import { told } from "./telling.ts";

/** Shows one sealed choice and pays for its posture. One who does not fence defends from neutral. */
function reveal(table: Table, fighter: EnergyFighter, choice: Choice<Move>): Side {
  const { option, modifier } = choice;
  const target = choice.target as EnergyFighter | undefined;
  const fencing = option.type === "posture" ? option : undefined;
  const side: Side = {
    fighter,
    posture: fencing?.id ?? "neutral",
    bid: fencing?.bids ? Number(chosenSetting(choice, fencing.bids).id) : 0,
    holds: chosenSetting(choice, GROUND).id === HOLD_GROUND.id,
    blades: fencing?.blades && chosenSetting(choice, fencing.blades).id,
    modifier: fencing && modifier,
    hadEnergy: fighter.pools.energy > 0,
    foes: [],
    blade: fighter.profile.blade,
    natural: 0,
    bonus: 0,
    drivers: [],
    fallen: false,
  };
  const { state } = fighter;
  state.posture = side.posture;
  state.acted = option.type !== "attack";
  if (option.type === "attack") state.intent = { move: option.id, target: target!.id, modifier: modifier ?? 0 };
  const key = fencing ? `declares.${side.posture}${side.bid ? "Bid" : ""}` : `declares.${option.type}`;
  table.tell?.(note(told(key, fighter, target, { amount: side.bid })));
  if (fencing?.cost) {
    drain(fighter, fencing.cost);
    table.tally?.(fighter, "loses", fencing.cost);
    table.tell?.(note(told("switches", fighter)));
  }
  return side;
}

function declare(bout: EnergyBout, table: Table): Side[] {
  const fencers = bout.fighters.filter((fighter) => canFence(bout, fighter));
  const choices = table.chooseSecretly(fencers.map((fighter) => new MoveQuestion(bout, fighter, "posture")));
  table.tell?.(title(say("energy.told.revealed")));
  const sides = fencers.map((fighter, index) => reveal(table, fighter, choices[index]!));
  choices.forEach(({ option, target }, index) => {
    if (option.type === "posture") sides[index]!.target = sides.find(({ fighter }) => fighter.id === target!.id);
  });
  return sides;
}

/** Long weapons strike at the same moment, so neither a fall nor a duel's end stops the other's. */
function strikeFirst(table: Table, sides: readonly Side[]): void {
  for (const { fighter, target, blade } of sides) {
    if (target && !fighter.state.opened && blade.strike.weapon.length === "long") {
      table.tell?.(note(told("reach", fighter, target.fighter)));
      attack(table, fighter, target.fighter, blade.strike);
    }
    fighter.state.opened = true;
  }
}

function strikeExhausted(bout: EnergyBout, table: Table, side: Side, foe: Side): void {
  const strikes = strikesFrom(side.fighter.profile, side.posture, side.blades === MAIN_ONLY.id);
  const footing = { why: "opening", modifier: side.modifier, attackerProne: side.fallen, targetProne: foe.fallen };
  assail(bout, table, side.fighter, foe.fighter, strikes, footing);
}

/** Pairs each fencer with their target, and gives those who have anyone to roll against. */
function engage(sides: readonly Side[]): Side[] {
  for (const side of sides) {
    const { target } = side;
    if (!target || isDown(side.fighter) || isDown(target.fighter) || side.foes.includes(target)) continue;
    side.foes.push(target);
    target.foes.push(side);
  }
  return sides.filter(({ foes }) => foes.length > 0);
}

function isNewlySpent({ fighter, hadEnergy }: Side): boolean {
  return hadEnergy && fighter.pools.energy === 0 && !isDown(fighter);
}

function testExhaustion(bout: EnergyBout, table: Table, sides: readonly Side[]): void {
  const spent = sides.filter(isNewlySpent);
  for (const { fighter } of spent) table.tell?.(outcome(told("exhausted", fighter)));
  if (spent.length === 0) return;
  for (const side of sides) {
    const open = side.foes.filter((foe) => isNewlySpent(foe) && presses(side, foe));
    const victim = open.find((foe) => foe === side.target) ?? open[0];
    if (victim && side.fighter.pools.energy > 0) strikeExhausted(bout, table, side, victim);
  }
}

export function playFencingRound(bout: EnergyBout, table: Table): void {
  const sides = declare(bout, table);
  strikeFirst(table, sides);
  for (const side of sides) {
    if (side.hadEnergy && side.target && !side.target.hadEnergy) strikeExhausted(bout, table, side, side.target);
  }
  // On the buttons, felling a foe before the roll counts as winning the round.
  for (const { fighter, target } of sides) if (target && isDown(target.fighter)) table.tally?.(fighter, "wins", 1);
  if (bout.halted) return;
  const engaged = engage(sides);
  rollFencing(bout, table, engaged);
  const earned = applyResults(bout, table, engaged);
  for (const side of sides) side.fighter.state.edges = earned.get(side) ?? [];
  for (const side of engaged) giveGround(bout, table, side);
  for (const side of engaged) if (side.fallen) strikeFallen(bout, table, side);
  testExhaustion(bout, table, sides);
}
