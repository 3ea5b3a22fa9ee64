import { D20 } from "../../core/dice.ts";
import { outcome } from "../../core/events.ts";
import type { Table } from "../../core/table.ts";
import { say } from "../../core/text.ts";
import { isDown } from "./board.ts";
import { drain, HOLDING_COST } from "./chart.ts";
import { advance, type Heading, lineOfRetreat } from "./footwork.ts";
import { fallenQuestion, SPARE } from "./questions.ts";
import type { EnergyBout, EnergyFighter, Side } from "./types.ts";
import { assail } from "./strikes.ts";
import { judged, rolled, told } from "./telling.ts";

const TRIP_DCS = { even: undefined, uneven: 10, rough: 15, treacherous: 20 };

function swashbuckles({ profile }: EnergyFighter): boolean {
  return profile.feats.has("swashbuckling");
}

/** The highest roll on which this fighter falls when giving ground; undefined where no check is made. */
export function fallsOn({ scene }: EnergyBout, fighter: EnergyFighter): number | undefined {
  const dc = TRIP_DCS[scene.footing];
  if (dc === undefined || swashbuckles(fighter)) return undefined;
  return Math.min(D20.sides, Math.max(0, dc - fighter.profile.dexterity.total - 1));
}

function holdGround(table: Table, { fighter, drivers }: Side, why: "holds" | "cornered"): void {
  const paid = drain(fighter, HOLDING_COST);
  table.tally?.(fighter, "loses", paid);
  for (const driver of drivers) table.tally?.(driver.fighter, "drains", paid);
  table.tell?.(outcome(told(paid ? why : "stands", fighter)));
}

/** Those who pressed the loser go with them, unless another foe keeps them where they are. */
function follow(bout: EnergyBout, loser: Side, heading: Heading): void {
  for (const foe of loser.foes) {
    const free = foe.drivers.length === 0 && (foe.foes.length === 1 || loser.drivers.includes(foe));
    if (foe.target === loser && free && !isDown(foe.fighter)) advance(bout, foe.fighter, heading);
  }
}

function checkFooting(bout: EnergyBout, table: Table, side: Side): void {
  const { fighter } = side;
  const highest = fallsOn(bout, fighter);
  if (highest === undefined) return;
  const roll = table.roll(fighter, "footing", D20, highest > 0 && highest < D20.sides ? [highest] : []);
  side.fallen = roll <= highest;
  const check = rolled(fighter, say("energy.move.dexterity-check"), roll, fighter.profile.dexterity);
  table.tell?.(judged(check, side.fallen ? "falls" : "steady", !side.fallen));
  if (side.fallen) table.tell?.(outcome(told("falls", fighter)));
}

export function giveGround(bout: EnergyBout, table: Table, side: Side): void {
  const { fighter, drivers } = side;
  if (drivers.length === 0 || isDown(fighter) || bout.halted) return;
  if (side.holds) return holdGround(table, side, "holds");
  const { cornered, noWayOut } = fighter.state;
  const vaults = swashbuckles(fighter);
  if (noWayOut || (cornered && !vaults)) return holdGround(table, side, "cornered");
  const from = drivers[0]!.fighter.place;
  if (fighter.place && from) {
    const heading = lineOfRetreat(bout, fighter, from, vaults);
    if (!heading) return holdGround(table, side, "cornered");
    advance(bout, fighter, heading);
    follow(bout, side, heading);
  }
  table.tell?.(outcome(told(cornered ? "vaults" : "givesGround", fighter)));
  checkFooting(bout, table, side);
}

/** Each who drove a fallen fencer back may strike once before they rise. */
export function strikeFallen(bout: EnergyBout, table: Table, { fighter, drivers }: Side): void {
  for (const { fighter: foe, fallen } of drivers) {
    if (bout.halted || isDown(fighter) || isDown(foe)) continue;
    const { option, modifier } = table.choose(fallenQuestion(foe, fighter));
    const footing = { why: "strikesFallen", modifier, attackerProne: fallen, targetProne: true };
    if (option.id === SPARE.id) table.tell?.(outcome(told("spares", foe, fighter)));
    else assail(bout, table, foe, fighter, foe.profile.single, footing);
  }
}
