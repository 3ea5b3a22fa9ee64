import { D20 } from "../../core/dice.ts";
import { outcome, title } from "../../core/events.ts";
import { endEffects, endsWith, spendEffects } from "../../core/fighter-effects.ts";
import { inSituation, rate } from "../../core/rating.ts";
import type { Figure, Row, SheetView } from "../../core/ruleset.ts";
import { isListed, type Choice, type Option, type Table } from "../../core/table.ts";
import { say } from "../../core/text.ts";
import { canFence, isDown, isFoe } from "./turn-order.ts";
import { attackMoves, move, movesOf, refusal } from "./menu.ts";
import { term } from "./profile.ts";
import type { EnergyBout, EnergyFighter } from "./types.ts";
import { rollDamage, injuryOf } from "./strikes.ts";
import { d20Event, sentence } from "./events.ts";

const SHORT_REST = move("short-rest");

export function conditionsOf(fighter: EnergyFighter): string[] {
  const condition = injuryOf(fighter);
  if (condition) return [condition];
  const { pools, state, profile } = fighter;
  return [
    ...(pools.energy === 0 && !profile.unfit ? ["exhausted"] : []),
    ...(state.cornered || state.noWayOut ? ["cornered"] : []),
  ];
}

/** All but being cornered follow from a pool, so lifting them gives the least that ends them. */
export function lift(_bout: EnergyBout, { state, pools, limits }: EnergyFighter, condition: string): void {
  if (condition === "cornered") state.cornered = state.noWayOut = false;
  else if (condition === "exhausted") pools.energy = Math.max(pools.energy, Math.min(1, limits.energy));
  else pools.hp = Math.max(pools.hp, 1);
}

export function rowOf(bout: EnergyBout, fighter: EnergyFighter): Row {
  if (isDown(fighter)) return { state: "down", figures: [] };
  const { acted, posture, edges } = fighter.state;
  const state = acted ? "acted" : "ready";
  if (!posture || !canFence(bout, fighter)) return { state, figures: [] };
  const edge = edges.slice(0, 1).map(([, bonus]): Figure => ({ label: say("energy.figure.edge", { bonus }) }));
  return {
    state,
    figures: [{ label: say("energy.figure.last", { posture: say(`energy.move.${posture}`) }) }, ...edge],
  };
}

function restOption(bout: EnergyBout, fighter: EnergyFighter): Option {
  const { pools, limits } = fighter;
  const fighting = !bout.halted && bout.fighters.some((other) => isFoe(fighter, other));
  const isFresh = pools.energy === limits.energy && !fighter.effects?.some(endsWith("rest"));
  const why = fighting ? "fighting" : pools.hp < 0 ? "senseless" : isFresh ? "rested" : "";
  return { ...SHORT_REST, hint: say("energy.hint.short-rest"), refusal: why ? refusal(why) : undefined };
}

export function sheetOf(bout: EnergyBout, fighter: EnergyFighter): SheetView {
  const { profile } = fighter;
  const { blade, unfit } = profile;
  const figure = (name: string, rating: Figure["rating"]): Figure => ({ label: say(`energy.figure.${name}`), rating });
  const fencingRoll: Option = {
    ...move("fencing-roll"),
    rating: blade.rating,
    refusal: unfit ? refusal("unfit", { weapon: blade.strike.label }) : undefined,
  };
  const checks = [fencingRoll, restOption(bout, fighter)];
  return {
    figures: [
      ...(unfit ? [] : [figure("fencing", blade.rating)]),
      figure("armorClass", profile.armorClass),
      figure("armor", rate(term("armor"), profile.armor)),
      figure("initiative", profile.initiative),
      ...profile.inactiveFeats.map((feat) => ({ label: say(`energy.needs.${feat}`) })),
    ],
    hands: { main: blade.strike.label, off: profile.offHand },
    groups: [
      {
        label: say("energy.group.postures"),
        options: movesOf(fighter, true, false).filter((one) => one.type !== "attack" && isListed(one)),
        inFightOnly: true,
      },
      { label: say("energy.group.attacks"), options: attackMoves(profile, true) },
      { label: say("energy.group.others"), options: checks },
    ],
  };
}

/** With no foe there is no Armor Class to beat, so each attack shows its damage too. */
export function practise(_bout: EnergyBout, fighter: EnergyFighter, { option, modifier }: Choice, table: Table): void {
  if (option.id === SHORT_REST.id) {
    endEffects(fighter, endsWith("rest"));
    fighter.pools.energy = fighter.limits.energy;
    return table.tell?.(outcome(sentence("rests", fighter)));
  }
  table.tell?.(title(sentence("practises", fighter, undefined, { move: option.label })));
  const strikes = attackMoves(fighter.profile, true).find(({ id }) => id === option.id)?.strikes;
  if (!strikes) {
    const roll = table.roll(fighter, "check", D20);
    return table.tell?.(
      d20Event(fighter, option.label, roll, inSituation(spendEffects(fighter, option.rating!), modifier)),
    );
  }
  for (const strike of strikes) {
    const roll = table.roll(fighter, "attack", D20);
    table.tell?.(d20Event(fighter, strike.label, roll, inSituation(spendEffects(fighter, strike.rating), modifier)));
    rollDamage(table, fighter, strike);
  }
}
