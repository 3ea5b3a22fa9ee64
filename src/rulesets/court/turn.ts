import { note, title } from "../../core/events.ts";
import { inSituation } from "../../core/rating.ts";
import { type Choice, chosenSetting, type Table } from "../../core/table.ts";
import { nextToAct } from "./board.ts";
import { pay } from "./costs.ts";
import type { OffHandUse } from "./fields.ts";
import { planOf, styleOf, turnTo } from "./footing.ts";
import { ready, releaseLoose } from "./holds.ts";
import { menuOf } from "./menu.ts";
import { ActionQuestion } from "./questions.ts";
import { ending, sentence } from "./rolls.ts";
import { beginRound, settle } from "./round.ts";
import type { Action, CourtBout, CourtFighter } from "./types.ts";
import { strikeAt } from "./strike.ts";
import { attackWeapon, blind, escape } from "./tricks.ts";

function attack(
  bout: CourtBout,
  table: Table,
  fighter: CourtFighter,
  { option, target, modifier }: Choice<Action>,
): void {
  const foe = target as CourtFighter;
  // The button was rated against the fighter's opponent, and this foe may be in another style.
  const move = menuOf(bout, fighter, foe).actions.find(({ id }) => id === option.id)!;
  fighter.state.foe = foe.id;
  table.tell?.(title(sentence(`tries.${move.type}`, fighter, foe)));
  if (move.hand === "off" && fighter.state.holds) {
    fighter.state.holds = null;
    releaseLoose(bout);
    table.tell?.(note(sentence("letsGo", fighter)));
  }
  if (move.type === "strike") strikeAt(bout, table, fighter, foe, move, modifier);
  else if (move.type === "disarm" || move.type === "entangle") attackWeapon(bout, table, fighter, foe, move, modifier);
  else blind(bout, table, fighter, foe);
}

function act(bout: CourtBout, table: Table, fighter: CourtFighter, choice: Choice<Action>): void {
  const action = choice.option;
  pay(fighter.state, action);
  if (action.type !== "turn") fighter.state.turns += 1;
  switch (action.type) {
    case "escape":
      table.tell?.(title(sentence("tries.escape", fighter)));
      return escape(table, fighter, inSituation(action.rating, choice.modifier));
    case "ready": {
      const { id, label } = chosenSetting(choice, action.weapons);
      const style = styleOf(bout, fighter);
      ready(
        fighter,
        fighter.profile.fencer.weapon.find((weapon) => weapon.id === id)!,
      );
      // Drawing an axe on a fencer is as much a breach as declaring a melee.
      fighter.state.breach ||= style !== "melee" && styleOf(bout, fighter) === "melee";
      return table.tell?.(ending("ready", fighter, undefined, { weapon: label }));
    }
    case "turn":
      turnTo(fighter, action.style);
      return table.tell?.(ending(action.id, fighter));
    case "wait":
      fighter.state.waiting = true;
      return table.tell?.(ending("wait", fighter));
    case "other":
      return table.tell?.(ending("other", fighter));
    default:
      return attack(bout, table, fighter, choice);
  }
}

/** One attack and its answer, with initiative before it when it opens a round. */
export function playTurn(bout: CourtBout, table: Table): void {
  if (!bout.shared.begun) beginRound(bout, table);
  const fighter = nextToAct(bout);
  if (fighter) {
    const choice = table.choose(new ActionQuestion(bout, fighter));
    const plan = choice.subOptions?.plan?.id as OffHandUse | undefined;
    if (plan && plan !== planOf(fighter)) fighter.state.plan = plan;
    act(bout, table, fighter, choice);
  }
  settle(bout);
}
