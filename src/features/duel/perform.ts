import { type Bout, type Fighter, fighterIn } from "../../core/bout.ts";
import { note, outcome } from "../../core/events.ts";
import { readValues } from "../../core/fields.ts";
import { isOver, type Rules, type LoadedRuleset, victorOf } from "../../core/ruleset.ts";
import type { Table } from "../../core/table.ts";
import { nameOf, Refusal, say, type Text } from "../../core/text.ts";
import { type DuelAgreement, changeDuelState, duelStateOf, JUDGE, need, opponentIn } from "./state.ts";
import { type DuelAction, fallenIn, type DuelContext } from "./actions.ts";
import {
  type Blade,
  checkBlade,
  envenom,
  leaveWithPoison,
  palm,
  POISON_FIELDS,
  takeEffect,
  type Venom,
} from "./poison.ts";
import { bladesLeft, houseBlade, nextToPick } from "./rack.ts";

/** The judge may also send them on after a draw, or set a result aside, while both can stand. */
export function canResume(rules: Rules, bout: Bout): boolean {
  return (duelStateOf(bout).paused === true || bout.halted) && !isOver(rules, { ...bout, halted: false });
}

function duellist({ agreement }: DuelContext, bout: Bout, wanted: string): Fighter {
  const fighter = agreement.duellists.includes(wanted) ? fighterIn(bout, wanted) : undefined;
  need(fighter, "noDuellist");
  return fighter;
}

function told(key: string, fighter?: string | null, args?: Text["args"]): Text {
  return say(`duel.told.${key}`, {
    judge: nameOf({ id: JUDGE }),
    ...(fighter && { name: nameOf({ id: fighter }) }),
    ...args,
  });
}

function giveVerdict(bout: Bout, table: Table, winner: string | null, words: string): void {
  changeDuelState(bout, { verdict: { winner, words }, paused: undefined, plea: undefined });
  bout.halted = true;
  table.tell?.(outcome(told(winner ? "verdict" : "draw", winner, { words })));
}

export function pickBlade(agreement: DuelAgreement, bout: Bout, table: Table, fighter: string, blade: number): void {
  need(nextToPick(agreement, bout) === fighter, "notYourPick");
  need(bladesLeft(bout).includes(blade), "bladeTaken");
  changeDuelState(bout, { picks: { ...duelStateOf(bout).picks, [fighter]: blade } });
  table.tell?.(note(told("picks", fighter, { blade })));
}

/** The actions that need a duel which has begun. */
function performOnceBegun(context: DuelContext, bout: Bout, table: Table, action: DuelAction): void {
  const { rules } = context.loadedRuleset;
  const duel = duelStateOf(bout);
  need(context.begun, "notBegun");
  switch (action.type) {
    case "halt":
      need(!isOver(rules, bout), "over");
      need(!duel.paused, "halted");
      changeDuelState(bout, { paused: true });
      return table.tell?.(outcome(told("halt")));
    case "resume":
      need(canResume(rules, bout), "notHalted");
      changeDuelState(bout, { paused: undefined, verdict: undefined, bled: [] });
      bout.halted = false;
      return table.tell?.(outcome(told("resume")));
    case "foul": {
      const { id: fighter } = duellist(context, bout, action.fighter);
      changeDuelState(bout, { fouls: [...duel.fouls, { fighter, foul: action.foul }] });
      table.tell?.(outcome(told(`foul.${action.foul}`, fighter)));
      return action.foul === "poison"
        ? giveVerdict(bout, table, opponentIn(context.agreement, fighter), "")
        : undefined;
    }
    case "verdict":
      return giveVerdict(bout, table, action.winner && duellist(context, bout, action.winner).id, action.words.trim());
    case "plead":
      need(!isOver(rules, bout), "over");
      need(!duel.plea, "pleading");
      changeDuelState(bout, { plea: duellist(context, bout, action.fighter).id });
      return table.tell?.(outcome(told("plea", action.fighter)));
    case "mercy":
      need(duel.plea, "noPlea");
      duellist(context, bout, duel.plea).withdrawn ||= action.given;
      changeDuelState(bout, { plea: undefined });
      return table.tell?.(outcome(told(action.given ? "mercyGiven" : "mercyRefused", duel.plea)));
    case "misericorde": {
      const fighter = fallenIn(context, bout);
      need(fighter, "nobodyFallen");
      changeDuelState(bout, { misericorde: { fighter, slain: action.slain } });
      const foe = nameOf({ id: fighter });
      return table.tell?.(
        outcome(told(action.slain ? "slain" : "spared", opponentIn(context.agreement, fighter), { foe })),
      );
    }
    case "palm":
      return palm(bout, table, duellist(context, bout, action.fighter), context.weaponsOf(action.fighter));
    default:
      need(duel.poison?.working.length, "nothingWorking");
      return takeEffect(rules, bout, table);
  }
}

/** A vial belongs to whoever holds the blade now. Left in the rack, it could show itself to the victim. */
function bladeFor({ agreement, weaponsOf }: DuelContext, bout: Bout, { fighter, weapon }: Blade, venom: Venom): Blade {
  const holder = agreement.duellists.find((one) => (fighter ?? one) === one && weaponsOf(one).includes(weapon));
  const racked = fighter === null && agreement.blade !== null && bladesLeft(bout).map(houseBlade).includes(weapon);
  need(holder ?? racked, "noBlade");
  need(holder ?? venom.applied === "beforehand", "unheld");
  return { fighter: venom.applied === "palmed" ? holder! : fighter, weapon };
}

/** The second has the duellist's id and house blade, and starts with a clean name. */
function standIn(context: DuelContext, bout: Bout, table: Table, fighter: string, absent: string): void {
  if (context.begun) throw new Refusal(say("refusal.started"));
  const { id } = duellist(context, bout, fighter);
  const without = <T>(record: Readonly<Record<string, T>> = {}): Record<string, T> =>
    Object.fromEntries(Object.entries(record).filter(([key]) => key !== id));
  const { warnings, findings } = duelStateOf(bout);
  changeDuelState(bout, { warnings: without(warnings), findings: without(findings) });
  leaveWithPoison(bout, table, id, absent);
}

/** Throws a Refusal if the action cannot be done now. It may roll, but not ask. */
export function perform(context: DuelContext, bout: Bout, table: Table, action: DuelAction): void {
  const { warnings } = duelStateOf(bout);
  switch (action.type) {
    case "pick":
      return pickBlade(context.agreement, bout, table, action.fighter, action.blade);
    case "standIn":
      return standIn(context, bout, table, action.fighter, action.absent);
    case "warn": {
      const count = (warnings[duellist(context, bout, action.fighter).id] ?? 0) + 1;
      changeDuelState(bout, { warnings: { ...warnings, [action.fighter]: count } });
      return table.tell?.(outcome(told("warning", action.fighter, { count })));
    }
    case "check":
      return checkBlade(
        bout,
        table,
        duellist(context, bout, action.fighter),
        context.weaponsOf(action.fighter),
        action.care,
      );
    case "envenom": {
      const venom = readValues(POISON_FIELDS, action.venom);
      return envenom(bout, bladeFor(context, bout, action, venom), venom);
    }
    case "wipe": {
      const { poison } = duelStateOf(bout);
      const gone = { blade: { fighter: null, weapon: "" }, coated: 0, vial: 0 };
      return changeDuelState(bout, { poison: poison?.working.length ? { ...poison, ...gone } : undefined });
    }
    default:
      return performOnceBegun(context, bout, table, action);
  }
}

/** The duellist who has won, by the terms or by the judge's word. */
export function winnerOf({ rules }: LoadedRuleset, agreement: DuelAgreement, bout: Bout): string | undefined {
  const team = victorOf(rules, bout);
  return agreement.duellists.find((one) => team !== undefined && fighterIn(bout, one)?.team === team);
}
