/** Tokens: the moves that the referee owes them, and what follows when a person moves one. */
import { type Bout, copyBout, type Fighter, fighterIn } from "../core/bout.ts";
import type { Walk } from "../core/map/facts.ts";
import { isSamePlace, type Place } from "../core/map/place.ts";
import { hasMapRules } from "../core/map/plan.ts";
import type { Choice, Question } from "../core/table.ts";
import { nameOf, say, type Text } from "../core/text.ts";
import type { Fight } from "./fight.ts";
import { type Ledger, nextRevision, type TokenMove } from "./ledger.ts";
import { saveChange } from "./save-bout.ts";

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
  const squares = Math.floor(fight.loadedRuleset.rules.map!.moveLeft(fight.progress!.bout, question.fighter));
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

/** Counts a walk against the Move, as a change that Undo takes back, token and all. */
function saveWalk(fight: Fight, ledger: Ledger, { id }: Fighter, { kind, waypoints }: Drag, squares: number): Ledger {
  const [start, end] = [copyBout(fight.start), copyBout(fight.start)];
  const mover = fighterIn(end, id)!;
  fighterIn(start, id)!.place = waypoints[0]!;
  mover.place = waypoints.at(-1)!;
  fight.loadedRuleset.rules.map!.spendMove(end, mover, kind === "undo" ? -squares : squares);
  const how = { undoPoint: kind === "walk", label: say("map.undo", { name: nameOf(mover) }) };
  const saved = saveChange(fight, ledger, { ...how, start, end, entries: [], blows: [], exchanges: 0 });
  return { ...saved, outbox: ledger.outbox };
}

/** The bout has already let go of someone who has been dragged out of reach, but the board has not. */
function wasHeld({ loadedRuleset, ledger }: Fight, mover: Fighter): boolean {
  const state = { ...mover.state, ...ledger.board.fighters[mover.id]?.state };
  return loadedRuleset.rules.map!.isHeld({ ...mover, state });
}

/** Squares that a fighter may still walk. Undefined where the map binds nobody. */
export function moveLeftOf({ loadedRuleset, start, progress }: Fight, id: string): number | undefined {
  const mover = fighterIn(start, id);
  return mover && progress && hasMapRules(start) ? loadedRuleset.rules.map?.moveLeft(start, mover) : undefined;
}

/** What to tell a player who has just moved their token, before the referee has counted the move. */
export function dragWarning(fight: Fight, id: string, drag: Drag): Text | undefined {
  const left = moveLeftOf(fight, id);
  if (left === undefined || drag.kind !== "walk") return undefined;
  const mover = fighterIn(fight.start, id)!;
  const name = nameOf(mover);
  if (wasHeld(fight, mover)) return say("map.warning.held", { name });
  const { squares = 0 } = fight.loadedRuleset.rules.map!.dragged(fight.start, mover, drag.waypoints);
  return squares > left
    ? say("map.warning.tooFar", { name, squares: Math.ceil(squares), left: Math.floor(left) })
    : undefined;
}

/**
 * The revision that follows from a person moving a token, and the foes whom that offers a free attack. A GM who moves
 * one outside its phase is only arranging the map.
 */
export function afterDrag(fight: Fight, id: string, drag: Drag, byGM: boolean): { ledger?: Ledger; foes: string[] } {
  const { start, progress, loadedRuleset } = fight;
  const { rules } = loadedRuleset;
  const { outbox, step } = fight.ledger;
  const ledger = nextRevision(fight.ledger);
  const mover = fighterIn(start, id);
  if (!mover || !progress || !rules.map || drag.kind === "jump" || (byGM && rules.next(start) !== mover))
    // A move that is still in the outbox would be made again by the next referee.
    return { ledger: id in outbox.places ? ledger : undefined, foes: [] };
  const binds = hasMapRules(start);
  if (binds && !byGM && wasHeld(fight, mover)) {
    const places = { [id]: { from: drag.waypoints.at(-1)!, to: drag.waypoints[0]! } };
    return { ledger: { ...ledger, outbox: { ...ledger.outbox, places } }, foes: [] };
  }
  const { squares, provokes = [] } = rules.map.dragged(start, mover, drag.waypoints);
  const foes = drag.kind === "walk" ? provokes.map(([foe]) => foe) : [];
  if (binds && squares && !step.map?.moves[id]) return { ledger: saveWalk(fight, ledger, mover, drag, squares), foes };
  return { ledger: foes.length > 0 ? ledger : undefined, foes };
}
