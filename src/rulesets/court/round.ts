import { moveAhead } from "../../core/bout.ts";
import { D20 } from "../../core/dice.ts";
import { note } from "../../core/events.ts";
import { nextRound, spendEffects } from "../../core/fighter-effects.ts";
import { isOver } from "../../core/ruleset.ts";
import type { Table } from "../../core/table.ts";
import { say } from "../../core/text.ts";
import { hitPointsIn, isDown, isUp, nextToAct, opponentOf } from "./status.ts";
import { planOf, styleOf, changeStyle } from "./style.ts";
import { handsOf } from "./hands.ts";
import { releaseBrokenHolds } from "./holds.ts";
import { menuOf } from "./menu.ts";
import { d20Event, withVerdict, sentence } from "./events.ts";
import type { CourtBout, CourtFighter, Menu } from "./types.ts";

/** More initiative rolls than this would swamp the card, and the tracker shows them anyway. */
const MAX_ROLLS_SHOWN = 4;

function testNerve(bout: CourtBout, table: Table, fighter: CourtFighter): void {
  const hp = hitPointsIn(bout, fighter);
  if (hp > fighter.profile.nerve || styleOf(bout, fighter) !== "pure") return;
  const natural = table.roll(fighter, "nerve", D20, [hp]);
  const keeps = natural <= hp;
  table.tell?.({
    ...withVerdict(d20Event(fighter, { label: say("court.roll.nerve") }, natural), keeps),
    test: "under",
    needs: hp,
    only: [fighter.id],
  });
  if (keeps) return;
  changeStyle(fighter, "duelling");
  table.tell?.(note(sentence("breaks", fighter)));
}

/** Gives a fighter the round's attacks, and fixes what the off hand does in it. */
export function grantAttacks(fighter: CourtFighter, menu: Menu): void {
  const { state } = fighter;
  const paid = Math.min(state.owed, menu.attacks);
  state.use = planOf(fighter);
  state.attacks = menu.attacks - paid;
  state.owed -= paid;
  state.extras = state.use === "attacks" ? menu.extras : 0;
}

function menuAgainstOpponent(bout: CourtBout, fighter: CourtFighter): Menu {
  return menuOf(bout, fighter, opponentOf(bout, fighter));
}

function rollInitiative(table: Table, fighter: CourtFighter, { initiative }: Menu, shown: boolean): number {
  const rating = spendEffects(fighter, initiative);
  const natural = table.roll(fighter, "initiative", D20);
  if (shown) table.tell?.(d20Event(fighter, { label: say("court.roll.initiative"), rating }, natural));
  return natural + rating.total;
}

interface Entry {
  readonly fighter: CourtFighter;
  readonly menu: Menu;
  total: number;
}

/** Highest first. Those who tie roll again, for the order among themselves alone. */
function ranked(table: Table, entries: Entry[], shown: boolean): CourtFighter[] {
  entries.sort((a, b) => b.total - a.total);
  const order: CourtFighter[] = [];
  while (order.length < entries.length) {
    const first = entries[order.length]!;
    if (entries[order.length + 1]?.total !== first.total) {
      order.push(first.fighter);
      continue;
    }
    const tied = entries.filter(({ total }) => total === first.total);
    const isTold = shown && tied.filter(({ fighter }) => !fighter.hidden).length > 1;
    if (isTold) table.tell?.(note(say("court.told.tied")));
    const again = tied.map(({ fighter, menu }) => ({
      fighter,
      menu,
      total: rollInitiative(table, fighter, menu, isTold),
    }));
    order.push(...ranked(table, again, isTold));
  }
  return order;
}

/** The last round's tests of nerve, then this one's attacks and initiative. */
export function beginRound(bout: CourtBout, table: Table): void {
  const standing = bout.fighters.filter(isUp);
  const fallen = bout.fighters.filter((fighter) => !isUp(fighter));
  if (bout.round > 1) for (const fighter of standing) testNerve(bout, table, fighter);
  const shown = table.tell !== undefined && standing.filter(({ hidden }) => !hidden).length <= MAX_ROLLS_SHOWN;
  const entries = standing.map((fighter): Entry => {
    const menu = menuAgainstOpponent(bout, fighter);
    grantAttacks(fighter, menu);
    fighter.score = rollInitiative(table, fighter, menu, shown);
    return { fighter, menu, total: fighter.score };
  });
  const order = ranked(table, entries, shown);
  for (const fighter of fallen) fighter.score = null;
  order.concat(fallen).forEach((fighter, place) => (bout.fighters[place] = fighter));
  bout.shared.begun = true;
  table.tell?.(
    note(sentence("initiative", order.find(({ hidden }) => !hidden) ?? order[0]!, undefined, { round: bout.round })),
  );
}

/** A latecomer joins the pass that is being played, behind anyone with the same total. */
export function placeLatecomer(bout: CourtBout, latecomer: CourtFighter, table: Table): void {
  if (!bout.shared.begun) return;
  const menu = menuAgainstOpponent(bout, latecomer);
  latecomer.state.turns = nextToAct(bout)?.state.turns ?? 0;
  grantAttacks(latecomer, menu);
  const score = (latecomer.score = rollInitiative(table, latecomer, menu, true));
  moveAhead(bout, latecomer, (other) => (other.score ?? -Infinity) < score);
}

export function endRoundFor({ state }: CourtFighter): void {
  state.use = null;
  state.attacks = state.extras = state.turns = 0;
  state.waiting = false;
  state.entangled = state.holds = null;
  state.blind = Math.max(0, state.blind - 1);
}

export function settle(bout: CourtBout): void {
  releaseBrokenHolds(bout);
  for (const fighter of bout.fighters) if (fighter.state.extras > 0 && !handsOf(fighter).off) fighter.state.extras = 0;
  if (!bout.shared.begun || nextToAct(bout) || isOver({ isDown }, bout)) return;
  nextRound(bout);
  bout.shared.begun = false;
  bout.fighters.forEach(endRoundFor);
}
