import { defaultTarget, showAttacker } from "../../core/bout.ts";
import { note, outcome, title } from "../../core/events.ts";
import { nextRound } from "../../core/fighter-effects.ts";
import { actionsToLoad, needing } from "../../core/reloading.ts";
import { mapUnder } from "../../core/map/on-map.ts";
import { isOver } from "../../core/ruleset.ts";
import { playStunt, type Stunt, tellOutOfReach } from "../../core/stunts.ts";
import { type Choice, chosenSetting, type Table } from "../../core/table.ts";
import { nameOf, say, type Text } from "../../core/text.ts";
import { reaches, shoot, stanceOf, strike } from "./blows.ts";
import { gapBetween, isUp, gapToNearestFoe, readBands, VIGOR } from "./board.ts";
import { CHECKS } from "./checks.ts";
import type { Weapon } from "./fields.ts";
import { gapNow, MAP } from "./map.ts";
import { isDifficult } from "./menu.ts";
import { move } from "./movement.ts";
import { RoundQuestion } from "./question.ts";
import { drink } from "./recovery.ts";
import { stanceName } from "./stances.ts";
import type { Action, AskRound, VigorFighter, Movement, Plan, VigorBout } from "./types.ts";

/** The foe that the GM has assigned, or else one in the nearest band. On a map, the tokens decide. */
export function nearestFoe(bout: VigorBout, fighter: VigorFighter): VigorFighter {
  if (fighter.place && mapUnder(bout)) return MAP.chooseFoe(bout, fighter, isUp)!;
  const nearestGap = gapToNearestFoe(bout, fighter);
  return defaultTarget(
    bout,
    fighter,
    (foe) => isUp(foe) && (foe.id === fighter.assignedFoe || gapBetween(fighter, foe) === nearestGap),
  )!;
}

function movementOf({ menu }: AskRound, choice: Choice<Action>): Movement | null {
  const { option } = choice;
  if (option.type === "move") return option.id;
  return option.subOptions ? chosenSetting(choice, menu.movement).id : null;
}

function planOf(bout: VigorBout, question: AskRound, choice: Choice<Action>): Plan {
  const { fighter } = question;
  const foe = (choice.target as VigorFighter | undefined) ?? nearestFoe(bout, fighter);
  return {
    fighter,
    action: choice.option,
    foe,
    movement: movementOf(question, choice),
    modifier: choice.modifier,
    difficult: isDifficult(choice),
    gap: gapNow(bout, "gap", fighter, foe),
    speedRoll: undefined,
    block: undefined,
    struck: false,
  };
}

/** All of a plan that matters once everyone has moved. */
function keyOf({ action, difficult, fighter: { state } }: Plan): string {
  return `${action.id} ${difficult} ${state.band} ${state.fled}`;
}

function reveal({ fighter, action, foe }: Plan): Text {
  const stance = "stance" in action && { stance: stanceName(fighter.profile, action.stance) };
  const deed = action.type === "move" ? action.id : action.type === "stunt" ? "guardedStunt" : action.type;
  return say(`vigor.told.declares.${deed}`, {
    name: nameOf(fighter),
    foe: nameOf(foe),
    ...stance,
  });
}

function donArmour(table: Table, fighter: VigorFighter): void {
  fighter.state.donning -= 1;
  const rounds = fighter.state.donning;
  table.tell?.(
    outcome(say(rounds > 0 ? "vigor.told.donning" : "vigor.told.donned", { name: nameOf(fighter), rounds })),
  );
}

function unload({ state }: VigorFighter, weapon: Weapon): void {
  if (weapon.values.kind === "crossbow") state.unloaded = needing(state.unloaded, weapon, weapon.values.reload);
}

function reload(table: Table, fighter: VigorFighter, weapon: Weapon): void {
  const { state } = fighter;
  const rounds = actionsToLoad(state.unloaded, weapon) - 1;
  state.unloaded = needing(state.unloaded, weapon, rounds);
  const args = { name: nameOf(fighter), rounds };
  table.tell?.(outcome(say(rounds > 0 ? "vigor.told.reloading" : "vigor.told.loaded", args)));
}

function tryStunt(bout: VigorBout, table: Table, plan: Plan, choice: Choice<Stunt>): void {
  const { fighter, foe } = plan;
  if (!isUp(fighter) || bout.halted) return;
  if (choice.target && !(isUp(foe) && reaches(bout, plan))) return tellOutOfReach(table, fighter);
  if (choice.target) showAttacker(fighter, foe);
  playStunt(CHECKS, table, fighter, choice, note);
}

/** Everything in a round is simultaneous: whoever falls in it still strikes, and a duel's terms cannot cut it short. */
export function playRound(bout: VigorBout, table: Table): void {
  const questions = bout.fighters.filter(isUp).map((fighter) => new RoundQuestion(bout, fighter));
  const choices = table.chooseSecretly(questions);
  const plans = new Map<VigorFighter, Plan>();
  table.tell?.(title(say("vigor.told.revealed")));
  questions.forEach((question, index) => {
    const plan = planOf(bout, question, choices[index]!);
    const { state } = plan.fighter;
    plans.set(plan.fighter, plan);
    state.last = stanceOf(plan);
    if (state.last) state[state.last] += 1;
    table.tell?.(note(reveal(plan)));
  });
  // A shooter walks to a clear line first, and without one does not shoot.
  const unsighted = questions.filter(
    ({ fighter }, index) =>
      choices[index]!.option.type === "shot" && !MAP.stepUp(bout, table, fighter, choices[index]!),
  );
  move(bout, table, plans);
  // In a crowd the paths seldom meet, and a count that cannot end must be given up early.
  if (plans.size === 2) table.shortcut?.(() => [...plans.values()].map(keyOf).join());
  for (const { fighter, action } of plans.values()) if (action.type === "drink") drink(table, fighter);
  for (const plan of plans.values()) {
    const { action, foe } = plan;
    if (action.type === "strike") strike(bout, table, plan, action.stance, plans.get(foe)!);
    else if (action.type === "shot" && !unsighted.some(({ fighter }) => fighter === plan.fighter)) {
      shoot(bout, table, plan, action, plans.get(foe)!);
      unload(plan.fighter, action.missile.weapon);
    }
  }
  for (const { fighter, action } of plans.values()) {
    if (action.type === "don" && isUp(fighter)) donArmour(table, fighter);
    else if (action.type === "reload" && isUp(fighter)) reload(table, fighter, action.weapon);
  }
  // Stunts come last, so that their effects change no blow of this round.
  for (let index = 0; index < choices.length; index++) {
    const choice = choices[index]!;
    if (choice.option.type === "stunt")
      tryStunt(bout, table, plans.get(questions[index]!.fighter)!, choice as Choice<Stunt>);
  }
  readBands(bout);
  if (!isOver(VIGOR, bout)) nextRound(bout);
}
