import { D20 } from "../../core/dice.ts";
import { outcome } from "../../core/events.ts";
import type { Table } from "../../core/table.ts";
import { drain, resultOf } from "./chart.ts";
import { fencingEvent, marginOver } from "./fencing-roll.ts";
import type { EnergyBout, FighterState, Side } from "./types.ts";
import { rollDamage, wound } from "./strikes.ts";
import { judged, told } from "./telling.ts";

function takesAllComers({ fighter }: Side): boolean {
  return fighter.profile.feats.has("improved-swashbuckling");
}

/** Whether a win over this foe has any effect. If not, the roll was only a defence. */
export function presses(side: Side, foe: Side): boolean {
  return side.target === foe || (side.target !== undefined && takesAllComers(side));
}

/** The beaten foes against whom a threat is confirmed. */
function confirm(bout: EnergyBout, table: Table, side: Side, beaten: readonly Side[]): Side[] {
  if (bout.settings.criticals === "no-criticals" || side.natural < side.blade.strike.weapon.threat) return [];
  const cuts = beaten.map((foe) => -marginOver(side, foe, 0)).filter((cut) => cut >= 1 && cut < D20.sides);
  const roll = table.roll(side.fighter, "confirm", D20, cuts);
  const struck = beaten.filter((foe) => marginOver(side, foe, roll) > 0);
  const critical = struck.length > 0;
  table.tell?.(judged(fencingEvent(side, "confirm", roll), critical ? "critical" : "ordinary", critical));
  return struck;
}

/** Applies one cell of the chart, and gives the edge that it earns. */
function applyCell(bout: EnergyBout, table: Table, winner: Side, loser: Side, critical: boolean): number {
  const { fighter: by, blade } = winner;
  const { fighter: target } = loser;
  const dark = critical && bout.settings.criticals === "dark-criticals";
  const cell = resultOf(bout.settings, winner.posture, loser.posture, target.profile, critical && !dark);
  const lost = drain(target, cell.loss);
  table.tally?.(by, "wins", 1);
  table.tally?.(by, "drains", lost);
  table.tally?.(target, "loses", lost);
  table.tell?.(outcome(told(lost ? "drains" : "wins", by, target, { amount: lost })));
  if (cell.scratch && marginOver(winner, loser) > target.profile.armor) {
    wound(table, by, target, blade.strike, cell.scratch, "scratch");
  } else {
    const touches = !dark && (lost > 0 || cell.scratch > 0);
    if (touches)
      table.land?.({ by: by.id, target: target.id, weapon: blade.strike.weaponId, amount: lost, blood: false });
    if (cell.scratch) table.tell?.(outcome(told("touch", by, target)));
  }
  if (dark) wound(table, by, target, blade.strike, rollDamage(table, by, blade.strike), "criticalHit");
  if (cell.edge) table.tell?.(outcome(told("edge", by, target, { bonus: cell.edge })));
  if (winner.foes.length === 1 || takesAllComers(winner)) loser.drivers.push(winner);
  return cell.edge;
}

function tellStandOffs(table: Table, side: Side): void {
  for (const foe of side.foes) {
    const margin = marginOver(side, foe);
    // A tie is told once: by the one who pressed, or by the first of two who pressed each other.
    const tellsTie = side.target === foe && (foe.target !== side || side.fighter.id < foe.fighter.id);
    if (margin === 0 && tellsTie) table.tell?.(outcome(told("tie", side.fighter, foe.fighter)));
    if (margin > 0 && !presses(side, foe)) table.tell?.(outcome(told("fendsOff", side.fighter, foe.fighter)));
  }
}

/** All results fall at once, so one who is felled by them still gives theirs. Gives each side's new edges. */
export function applyResults(bout: EnergyBout, table: Table, sides: readonly Side[]): Map<Side, FighterState["edges"]> {
  const earned = new Map<Side, FighterState["edges"]>();
  for (const side of sides) {
    if (table.tell) tellStandOffs(table, side);
    const beaten = side.foes.filter((foe) => marginOver(side, foe) > 0 && presses(side, foe));
    if (beaten.length === 0) continue;
    const struck = confirm(bout, table, side, beaten);
    const edges = beaten.map(
      (foe) => [foe.fighter.id, applyCell(bout, table, side, foe, struck.includes(foe))] as const,
    );
    earned.set(
      side,
      edges.filter(([, bonus]) => bonus > 0),
    );
  }
  return earned;
}
