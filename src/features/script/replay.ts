import * as v from "valibot";
import { type Bout, copyBout } from "../../core/bout.ts";
import { isOver, type Rules, type LoadedRuleset } from "../../core/ruleset.ts";
import { Refusal, say, type Text } from "../../core/text.ts";
import { BASIC_ATTACKS, CLOSE_ATTACKS, PARRY, VOID } from "../../rulesets/tempo/basic-moves.ts";
import { NO_GUARD } from "../../rulesets/tempo/defences.ts";
import type { Armoury } from "./armoury.ts";
import { fightersOf, openWith, type Script } from "./script.ts";
import { RehearsalTable, Step, StepTable } from "./step.ts";

export interface State {
  readonly round: number;
  readonly next: string | null;
  readonly order: string[];
  readonly hp: Record<string, number>;
}

export type Line = State | { readonly refused: true; readonly reason: Text };

function moveNames(armoury: Armoury): Set<string> {
  const taught = armoury.items.flatMap(
    ({ values }) => [values.attacks ?? [], values.defences ?? []].flat() as { identifier: string }[],
  );
  const moves = [...BASIC_ATTACKS, ...CLOSE_ATTACKS, PARRY, VOID, ...taught];
  return new Set(["hold", "other", NO_GUARD.id, ...moves.map(({ identifier }) => identifier)]);
}

/** A name that means nothing is a fault in the script. A move that is merely illegal is refused later. */
function readStep(source: unknown, fighters: ReadonlySet<string>, moves: ReadonlySet<string>): Step {
  const step = v.parse(Step, source);
  for (const field of ["by", "at", "declineTempo"] as const) {
    const stranger = [step[field] ?? []].flat().find((id) => !fighters.has(id));
    if (stranger) throw new Error(`field "${field}": no fighter is called "${stranger}"`);
  }
  for (const field of ["do", "guard", "defense", "counter", "counterDefense"] as const) {
    const move = step[field];
    if (move && !moves.has(move)) throw new Error(`field "${field}": no move is called "${move}"`);
  }
  const attacks = step.do !== "hold" && step.do !== "other";
  const needed = [
    ...(attacks ? (["at", "guard"] as const) : []),
    ...(step.riposte ? (["defense", "counter"] as const) : []),
  ];
  const missing = needed.find((field) => step[field] === undefined);
  if (missing) throw new Error(`field "${missing}" is missing`);
  return step;
}

export function stateOf(rules: Rules, bout: Bout): State {
  return {
    round: bout.round,
    next: isOver(rules, bout) ? null : rules.next(bout)!.id,
    order: bout.fighters.map(({ id }) => id),
    hp: Object.fromEntries(bout.fighters.map(({ id, pools }) => [id, pools.hp!])),
  };
}

function play({ rules }: LoadedRuleset, bout: Bout, step: Step): Line {
  try {
    if (isOver(rules, bout)) throw new Refusal(say("refusal.over"));
    const rehearsal = copyBout(bout);
    rules.step(rehearsal, new RehearsalTable(rehearsal, step));
  } catch (error) {
    if (error instanceof Refusal) return { refused: true, reason: error.reason };
    throw error;
  }
  const table = new StepTable(bout, step);
  rules.step(bout, table);
  return { ...stateOf(rules, bout), ...table.ratings };
}

/** The board before a script's first step. */
export function boutOf(script: Script, loadedRuleset: LoadedRuleset, armoury: Armoury): Bout {
  if (!script.initiative) throw new Error('field "initiative" is missing');
  return openWith(loadedRuleset, fightersOf(script, loadedRuleset, armoury, { asksTempo: true }), script.initiative);
}

/** Opens a script's bout. The function that it gives plays one step, and throws if that step is malformed. */
export function stepper(script: Script, loadedRuleset: LoadedRuleset, armoury: Armoury): (step: unknown) => Line {
  const bout = boutOf(script, loadedRuleset, armoury);
  const fighters = new Set(script.fighters.map(({ id }) => id));
  const moves = moveNames(armoury);
  return (step) => play(loadedRuleset, bout, readStep(step, fighters, moves));
}
