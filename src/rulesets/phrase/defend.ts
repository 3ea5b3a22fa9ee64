import { D6 } from "../../core/dice.ts";
import { note, outcome } from "../../core/events.ts";
import { inSituation, plus } from "../../core/rating.ts";
import { type Choice, chosenSetting, type Table } from "../../core/table.ts";
import { say } from "../../core/text.ts";
import type { Attack } from "./attack.ts";
import { fumble } from "./hands.ts";
import { kitOf } from "./kit.ts";
import { stepBack } from "./measure.ts";
import { passiveOf, RETREAT, RETREAT_BONUS } from "./responses.ts";
import type { Blade, PhraseFighter, Guard, Play, Response, Threat } from "./types.ts";
import { ceilingOf, rollEvent, THREE_DICE } from "./three-dice.ts";
import { move, term, told } from "./words.ts";

const TOO_HEAVY = 3;
const BREAKS = 2;
const BRILLIANT = 4;
const BOTCHED = 17;

export function spend({ state }: PhraseFighter, { means }: Guard): void {
  if (means === "body") return;
  state.actions += 1;
  state.used = { ...state.used, [means]: state.used[means] + 1 };
}

/** Gives ground if the choice says so, and returns the bonus for it. */
export function retreat(play: Play, fighter: PhraseFighter, choice: Choice<Response>): number {
  const { footing } = choice.option;
  if (!footing || chosenSetting(choice, footing) !== RETREAT) return 0;
  fighter.state.retreated = true;
  stepBack(play.bout, fighter);
  play.gap += 1;
  play.table.tell?.(note(told("retreats", fighter)));
  return RETREAT_BONUS;
}

function riskBreaking(table: Table, { target, stroke }: Attack, { weapon, label }: Blade): void {
  // Tenths of a kilogram are not exact in binary, so compare whole grams.
  const grams = (kilograms: number): number => Math.round(kilograms * 1000);
  if (grams(stroke.blade.weapon.values.weight) < TOO_HEAVY * grams(weapon.values.weight)) return;
  const total = table.roll(target, "breakage", D6, [BREAKS]);
  table.tell?.({ type: "roll", fighter: target.id, label: say("phrase.roll.breakage"), dice: D6, total, test: "plus" });
  if (total > BREAKS) return;
  target.state.broken = [...target.state.broken, weapon.id];
  table.tell?.(outcome(told("broken", target, target, { weapon: label })));
}

function botch(table: Table, fighter: PhraseFighter, guard: Guard, blade: Blade | undefined): void {
  if (blade) {
    fumble(fighter, blade.hand);
    table.tell?.(outcome(told("fumbled", fighter, fighter, { weapon: blade.label })));
  } else if (guard.means === "body") {
    fighter.state.prone = true;
    table.tell?.(outcome(told("falls", fighter)));
  }
}

/** Rolls one defence, and gives how many points it was missed by: 0 when it holds. */
export function rollGuard(
  play: Play,
  attack: Attack,
  threat: Threat,
  guard: Guard,
  choice: Choice<Response>,
  bonus: number,
): number {
  const { table } = play;
  const { by, target, stroke } = attack;
  const blade = guard.means === "main" || guard.means === "off" ? kitOf(target).hands[guard.means] : undefined;
  const seen = plus(guard.rating, term("read"), target === play.foe ? play.read : 0);
  const rating = inSituation(plus(seen, move("retreat"), bonus), choice.modifier);
  const ceiling = ceilingOf(rating.total);
  const { counters } = choice.option;
  // Within this phrase, a parry's exact margin matters only to the Riposte manoeuvre.
  const exact = counters && chosenSetting(choice, counters).id === "riposte";
  const roll = table.roll(
    target,
    "defence",
    THREE_DICE,
    exact ? undefined : [BRILLIANT, ceiling, counters ? ceiling + 1 : ceiling, BOTCHED - 1],
  );
  table.tell?.(rollEvent(target, guard.label, rating, roll));
  spend(target, guard);
  target.state.offLine ||= guard.id === "circle-parry";
  if (roll >= BOTCHED) botch(table, target, guard, blade);
  if (roll > ceiling) return roll - ceiling;
  if (guard.means === "main") {
    target.state.parried = { foe: by.id, amount: Math.max(0, rating.total - passiveOf(target, threat) - roll) };
  }
  if (roll <= BRILLIANT) {
    fumble(by, stroke.blade.hand);
    table.tell?.(outcome(told("fumbled", by, by, { weapon: stroke.blade.label })));
  }
  if (blade) riskBreaking(table, attack, blade);
  return 0;
}
