// What a step changes from outside the rules, before it is played: who is in the bout, the board, and the fighters.
import type { ActorStats } from "../../core/actor-stats.ts";
import { copyBout, type Fighter, fighterIn, moveAhead } from "../../core/bout.ts";
import { readValues } from "../../core/fields.ts";
import { createFighter, type LoadedRuleset } from "../../core/ruleset.ts";
import { changeDuelState } from "../duel/state.ts";
import { applyChange, changeKept, fighterFrom, statsOf, withCarry } from "./fighters.ts";
import type { ScriptBout } from "./replay.ts";
import type { ScriptStep } from "./script.ts";

export function hasChanges({ remove, join, order, board, set }: ScriptStep): boolean {
  return (remove ?? join ?? order ?? board ?? set) !== undefined;
}

function refit(loadedRuleset: LoadedRuleset, fighter: Fighter, stats: ActorStats): void {
  const { id, team, effects } = fighter;
  const { profile, limits } = createFighter(loadedRuleset, id, team, { ...stats, effects });
  Object.assign(fighter, { profile, limits });
}

function withBoard(now: ScriptBout, board: NonNullable<ScriptStep["board"]>): ScriptBout {
  const { fields } = now.loadedRuleset.ruleset;
  const old = now.bout;
  const settings = readValues(fields.settings, { ...old.settings, ...board.settings }, "board.settings.");
  const scene = readValues(fields.scene, { ...old.scene, ...board.scene }, "board.scene.");
  const acting = board.acting === undefined ? old.acting : (board.acting ?? undefined);
  const bout = { ...old, settings, scene, acting, round: board.round ?? old.round, halted: board.halted ?? old.halted };
  changeKept(bout.shared, now.loadedRuleset.rules.initialShared(), board.shared, "board.shared.");
  // As when the judge sets a first blood aside.
  if (old.halted && !bout.halted) changeDuelState(bout, { bled: [] });
  const loadedRuleset = board.settings ? { ...now.loadedRuleset, settings } : now.loadedRuleset;
  if (board.settings) for (const fighter of bout.fighters) refit(loadedRuleset, fighter, now.stats.get(fighter.id)!);
  return { ...now, loadedRuleset, bout };
}

function withRoster(now: ScriptBout, { remove = [], join = [] }: ScriptStep): ScriptBout {
  const { loadedRuleset, catalogue } = now;
  const gone = new Set(remove);
  const stats = new Map([...now.stats].filter(([id]) => !gone.has(id)));
  const bout = { ...now.bout, fighters: now.bout.fighters.filter(({ id }) => !gone.has(id)) };
  for (const fighter of bout.fighters) if (gone.has(fighter.assignedFoe!)) fighter.assignedFoe = null;
  join.forEach((entry, index) => {
    const path = `join.${index}.`;
    stats.set(entry.id, statsOf(loadedRuleset.ruleset, catalogue, entry, path));
    const fighter = fighterFrom(loadedRuleset, entry, stats.get(entry.id)!, path);
    bout.fighters.push(fighter);
    moveAhead(bout, fighter, ({ score }) => (score ?? Infinity) < (fighter.score ?? -Infinity));
  });
  return { ...now, bout, stats };
}

/** Scores stay with the places, as when the GM drags a row. */
function putInOrder(fighters: Fighter[], order: readonly string[]): void {
  const scores = fighters.map(({ score }) => score);
  const places = new Map(order.map((id, place) => [id, place]));
  fighters.sort((a, b) => places.get(a.id)! - places.get(b.id)!);
  fighters.forEach((fighter, place) => (fighter.score = scores[place]!));
}

function withSet(now: ScriptBout, set: NonNullable<ScriptStep["set"]>): ScriptBout {
  const { loadedRuleset, catalogue, bout } = now;
  const stats = new Map(now.stats);
  for (const [id, change] of Object.entries(set)) {
    const [fighter, path] = [fighterIn(bout, id)!, `set.${id}.`];
    if (change.sheet) {
      stats.set(id, statsOf(loadedRuleset.ruleset, catalogue, change.sheet, `${path}sheet.`));
      fighter.gear = undefined;
    }
    if (change.carry) stats.set(id, withCarry(stats.get(id)!, change.carry, path));
    if (change.sheet ?? change.carry) refit(loadedRuleset, fighter, stats.get(id)!);
    applyChange(loadedRuleset, fighter, change, path);
  }
  return { ...now, stats };
}

/** A copy with the step's changes, which the rules have yet to settle. */
export function changedBy(step: ScriptStep, before: ScriptBout): ScriptBout {
  let now: ScriptBout = { ...before, bout: copyBout(before.bout) };
  if (step.board) now = withBoard(now, step.board);
  if (step.remove ?? step.join) now = withRoster(now, step);
  if (step.order) putInOrder(now.bout.fighters, step.order);
  if (step.set) now = withSet(now, step.set);
  const named = [...(step.join ?? []), ...Object.values(step.set ?? {})].flatMap(({ team }) => team ?? []);
  return named.length > 0 ? { ...now, teams: new Set([...now.teams, ...named]) } : now;
}
