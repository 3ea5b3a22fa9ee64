import { D6 } from "../../core/dice.ts";
import { note, outcome } from "../../core/events.ts";
import { spendEffects } from "../../core/fighter-effects.ts";
import { moveAlong } from "../../core/map/on-map.ts";
import { changeGear } from "../../core/gear-changes.ts";
import { inSituation, plus } from "../../core/rating.ts";
import { type Choice, chosenSetting, type Table } from "../../core/table.ts";
import { say } from "../../core/text.ts";
import type { Attack } from "./attack.ts";
import { fumble } from "./hands.ts";
import { movesetOf } from "./moveset.ts";
import { stepBack } from "./distance.ts";
import { passiveOf, RETREAT, RETREAT_BONUS, RETREAT_SQUARES } from "./responses.ts";
import type { Blade, PhraseFighter, BasicDefence, Turn, Response, Threat } from "./types.ts";
import { highestSuccess, rollEvent, THREE_DICE } from "./three-dice.ts";
import { term, sentence } from "./text.ts";

const TOO_HEAVY = 3;
const BREAKS = 2;
const CRITICAL_DEFENCE = 4;
const FUMBLED_DEFENCE = 17;

export function spendDefence({ state }: PhraseFighter, { means }: BasicDefence): void {
  if (means === "body") return;
  state.actions += 1;
  state.used = { ...state.used, [means]: state.used[means] + 1 };
}

/** Gives ground if the choice says so, and returns the bonus for it. */
export function retreat(turn: Turn, fighter: PhraseFighter, choice: Choice<Response>, threat: Threat): number {
  const { footing } = choice.option;
  if (!footing || chosenSetting(choice, footing) !== RETREAT) return 0;
  fighter.state.retreated = true;
  stepBack(turn.bout, fighter);
  turn.gap += RETREAT_SQUARES;
  if (threat.retreat) {
    moveAlong(turn.bout, fighter, threat.retreat.path);
    if (fighter === turn.foe) turn.heading = threat.retreat.heading;
  }
  turn.table.tell?.(note(sentence("retreats", fighter)));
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
  changeGear(target, weapon, "broken", true);
  table.tell?.(outcome(sentence("broken", target, target, { weapon: label })));
}

function fumbleDefence(table: Table, fighter: PhraseFighter, defence: BasicDefence, blade: Blade | undefined): void {
  if (blade) {
    fumble(fighter, blade.hand);
    table.tell?.({
      ...outcome(sentence("fumbled", fighter, fighter, { weapon: blade.label })),
      why: sentence("why.fumbledDefence", fighter),
    });
  } else if (defence.means === "body") {
    fighter.state.prone = true;
    table.tell?.({ ...outcome(sentence("falls", fighter)), why: sentence("why.fumbledDefence", fighter) });
  }
}

/** What a parry that held gives to a Riposte manoeuvre. Passive defence does not count. */
export function parryMargin(fighter: PhraseFighter, threat: Threat, rating: number, roll: number): number {
  return Math.max(0, rating - passiveOf(movesetOf(fighter), threat) - roll);
}

/** Rolls one defence, and gives how many points it was missed by: 0 when it holds. */
export function rollDefence(
  turn: Turn,
  attack: Attack,
  threat: Threat,
  defence: BasicDefence,
  choice: Choice<Response>,
  bonus: number,
): number {
  const { table } = turn;
  const { by, target, stroke } = attack;
  const blade =
    defence.means === "main" || defence.means === "off" ? movesetOf(target).hands[defence.means] : undefined;
  const read = target === turn.foe ? turn.read : 0;
  const seen = plus(spendEffects(target, defence.rating), term("read"), read);
  const rating = inSituation(plus(seen, term("retreat"), bonus), choice.modifier);
  const ceiling = highestSuccess(rating.total);
  // A 3 or 4 holds whatever the rating, but a miss is measured from the rating itself.
  const needed = Math.min(ceiling, rating.total);
  const { counters } = choice.option;
  // Within this phrase, a parry's exact margin matters only to the Riposte manoeuvre.
  const exact = counters && chosenSetting(choice, counters).id === "riposte";
  const roll = table.roll(
    target,
    "defence",
    THREE_DICE,
    exact
      ? undefined
      : [CRITICAL_DEFENCE, ceiling, counters ? Math.max(ceiling, needed + 1) : ceiling, FUMBLED_DEFENCE - 1],
  );
  // The button could not show the secret roll, so the card says why the rating differs.
  if (read !== 0)
    table.tell?.({
      ...note(sentence(read > 0 ? "readHelps" : "misread", target, by, { amount: Math.abs(read) })),
      only: [target.id],
    });
  table.tell?.(rollEvent(target, defence.label, rating, roll));
  spendDefence(target, defence);
  target.state.offLine ||= defence.id === "circle-parry";
  if (roll >= FUMBLED_DEFENCE) fumbleDefence(table, target, defence, blade);
  if (roll > ceiling) return roll - needed;
  if (defence.means === "main") {
    target.state.parried = { foe: by.id, amount: parryMargin(target, threat, rating.total, roll) };
  }
  if (roll <= CRITICAL_DEFENCE) {
    fumble(by, stroke.blade.hand);
    table.tell?.({
      ...outcome(sentence("fumbled", by, by, { weapon: stroke.blade.label })),
      why: sentence("why.criticalDefence", by),
    });
  }
  if (blade) riskBreaking(table, attack, blade);
  return 0;
}
