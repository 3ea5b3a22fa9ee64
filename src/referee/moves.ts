/** Tokens: the moves that the referee owes them, and what follows when a person moves one. */
import { type Bout, type Fighter, fighterIn } from "../core/bout.ts";
import type { Walk } from "../core/map/facts.ts";
import { isSamePlace, type Place } from "../core/map/place.ts";
import { hasMapRules } from "../core/map/plan.ts";
import type { Choice, Question } from "../core/table.ts";
import { nameOf, say, type Text } from "../core/text.ts";
import type { Fight } from "./fight.ts";
import type { Ledger, TokenMove } from "./ledger.ts";

/** A move that a person made. A jump is a teleport or a paste, and an undo is Foundry's own. */
export interface Drag {
  readonly kind: "walk" | "jump" | "undo";
  /** From where it stood to where it stands. */
  readonly waypoints: readonly Place[];
}

/** The walk that a choice begins with. Undefined if its target is too far for the Move that is left. */
export function walkBefore({ loadedRuleset, progress }: Fight, question: Question, choice: Choice): Walk | undefined {
  const { map } = loadedRuleset.rules;
  if (!map || question.role !== "action" || !choice.option.aimed || !choice.target) return {};
  return map.approach(progress!.bout, question.fighter, choice);
}

/** Why an attack cannot get to its target, even with the Move that is left. */
export function reachRefusal(fight: Fight, question: Question, choice: Choice): Text | undefined {
  if (!choice.target || walkBefore(fight, question, choice)) return undefined;
  const squares = Math.floor(fight.loadedRuleset.rules.map!.moveLeft(fight.progress!.bout, question.fighter, choice));
  return say(squares > 0 ? "map.refusal.tooFar" : "map.refusal.noMove", { name: nameOf(choice.target), squares });
}

/** Nobody can get to a foe, so fighters who play by themselves would hold for ever. */
export function isStalled({ loadedRuleset, start }: Fight): boolean {
  return start.map !== undefined && loadedRuleset.rules.map?.isStalled(start) === true;
}

/**
 * Sends every token to where the rules have it by now. That may be in the middle of a step, so that a defender is asked
 * with the attacker beside them. The step then keeps where they began, and all that the map has decided.
 */
export function withMoves(fight: Fight, ledger: Ledger, now: Bout, open: Bout | undefined): Ledger {
  if (!now.map) return ledger;
  const sent = fight.ledger.step.map?.moves ?? {};
  const moves = (start: Bout, earlier: typeof sent): [Fighter, TokenMove][] => {
    const places = new Map(start.fighters.map(({ id, place }) => [id, earlier[id]?.to ?? place]));
    return now.fighters.flatMap((fighter) => {
      const [from, to] = [places.get(fighter.id), fighter.place];
      return from && to && !isSamePlace(from, to) ? [[fighter, { from, to }]] : [];
    });
  };
  const owed = moves(fight.start, sent).map(([{ id, trail = [] }, move]): [string, TokenMove] => {
    const passed = trail.slice(trail.findLastIndex((place) => isSamePlace(place, move.from)) + 1, -1);
    return [id, { ...move, via: passed.map(({ x, y }) => ({ x, y })) }];
  });
  const outbox = { ...ledger.outbox, places: Object.fromEntries(owed) };
  if (!open) return { ...ledger, outbox };
  const map = {
    facts: now.facts ?? {},
    moves: Object.fromEntries(moves(open, {}).map(([{ id }, move]) => [id, move])),
  };
  return { ...ledger, outbox, step: { ...ledger.step, map } };
}

/** The bout has already let go of someone who has been dragged out of reach, but the board has not. */
function wasHeld({ loadedRuleset, ledger }: Fight, mover: Fighter): boolean {
  const state = { ...mover.state, ...ledger.board.fighters[mover.id]?.state };
  return loadedRuleset.rules.map!.isHeld({ ...mover, state });
}

/** Why a player's token is put back where it stood. */
export function dragRefusal(fight: Fight, mover: Fighter, { kind, waypoints }: Drag): Text | undefined {
  const { start, loadedRuleset } = fight;
  if (kind === "jump" || !hasMapRules(start)) return undefined;
  if (wasHeld(fight, mover)) return say("map.warning.held", { name: nameOf(mover) });
  return loadedRuleset.rules.map!.settings.dragRefusal?.(start, mover, waypoints[0]!, waypoints.at(-1)!);
}

/** Squares that a fighter may still walk. Undefined where the map binds nobody. */
export function moveLeftOf({ loadedRuleset, start, progress }: Fight, id: string): number | undefined {
  const mover = fighterIn(start, id);
  return mover && progress && hasMapRules(start) ? loadedRuleset.rules.map?.moveLeft(start, mover) : undefined;
}

/** What to tell a player who has just moved their token, before the referee has counted the move. */
export function dragWarning(fight: Fight, id: string, drag: Drag): Text | undefined {
  const left = moveLeftOf(fight, id);
  if (left === undefined) return undefined;
  const mover = fighterIn(fight.start, id)!;
  const name = nameOf(mover);
  const refusal = dragRefusal(fight, mover, drag);
  if (refusal || drag.kind !== "walk") return refusal;
  const { squares = 0, counted = Math.ceil(squares) } = fight.loadedRuleset.rules.map!.dragged(
    fight.start,
    mover,
    drag.waypoints,
  );
  return squares > left ? say("map.warning.tooFar", { name, squares: counted, left: Math.floor(left) }) : undefined;
}
