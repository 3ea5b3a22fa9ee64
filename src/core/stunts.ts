/** Stunts: our house rule for every ruleset. Each adds `STUNTS` to its actions, keeps its own guard, and calls `playStunt`. */
import type { Fighter, RulesetTypes } from "./bout.ts";
import { type Attempt, type CheckRules, rateCheck, rollCheck, rollContest } from "./checks.ts";
import { type LineEvent, note, outcome, title } from "./events.ts";
import { giveEffect, type NewEffect } from "./fighter-effects.ts";
import { plus } from "./rating.ts";
import type { Attribute } from "./skill.ts";
import type { Approach } from "./stunt-details.ts";
import type { Choice, Option, Table } from "./table.ts";
import { nameOf, say } from "./text.ts";

export interface Stunt extends Option {
  readonly type: "stunt";
  readonly aim: string;
  /** To the check of whoever tries it. */
  readonly penalty: number;
}

/** Any fighter's state may have this. */
interface StuntsMet {
  /** The aim of each stunt that has been tried against them in this fight. */
  stuntsMet?: readonly string[];
}

const REPEAT_PENALTY = -3;
const ODDS = { chances: ["works"] };
const ATTRIBUTE_FOR: Readonly<Record<Approach, Attribute>> = {
  acrobatics: "agility",
  brawn: "physique",
  wit: "intelligence",
};
const SET_UP: NewEffect = { name: "Set up", key: "stunt.effect.setUp", bonus: { attack: 3 }, lasts: "roll" };
const HINDERED: NewEffect = {
  name: "Hindered",
  key: "stunt.effect.hindered",
  bonus: { attack: -3, defence: -3 },
  lasts: "rounds",
  rounds: 2,
};

/** A stunt against a foe. `words` is the language key under which its aim has a `move` and a `hint`. */
export function stuntOption(aim: string, penalty = 0, words = "stunt"): Stunt {
  const id = `stunt-${aim}`;
  const [label, hint] = [say(`${words}.move.${id}`), say(`${words}.hint.${id}`)];
  return { type: "stunt", id, aim, penalty, label, hint, aimed: true, minor: true, unlisted: true, odds: ODDS };
}

/** The one that has a button, which opens the choice of all. As an answer, it is something else against nobody. */
export const STUNT: Stunt = {
  type: "stunt",
  id: "stunt",
  aim: "other",
  penalty: 0,
  label: say("stunt.move.stunt"),
  hint: say("stunt.hint.stunt"),
  pinned: true,
};

export const STUNTS: readonly Stunt[] = [
  stuntOption("set-up"),
  stuntOption("hinder"),
  stuntOption("other"),
  { ...stuntOption("set-up"), id: "stunt-set-up-alone", aimed: false, odds: { ...ODDS, own: ODDS.chances } },
  STUNT,
];

export function isStunt(option: Option): option is Stunt {
  return (option as Partial<Stunt>).type === "stunt";
}

function checkOf<S extends RulesetTypes>(
  checks: CheckRules<S>,
  fighter: Fighter<S>,
  { stunt }: Choice,
  modifier?: number,
): Attempt<S> {
  const skill = stunt?.approach ?? "acrobatics";
  return rateCheck(checks, fighter, { attribute: ATTRIBUTE_FOR[skill], skill, modifier });
}

/** The check of whoever tries a stunt. */
export function rateStunt<S extends RulesetTypes>(
  checks: CheckRules<S>,
  fighter: Fighter<S>,
  choice: Choice<Stunt>,
): Attempt<S> {
  const { option, target, modifier } = choice;
  const attempt = checkOf(checks, fighter, choice, modifier);
  const repeats = (target?.state as StuntsMet | undefined)?.stuntsMet?.filter((aim) => aim === option.aim).length ?? 0;
  const rating = plus(attempt.rating, option.label, option.penalty);
  return { ...attempt, rating: plus(rating, say("stunt.term.repeat"), REPEAT_PENALTY * repeats), mayAsk: true };
}

function rollStunt(checks: CheckRules, table: Table, fighter: Fighter, choice: Choice<Stunt>): boolean {
  const { option, target: foe } = choice;
  const attempt = rateStunt(checks, fighter, choice);
  const resisting = foe && checkOf(checks, foe, choice);
  table.shortcut?.(() => `stunt ${attempt.rating.total} ${resisting?.rating.total}`, fighter);
  if (!resisting) return rollCheck(checks, table, attempt);
  const state: StuntsMet = foe.state;
  state.stuntsMet = [...(state.stuntsMet ?? []), option.aim];
  return rollContest(checks, table, attempt, resisting) === fighter;
}

/**
 * Tells and rolls a stunt, and gives whether it worked. What follows from an aim of the ruleset's own is left to the
 * caller. `opens` is `note` where the stunt is only one part of a step.
 */
export function playStunt<S extends RulesetTypes>(
  checks: CheckRules<S>,
  table: Table,
  fighter: Fighter<S>,
  choice: Choice<Stunt>,
  opens: (text: LineEvent["text"]) => LineEvent = title,
): boolean {
  const { option, target: foe, stunt: { line, friend = fighter } = {} } = choice;
  const names = { name: nameOf(fighter), foe: nameOf(foe ?? fighter), friend: nameOf(friend) };
  const tries = `${option.aim === "other" ? "tries" : "aims"}${foe ? "Against" : ""}`;
  table.tell?.(opens(say(`stunt.told.${tries}`, { ...names, move: option.label })));
  if (line) table.tell?.(note(say("stunt.told.line", { name: names.name, line: { raw: line } })));
  const works = rollStunt(checks, table, fighter, choice);
  table.tally?.(fighter, "works", +works);
  if (works && option.aim === "set-up") giveEffect(friend, SET_UP);
  if (works && option.aim === "hinder") giveEffect(foe!, HINDERED);
  if (!works) table.tell?.(outcome(say(foe ? "stunt.told.foiled" : "stunt.told.fails", names)));
  else if (STUNTS.some(({ aim }) => aim === option.aim)) table.tell?.(outcome(say(`stunt.won.${option.aim}`, names)));
  return works;
}

/** In a round where all act at once, a foe may be out of reach when the stunt's moment comes. */
export function tellOutOfReach(table: Table, fighter: Fighter): void {
  table.tell?.(outcome(say("stunt.told.outOfReach", { name: nameOf(fighter) })));
}
