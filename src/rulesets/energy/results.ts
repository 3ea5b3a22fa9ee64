import { D20 } from "../../core/dice.ts";
import { outcome } from "../../core/events.ts";
import { ruledDamage } from "../../core/rulings.ts";
import type { Table } from "../../core/table.ts";
import { say, type Text } from "../../core/text.ts";
import { cellOf, drain, isTouch, marginToScratch, resultOf } from "./chart.ts";
import { fencingAttack, fencingEvent, marginOver } from "./fencing-roll.ts";
import type { EnergyBout, FighterState, Participant } from "./types.ts";
import { rollDamage, wound } from "./strikes.ts";
import { withVerdict, sentence } from "./events.ts";

function attacksAllFoes({ fighter }: Participant): boolean {
  return fighter.profile.feats.has("improved-swashbuckling");
}

/** Whether a win over this foe has any effect. If not, the roll was only a defence. */
export function isAttacking(participant: Participant, foe: Participant): boolean {
  return participant.target === foe || (participant.target !== undefined && attacksAllFoes(participant));
}

/** The beaten foes against whom a threat is confirmed. */
function confirm(
  bout: EnergyBout,
  table: Table,
  participant: Participant,
  beaten: readonly Participant[],
): Participant[] {
  if (bout.settings.criticals === "no-criticals" || participant.natural < participant.blade.strike.weapon.threat)
    return [];
  const cuts = beaten.map((foe) => -marginOver(participant, foe, 0)).filter((cut) => cut >= 1 && cut < D20.sides);
  const roll = table.roll(participant.fighter, "confirm", D20, cuts);
  const struck = beaten.filter((foe) => marginOver(participant, foe, roll) > 0);
  const critical = struck.length > 0;
  table.tell?.(withVerdict(fencingEvent(participant, "confirm", roll), critical ? "critical" : "ordinary", critical));
  return struck;
}

/** Each step from the chart's figure to the Energy that was lost. */
function whyLost(
  { settings }: EnergyBout,
  winner: Participant,
  loser: Participant,
  { doubled, ruled, lost }: { doubled: boolean; ruled: number | undefined; lost: number },
): Text {
  const { loss } = cellOf(settings, winner.posture, loser.posture);
  const steps = {
    critical: doubled ? loss * 2 : loss,
    unarmed: resultOf(settings, winner.posture, loser.posture, loser.fighter.profile, doubled).loss,
    ruled,
    left: lost,
  };
  const [own, theirs] = [winner, loser].map(({ posture }) => say(`energy.posture.${posture}`));
  let so = say(loss ? "energy.told.chartLoss" : "energy.told.chartNoLoss", { own: own!, theirs: theirs!, loss });
  let total = loss;
  for (const [step, amount = total] of Object.entries(steps)) {
    if (amount !== total) so = say(`energy.told.then.${step}`, { so, amount });
    total = amount;
  }
  return so;
}

/** Applies one cell of the chart, and gives the edge that it earns. */
function applyCell(bout: EnergyBout, table: Table, winner: Participant, loser: Participant, critical: boolean): number {
  const { fighter: by, blade } = winner;
  const { fighter: target } = loser;
  const dark = critical && bout.settings.criticals === "dark-criticals";
  const doubled = critical && !dark;
  const cell = resultOf(bout.settings, winner.posture, loser.posture, target.profile, doubled);
  const ruled =
    target.ruling && cell.loss ? ruledDamage(target, "energy", cell.loss, target.pools.energy - 1) : undefined;
  const lost = drain(target, ruled ?? cell.loss);
  table.tally?.(by, "wins", 1);
  table.tally?.(by, "drains", lost);
  table.tally?.(target, "loses", lost);
  const scratches = cell.scratch > 0 && marginOver(winner, loser) > marginToScratch(target.profile);
  // The attack is told with the worst that it did.
  const attack = table.tell && fencingAttack(winner, loser, lost || cell.scratch || dark ? "hit" : "stopped");
  table.tell?.({
    ...outcome(
      sentence(lost ? "drains" : "wins", by, target, { amount: lost }),
      scratches || dark ? undefined : attack,
    ),
    why: whyLost(bout, winner, loser, { doubled, ruled, lost }),
  });
  if (scratches) {
    wound(
      table,
      by,
      target,
      blade.strike,
      cell.scratch,
      doubled ? "criticalScratch" : "scratch",
      dark ? undefined : attack,
    );
  } else {
    const touches = !dark && isTouch(cell, lost);
    if (touches)
      table.land?.({
        by: by.id,
        target: target.id,
        weapon: blade.strike.weaponId,
        amount: lost,
        damage: 0,
        blood: false,
      });
    if (cell.scratch) table.tell?.({ ...outcome(sentence("touch", by, target)), why: say("energy.told.whyTouch") });
  }
  if (dark) wound(table, by, target, blade.strike, rollDamage(table, by, blade.strike), "criticalHit", attack);
  if (cell.edge) table.tell?.(outcome(sentence("edge", by, target, { bonus: cell.edge })));
  if (winner.foes.length === 1 || attacksAllFoes(winner)) loser.drivenBackBy.push(winner);
  return cell.edge;
}

function tellTiesAndDefences(table: Table, participant: Participant): void {
  for (const foe of participant.foes) {
    const margin = marginOver(participant, foe);
    // A tie is told once: by the attacker, or by the first of two who attacked each other.
    const tellsTie =
      participant.target === foe && (foe.target !== participant || participant.fighter.id < foe.fighter.id);
    if (margin === 0 && tellsTie) table.tell?.(outcome(sentence("tie", participant.fighter, foe.fighter)));
    if (margin > 0 && !isAttacking(participant, foe))
      table.tell?.(outcome(sentence("fendsOff", participant.fighter, foe.fighter)));
  }
}

/** All results fall at once, so one who is felled by them still gives theirs. Gives each participant's new edges. */
export function applyResults(
  bout: EnergyBout,
  table: Table,
  participants: readonly Participant[],
): Map<Participant, FighterState["edges"]> {
  const earned = new Map<Participant, FighterState["edges"]>();
  for (const participant of participants) {
    if (table.tell) tellTiesAndDefences(table, participant);
    const beaten = participant.foes.filter((foe) => marginOver(participant, foe) > 0 && isAttacking(participant, foe));
    if (beaten.length === 0) continue;
    const struck = confirm(bout, table, participant, beaten);
    const edges = beaten.map(
      (foe) => [foe.fighter.id, applyCell(bout, table, participant, foe, struck.includes(foe))] as const,
    );
    earned.set(
      participant,
      edges.filter(([, bonus]) => bonus > 0),
    );
  }
  return earned;
}
