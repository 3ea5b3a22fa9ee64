import { D20 } from "../../core/dice.ts";
import { outcome } from "../../core/events.ts";
import { spendEffects } from "../../core/fighter-effects.ts";
import { isInReach, moveAlong, pairFact } from "../../core/map/on-map.ts";
import { TOUCHING } from "../../core/map/reach.ts";
import type { Table } from "../../core/table.ts";
import { say } from "../../core/text.ts";
import { isDown } from "./turn-order.ts";
import { drain, HOLDING_COST } from "./chart.ts";
import { MAP } from "./map.ts";
import { fallenQuestion, SPARE } from "./questions.ts";
import type { EnergyBout, EnergyFighter, Participant } from "./types.ts";
import { makeAttacks } from "./strikes.ts";
import { withVerdict, d20Event, sentence } from "./events.ts";

/** Ten feet. */
const SQUARES = 2;
const TRIP_DCS = { even: undefined, uneven: 10, rough: 15, treacherous: 20 };

function hasSwashbuckling({ profile }: EnergyFighter): boolean {
  return profile.feats.has("swashbuckling");
}

/** The highest roll on which this fighter falls when giving ground; undefined where no check is made. */
function fallsOn({ scene }: EnergyBout, fighter: EnergyFighter): number | undefined {
  const dc = TRIP_DCS[scene.footing];
  if (dc === undefined || hasSwashbuckling(fighter)) return undefined;
  return Math.min(D20.sides, Math.max(0, dc - fighter.profile.dexterity.total - 1));
}

export function fallChance(bout: EnergyBout, fighter: EnergyFighter): number {
  return (fallsOn(bout, fighter) ?? 0) / D20.sides;
}

function holdGround(table: Table, { fighter, drivenBackBy }: Participant, why: "holds" | "cornered"): void {
  const paid = drain(fighter, HOLDING_COST);
  table.tally?.(fighter, "loses", paid);
  for (const driver of drivenBackBy) table.tally?.(driver.fighter, "drains", paid);
  table.tell?.(outcome(sentence(paid ? why : "stands", fighter)));
}

/** Those who attacked the loser go with them, unless another foe keeps them where they are. */
function follow(bout: EnergyBout, loser: Participant, heading: number): void {
  for (const foe of loser.foes) {
    const free = foe.drivenBackBy.length === 0 && (foe.foes.length === 1 || loser.drivenBackBy.includes(foe));
    if (foe.target !== loser || !free || isDown(foe.fighter)) continue;
    MAP.follow(bout, foe.fighter, loser.fighter, heading, SQUARES);
  }
}

function checkFooting(bout: EnergyBout, table: Table, participant: Participant): void {
  const { fighter } = participant;
  const highest = fallsOn(bout, fighter);
  if (highest === undefined) return;
  const rating = spendEffects(fighter, fighter.profile.dexterity);
  const roll = table.roll(fighter, "footing", D20, highest > 0 && highest < D20.sides ? [highest] : []);
  participant.fallen = roll <= highest;
  const check = d20Event(fighter, say("energy.move.dexterity-check"), roll, rating);
  table.tell?.({
    ...withVerdict(check, participant.fallen ? "falls" : "steady", !participant.fallen),
    needs: highest + 1,
  });
  if (participant.fallen) table.tell?.(outcome(sentence("falls", fighter)));
}

export function giveGround(bout: EnergyBout, table: Table, participant: Participant): void {
  const { fighter, drivenBackBy } = participant;
  if (drivenBackBy.length === 0 || isDown(fighter) || bout.halted) return;
  if (participant.holds) return holdGround(table, participant, "holds");
  const { cornered, noWayOut } = fighter.state;
  const vaults = hasSwashbuckling(fighter);
  if (noWayOut || (cornered && !vaults)) return holdGround(table, participant, "cornered");
  const retreat = MAP.retreat(bout, fighter, drivenBackBy[0]!.fighter, SQUARES, { vaults });
  if (retreat === null) return holdGround(table, participant, "cornered");
  if (retreat) {
    moveAlong(bout, fighter, retreat.path);
    follow(bout, participant, retreat.heading);
  }
  table.tell?.(outcome(sentence(cornered ? "vaults" : "givesGround", fighter)));
  checkFooting(bout, table, participant);
}

/** Once all have given ground, and followed where they could. */
export function isStillInReach(bout: EnergyBout, a: Participant, b: Participant): boolean {
  if ((a.anyReach && a.target === b) || (b.anyReach && b.target === a)) return true;
  return pairFact(bout, "after", a.fighter, b.fighter, () => isInReach(bout, a.fighter, b.fighter, TOUCHING));
}

/** Each who drove a fallen fencer back, and went with them, may strike once before they rise. */
export function strikeFallen(bout: EnergyBout, table: Table, loser: Participant): void {
  const { fighter } = loser;
  for (const driver of loser.drivenBackBy) {
    const { fighter: foe, fallen } = driver;
    if (bout.halted || isDown(fighter) || isDown(foe) || !isStillInReach(bout, driver, loser)) continue;
    const { option, modifier } = table.choose(fallenQuestion(foe, fighter));
    const context = { why: "strikesFallen", modifier, attackerProne: fallen, targetProne: true };
    if (option.id === SPARE.id) table.tell?.(outcome(sentence("spares", foe, fighter)));
    else makeAttacks(bout, table, foe, fighter, foe.profile.single, context);
  }
}
