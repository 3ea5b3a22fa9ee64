import { outcome } from "../../core/events.ts";
import { spendEffects } from "../../core/fighter-effects.ts";
import { inSituation } from "../../core/rating.ts";
import type { Stunt } from "../../core/stunts.ts";
import { type Choice, chosenSetting, type Table } from "../../core/table.ts";
import { nameOf, say } from "../../core/text.ts";
import { VOID } from "./basic-moves.ts";
import { isUp, nextToAct, advanceRound } from "./board.ts";
import { exchange } from "./exchange.ts";
import { strikeFree } from "./free-attack.ts";
import { regrip } from "./hands.ts";
import { escape, letGo, releaseAbsent, separate } from "./holds.ts";
import { MAP } from "./map.ts";
import { menuOf } from "./menu.ts";
import { atRange, reload } from "./missiles.ts";
import { ActionQuestion } from "./questions.ts";
import { tryStunt } from "./stunts.ts";
import type { Action, Attack, TempoFighter, TempoBout } from "./types.ts";

export function settle(bout: TempoBout): void {
  releaseAbsent(bout);
  advanceRound(bout);
}

/** The attack was never made, so it costs nothing. */
function holdInstead(bout: TempoBout, table: Table, fighter: TempoFighter): void {
  fighter.state.guard = null;
  if (isUp(fighter))
    act(bout, table, fighter, { option: menuOf(fighter).actions.find(({ type }) => type === "hold")! });
}

function act(bout: TempoBout, table: Table, fighter: TempoFighter, choice: Choice<Action>): void {
  const { state } = fighter;
  const action = choice.option;
  if (action.type === "attack" || action.type === "escape") {
    state.action = "attacked";
    state.guard = chosenSetting(choice, action.guards).id;
    if (action.type === "escape")
      return escape(
        bout,
        table,
        fighter,
        action.from,
        inSituation(spendEffects(fighter, action.rating), choice.modifier),
      );
    if (!MAP.stepUp(bout, table, fighter, choice)) return holdInstead(bout, table, fighter);
    const target = choice.target as TempoFighter;
    if (action.move.stroke !== "shot") target.state.assailants += 1;
    const rated = action.missile ? { ...choice, option: atRange(bout, fighter, target, action) } : choice;
    return exchange(bout, table, fighter, target, rated as Choice<Attack>, "phase");
  }
  if (action.type === "stunt") {
    state.action = "attacked";
    state.guard = VOID.identifier;
    if (!MAP.stepUp(bout, table, fighter, choice)) return holdInstead(bout, table, fighter);
    return tryStunt(bout, table, fighter, choice as Choice<Stunt>);
  }
  state.action = action.type === "hold" ? "held" : "busy";
  if (action.type === "hold") MAP.stepUp(bout, table, fighter, choice);
  if (action.type === "reload") return reload(table, fighter, action.weapon);
  if (action.type === "grip") {
    const held = menuOf(fighter).hands.off.weapon;
    regrip(fighter, action.hand, action.weapon);
    if (menuOf(fighter).hands.off.weapon !== held) letGo(bout, fighter);
  }
  const deed = action.type !== "grip" ? action.type : action.weapon ? "readies" : "drops";
  table.tell?.(outcome(say(`tempo.told.${deed}`, { name: nameOf(fighter), ...action.label.args })));
}

/** A phase, short of turning the round. */
export function takePhase(bout: TempoBout, table: Table): void {
  const fighter = nextToAct(bout)!;
  fighter.state.surprised = false;
  act(bout, table, fighter, table.choose(new ActionQuestion(bout, fighter)));
}

export function playPhase(bout: TempoBout, table: Table): void {
  takePhase(bout, table);
  settle(bout);
}

/** A free attack between phases, on someone whose token was dragged away. */
export function playFreeAttack(bout: TempoBout, table: Table, mover: TempoFighter, foe: TempoFighter): void {
  separate(mover, foe);
  strikeFree(bout, table, mover, foe);
  settle(bout);
}
