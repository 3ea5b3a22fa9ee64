import { copyBout, type Fighter, fighterIn } from "../core/bout.ts";
import { isSamePlace, type Place } from "../core/map/place.ts";
import { hasMapRules } from "../core/map/plan.ts";
import { nameOf, say } from "../core/text.ts";
import { activeIn } from "./active.ts";
import type { Fight } from "./fight.ts";
import { type Ledger, nextRevision, type TokenMove } from "./ledger.ts";
import { type Drag, dragRefusal } from "./moves.ts";
import { saveChange } from "./save-bout.ts";

/** What a fighter had walked before the moves that Foundry's own undo has taken back. Undefined if those were free. */
function beforeUndone({ history }: Ledger, id: string, { waypoints }: Drag): Pick<Fighter, "walked"> | undefined {
  const moves = history.filter(({ places }) => places[id]);
  if (!isSamePlace(moves.at(-1)?.places[id]!.to, waypoints[0])) return undefined;
  return (
    moves.findLast(({ places }) => isSamePlace(places[id]!.from, waypoints.at(-1)))?.board.fighters[id] ?? undefined
  );
}

/** Counts a walk against the Move, as a change that Undo takes back, token and all. */
function saveWalk(fight: Fight, ledger: Ledger, { id }: Fighter, drag: Drag, squares: number): Ledger | undefined {
  const { kind, waypoints } = drag;
  const [start, end] = [copyBout(fight.start), copyBout(fight.start)];
  const mover = fighterIn(end, id)!;
  fighterIn(start, id)!.place = waypoints[0]!;
  mover.place = waypoints.at(-1)!;
  if (kind === "undo") {
    const before = beforeUndone(ledger, id, drag);
    if (!before) return id in fight.ledger.outbox.places ? ledger : undefined;
    mover.walked = before.walked;
  } else fight.loadedRuleset.rules.map!.spendMove(end, mover, squares);
  const how = { undoPoint: kind === "walk", label: say("map.undo", { name: nameOf(mover) }) };
  const saved = saveChange(fight, ledger, { ...how, start, end, entries: [], blows: [], exchanges: 0 });
  return { ...saved, outbox: ledger.outbox };
}

/** A held arrow key takes a token on before it can be put back, and the walk then counts from where it is owed. */
function originOf(owed: TokenMove | undefined, { waypoints: [first] }: Drag): Place {
  return owed && !owed.via && isSamePlace(owed.from, first) ? owed.to : first!;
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
  const isElsewhere = mover?.place?.level !== drag.waypoints.at(-1)!.level;
  if (!mover || !progress || !rules.map || isElsewhere || drag.kind === "jump" || (byGM && activeIn(fight) !== id))
    // A move that is still in the outbox would be made again by the next referee.
    return { ledger: id in outbox.places ? ledger : undefined, foes: [] };
  const binds = hasMapRules(start);
  const [from, to] = [originOf(outbox.places[id], drag), drag.waypoints.at(-1)!];
  if (!byGM && dragRefusal(fight, mover, { ...drag, waypoints: [from, to] })) {
    const places = { [id]: { from: to, to: from } };
    return { ledger: { ...ledger, outbox: { ...ledger.outbox, places } }, foes: [] };
  }
  const { squares, provokes = [] } = rules.map.dragged(start, mover, drag.waypoints);
  const foes = drag.kind === "walk" ? provokes.map(([foe]) => foe) : [];
  if (binds && squares && !step.map?.moves[id]) return { ledger: saveWalk(fight, ledger, mover, drag, squares), foes };
  return { ledger: foes.length > 0 ? ledger : undefined, foes };
}
