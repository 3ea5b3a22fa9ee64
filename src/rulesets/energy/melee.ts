import { fighterIn } from "../../core/bout.ts";
import { outcome, title } from "../../core/events.ts";
import { playStunt } from "../../core/stunts.ts";
import type { Choice, Table } from "../../core/table.ts";
import { CHECKS } from "./checks.ts";
import { MAP } from "./map.ts";
import { MoveQuestion } from "./questions.ts";
import type { EnergyBout, EnergyFighter, Move } from "./types.ts";
import { makeAttacks } from "./strikes.ts";
import { sentence } from "./events.ts";

/** The attack that was declared while others fenced, if it can still be made. */
function intended(bout: EnergyBout, question: MoveQuestion): Choice<Move> | undefined {
  const { intent } = question.fighter.state;
  if (!intent) return undefined;
  const option = question.options.find(({ id }) => id === intent.move);
  const target = fighterIn(bout, intent.target);
  return option && target && !question.targetRefusal(option, target)
    ? { option, target, modifier: intent.modifier }
    : undefined;
}

export function playMeleeTurn(bout: EnergyBout, table: Table, fighter: EnergyFighter): void {
  const question = new MoveQuestion(bout, fighter, "melee");
  const choice = intended(bout, question) ?? table.choose(question);
  const { option, target, modifier } = choice;
  const { state } = fighter;
  state.acted = state.opened = true;
  state.intent = state.posture = null;
  if (!MAP.stepUp(bout, table, fighter, choice) || option.type === "pass" || option.type === "posture")
    return table.tell?.(outcome(sentence("passes", fighter)));
  if (option.type === "stunt") return void playStunt(CHECKS, table, fighter, { ...choice, option });
  table.tell?.(title(sentence("attacks", fighter, target as EnergyFighter)));
  makeAttacks(bout, table, fighter, target as EnergyFighter, option.strikes, { modifier });
}
