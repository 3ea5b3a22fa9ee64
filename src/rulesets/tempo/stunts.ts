/** Our house rule: the aims that only Tempo has. */
import { outcome } from "../../core/events.ts";
import { factOf } from "../../core/map/facts.ts";
import { isInReach } from "../../core/map/on-map.ts";
import { playStunt, type Stunt } from "../../core/stunts.ts";
import type { Choice, Table } from "../../core/table.ts";
import { nameOf, say } from "../../core/text.ts";
import { isFoe } from "./board.ts";
import { CHECKS } from "./checks.ts";
import { gainTempo } from "./exchange.ts";
import { regrip } from "./hands.ts";
import { menuOf } from "./menu.ts";
import { SCATTER_REACH } from "./reach.ts";
import type { TempoBout, TempoFighter } from "./types.ts";
import { fallsToAnyHit, loseHitPoints } from "./wound.ts";

const MOST_SCATTERED = 3;

function disarm(table: Table, fighter: TempoFighter, foe: TempoFighter): void {
  const weapon = menuOf(foe).hands.main.label;
  regrip(foe, "main", null);
  table.tell?.(outcome(say("tempo.told.disarmed", { name: nameOf(fighter), foe: nameOf(foe), weapon })));
}

/** The mook who was aimed at falls, and then others in the order of the board. */
function scatter(bout: TempoBout, table: Table, fighter: TempoFighter, first: TempoFighter): void {
  const fallen = [first];
  for (const other of bout.fighters) {
    if (fallen.length === MOST_SCATTERED) break;
    if (other === first || other.hidden || !isFoe(fighter, other) || !fallsToAnyHit(other)) continue;
    if (factOf(bout, "reach", other, () => isInReach(bout, fighter, other, SCATTER_REACH))) fallen.push(other);
  }
  for (const mook of fallen) {
    const amount = loseHitPoints(mook, 0);
    table.land?.({ by: fighter.id, target: mook.id, weapon: null, amount, blood: false });
    table.tell?.(outcome(say("tempo.told.scattered", { name: nameOf(fighter), foe: nameOf(mook) })));
  }
}

export function tryStunt(bout: TempoBout, table: Table, fighter: TempoFighter, choice: Choice<Stunt>): void {
  if (!playStunt(CHECKS, table, fighter, choice)) return;
  const { aim } = choice.option;
  const foe = choice.target as TempoFighter;
  if (aim === "take-tempo") gainTempo(bout, table, fighter, foe, "stunt");
  else if (aim === "disarm") disarm(table, fighter, foe);
  else if (aim === "scatter") scatter(bout, table, fighter, foe);
}
