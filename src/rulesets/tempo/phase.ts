import { outcome } from "../../core/events.ts";
import { inSituation } from "../../core/rating.ts";
import { type Choice, chosenSetting, isLegal, type Table } from "../../core/table.ts";
import { nameOf, say, type Text } from "../../core/text.ts";
import { distanceRefusal } from "./attacks.ts";
import { isClose, nextToAct, advanceRound } from "./board.ts";
import { exchange } from "./exchange.ts";
import { regrip } from "./hands.ts";
import { escape, letGo, releaseAbsent } from "./holds.ts";
import { menuOf } from "./menu.ts";
import { ActionQuestion } from "./questions.ts";
import { mayStrikeFree } from "./reach.ts";
import type { Action, AskFreeAttack, Attack, TempoFighter, TempoBout } from "./types.ts";

export function settle(bout: TempoBout): void {
  releaseAbsent(bout);
  advanceRound(bout);
}

function act(bout: TempoBout, table: Table, fighter: TempoFighter, choice: Choice<Action>): void {
  const { state } = fighter;
  const action = choice.option;
  if (action.type === "attack" || action.type === "escape") {
    state.action = "attacked";
    state.guard = chosenSetting(choice, action.guards).id;
    if (action.type === "escape")
      return escape(bout, table, fighter, action.from, inSituation(action.rating, choice.modifier));
    const target = choice.target as TempoFighter;
    if (action.move.stroke !== "shot") target.state.assailants += 1;
    return exchange(bout, table, fighter, target, choice as Choice<Attack>, "phase");
  }
  state.action = action.type === "hold" ? "held" : "busy";
  if (action.type === "grip") {
    const held = menuOf(fighter).hands.off.weapon;
    regrip(fighter, action.hand, action.weapon);
    if (menuOf(fighter).hands.off.weapon !== held) letGo(bout, fighter);
  }
  table.tell?.(outcome(say(`tempo.told.${action.type}`, { name: nameOf(fighter), action: action.label })));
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

const LET_GO = { type: "pass", id: "let-go", label: say("tempo.move.let-go"), passive: true } as const;

/** One basic attack a round on someone who leaves, at no cost in actions and with no tempo at stake. */
export function playFreeAttack(bout: TempoBout, table: Table, mover: TempoFighter, foe: TempoFighter): void {
  if (!mayStrikeFree(foe, mover)) return;
  const close = isClose(foe, mover);
  const attacks = menuOf(foe)
    .attacks.filter((attack) => attack.basic && isLegal(attack) && attack.move.stroke !== "shot")
    .filter((attack) => !distanceRefusal(attack, close))
    .map((attack): Attack => ({
      ...attack,
      aimed: false,
      subOptions: undefined,
      odds: { chances: ["hits"], means: ["damage"] },
    }));
  const prompt = (): Text => say("tempo.ask.free", { name: nameOf(foe), foe: nameOf(mover) });
  const choice = table.choose<AskFreeAttack>({
    kind: "free-attack",
    role: "reaction",
    fighter: foe,
    mover,
    options: [...attacks, LET_GO],
    prompt,
  });
  if (choice.option.type === "pass") return;
  foe.state.struckFree = true;
  exchange(bout, table, foe, mover, choice as Choice<Attack>, "free");
  settle(bout);
}
