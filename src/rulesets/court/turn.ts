import { note, title } from "../../core/events.ts";
import { spendEffects } from "../../core/fighter-effects.ts";
import { inSituation } from "../../core/rating.ts";
import { playStunt } from "../../core/stunts.ts";
import { type Choice, chosenSetting, type Table } from "../../core/table.ts";
import { CHECKS } from "./checks.ts";
import { nextToAct } from "./status.ts";
import { spendAttacks } from "./costs.ts";
import type { OffHandUse } from "./fields.ts";
import { planOf, styleOf, changeStyle } from "./style.ts";
import { ready, releaseBrokenHolds } from "./holds.ts";
import { MAP } from "./map.ts";
import { menuOf } from "./menu.ts";
import { ActionQuestion } from "./questions.ts";
import { outcomeLine, sentence } from "./events.ts";
import { beginRound, settle } from "./round.ts";
import type { Action, AskAction, CourtBout, CourtFighter } from "./types.ts";
import { strikeAt } from "./strike.ts";
import { attackWeapon, blind, escape } from "./tricks.ts";

/** The options were rated against the fighter's opponent, and another foe may be in another style. */
function ratedAgainst(bout: CourtBout, { fighter, opponent }: AskAction, foe: CourtFighter, action: Action): Action {
  return foe === opponent ? action : menuOf(bout, fighter, foe).actions.find(({ id }) => id === action.id)!;
}

function attack(
  bout: CourtBout,
  table: Table,
  question: AskAction,
  { option, target, modifier }: Choice<Action>,
): void {
  const { fighter } = question;
  const foe = target as CourtFighter;
  const move = ratedAgainst(bout, question, foe, option);
  fighter.state.foe = foe.id;
  table.tell?.(title(sentence(`tries.${move.type}`, fighter, foe)));
  if (move.hand === "off" && fighter.state.holds) {
    fighter.state.holds = null;
    releaseBrokenHolds(bout);
    table.tell?.(note(sentence("letsGo", fighter)));
  }
  if (move.type === "strike") strikeAt(bout, table, fighter, foe, move, modifier);
  else if (move.type === "disarm" || move.type === "entangle") attackWeapon(bout, table, fighter, foe, move, modifier);
  else blind(bout, table, fighter, foe);
}

function act(bout: CourtBout, table: Table, question: AskAction, choice: Choice<Action>): void {
  const { fighter } = question;
  const action = choice.option;
  spendAttacks(fighter.state, action);
  if (action.type !== "turn") fighter.state.turns += 1;
  switch (action.type) {
    case "escape":
      table.tell?.(title(sentence("tries.escape", fighter)));
      return escape(table, fighter, inSituation(spendEffects(fighter, action.rating), choice.modifier));
    case "ready": {
      const { id, label } = chosenSetting(choice, action.weapons);
      const style = styleOf(bout, fighter);
      ready(
        fighter,
        fighter.profile.stats.weapon.find((weapon) => weapon.id === id)!,
      );
      // Drawing an axe on a fencer is as much a breach as declaring a melee.
      fighter.state.breach ||= style !== "melee" && styleOf(bout, fighter) === "melee";
      return table.tell?.(outcomeLine("ready", fighter, undefined, { weapon: label }));
    }
    case "turn":
      changeStyle(fighter, action.style);
      return table.tell?.(outcomeLine(action.id, fighter));
    case "wait":
      fighter.state.waiting = true;
      return table.tell?.(outcomeLine("wait", fighter));
    case "other":
      return table.tell?.(outcomeLine("other", fighter));
    case "stunt":
      return void playStunt(CHECKS, table, fighter, { ...choice, option: action });
    default:
      return attack(bout, table, question, choice);
  }
}

/** One attack and its answer, with initiative before it when it opens a round. */
export function playTurn(bout: CourtBout, table: Table): void {
  if (!bout.shared.begun) beginRound(bout, table);
  const fighter = nextToAct(bout);
  if (fighter) {
    const question = new ActionQuestion(bout, fighter);
    const choice = table.choose(question);
    const plan = choice.subOptions?.plan?.id as OffHandUse | undefined;
    if (plan && plan !== planOf(fighter)) fighter.state.plan = plan;
    // Someone who cannot get to their foe keeps their attacks to defend with.
    const arrived = MAP.stepUp(bout, table, fighter, choice);
    act(bout, table, question, arrived ? choice : { option: question.options.find(({ type }) => type === "wait")! });
  }
  settle(bout);
}
