import type { ActorStats } from "../../core/actor-stats.ts";
import { legalOption } from "../../core/answer.ts";
import { type Bout, type Fighter, fighterIn } from "../../core/bout.ts";
import { type Attempt, checkNamedBy, type CheckRules, fieldFor, rateCheck, rollCheck } from "../../core/checks.ts";
import type { Event } from "../../core/events.ts";
import { readValues } from "../../core/fields.ts";
import { setEffects } from "../../core/fighter-effects.ts";
import { createBout, createFighter, isOver, type LoadedRuleset, victorOf } from "../../core/ruleset.ts";
import { Refusal, say, type Text } from "../../core/text.ts";
import { stepFor } from "../../referee/fight.ts";
import { TERMS_FIELDS } from "../duel/terms.ts";
import { underTerms } from "../duel/under-terms.ts";
import { changedBy, hasChanges } from "./changes.ts";
import { fighterFrom, statsOf } from "./fighters.ts";
import type { Catalogue } from "./items.ts";
import { ScriptTable, toStoredAnswer } from "./script-table.ts";
import type { Rolls, Script, ScriptStep } from "./script.ts";

/** A script's bout between two steps. */
export interface ScriptBout {
  /** With the script's settings, and under its terms. */
  readonly loadedRuleset: LoadedRuleset;
  readonly catalogue: Catalogue;
  readonly bout: Bout;
  /** By fighter id. */
  readonly stats: ReadonlyMap<string, ActorStats>;
  /** All that have had a fighter in the bout. */
  readonly teams: ReadonlySet<string>;
  /** The GM has ended the bout, and named this team the victor, or with null nobody. */
  readonly verdict?: string | null;
}

export interface Played {
  readonly after: ScriptBout;
  readonly ratings: Readonly<Record<string, readonly (number | null)[]>>;
  readonly events: readonly Event[];
  /** What may be a slip in the script, though the step could be played. */
  readonly warnings?: readonly string[];
}

export interface Refused {
  readonly refused: true;
  readonly reason: Text;
}

/** What `replay` prints after a step, less the ratings. */
export interface Summary {
  readonly round: number;
  readonly next: string | null;
  readonly over: boolean;
  readonly winner: string | null;
  readonly pools: Readonly<Record<string, Readonly<Record<string, number>>>>;
  readonly conditions: Readonly<Record<string, readonly string[]>>;
}

/** The script's bout, not yet opened. The script's settings replace those of `base`. */
export function setUp(script: Script, base: LoadedRuleset, catalogue: Catalogue): ScriptBout {
  const { ruleset } = base;
  const plain = { ...base, settings: readValues(ruleset.fields.settings, script.settings, "settings.") };
  const loadedRuleset = script.terms ? underTerms(plain, readValues(TERMS_FIELDS, script.terms, "terms.")) : plain;
  const stats = new Map<string, ActorStats>();
  const fighters = script.fighters.map((entry, index) => {
    const path = `fighters.${index}.`;
    stats.set(entry.id, statsOf(ruleset, catalogue, entry, path));
    return fighterFrom(loadedRuleset, entry, stats.get(entry.id)!, path);
  });
  const scene = readValues(ruleset.fields.scene, script.scene, "scene.");
  const teams = new Set(fighters.map(({ team }) => team));
  return { loadedRuleset, catalogue, bout: createBout(loadedRuleset, fighters, scene), stats, teams };
}

/** Sets the board for round 1. */
export function openWith({ loadedRuleset, bout }: ScriptBout, rolls: Rolls | undefined): void {
  loadedRuleset.rules.open(bout, new ScriptTable(bout, { rolls }, "open."));
}

export function summaryOf({ loadedRuleset: { rules }, bout, verdict }: ScriptBout): Summary {
  const over = isOver(rules, bout);
  return {
    round: bout.round,
    next: (over ? undefined : rules.next(bout)?.id) ?? null,
    over,
    winner: verdict === undefined ? (victorOf(rules, bout) ?? null) : verdict,
    pools: Object.fromEntries(bout.fighters.map(({ id, pools }) => [id, pools])),
    conditions: Object.fromEntries(bout.fighters.map((fighter) => [fighter.id, rules.conditions(fighter)])),
  };
}

/** The check of an attribute or a skill that a sheet's button stands for, if it is one. */
function checkFor(checks: CheckRules, fighter: Fighter, move: string, modifier?: number): Attempt | undefined {
  const name = checkNamedBy(move) ?? "";
  const isKnown =
    fieldFor(checks, name) ?? checks.statsOf(fighter).skills?.some(({ identifier }) => identifier === name);
  return isKnown ? rateCheck(checks, fighter, { attribute: name, skill: name, modifier }) : undefined;
}

/** As from a sheet outside a fight: the fighter is alone and has no conditions, and only their pools and effects change. */
function practise(after: ScriptBout, move: NonNullable<ScriptStep["practise"]>, rolls: Rolls | undefined): Played {
  const { loadedRuleset, bout, stats } = after;
  const own = fighterIn(bout, move.by)!;
  const { id, team, pools, effects } = own;
  const fighter = { ...createFighter(loadedRuleset, id, team, { ...stats.get(id)!, effects }), pools };
  const alone = createBout(loadedRuleset, [fighter]);
  const { groups } = loadedRuleset.rules.sheet(alone, fighter);
  const { option: wanted, modifier } = toStoredAnswer(move);
  const options = groups.flatMap((group) => (group.inFightOnly ? [] : group.options));
  const table = new ScriptTable(alone, { rolls });
  const { checks } = loadedRuleset.rules;
  const check = checkFor(checks, fighter, wanted, modifier);
  const option = check ? undefined : legalOption(options, wanted);
  if (option) loadedRuleset.rules.practise(alone, fighter, { option, modifier }, table);
  else rollCheck(checks, table, check!);
  if (fighter.effects) setEffects(own, fighter.effects);
  loadedRuleset.rules.settle(bout);
  return { after, ratings: { [id]: [(check ?? option)!.rating?.total ?? null] }, events: table.events };
}

function exchange(after: ScriptBout, step: ScriptStep): Played {
  const { bout } = after;
  const { rules } = after.loadedRuleset;
  const { provoke } = step;
  if (provoke && !rules.provoke) throw new Error('field "provoke": these rules have no free attacks');
  if (isOver(rules, bout)) throw new Refusal(say("refusal.over"));
  const table = new ScriptTable(bout, step);
  bout.facts = step.map && { ...step.map };
  stepFor(after.loadedRuleset, { provocation: provoke, rulings: step.ruled })(bout, table);
  bout.facts = undefined;
  if (!provoke) bout.acting = undefined;
  return { after, ratings: Object.fromEntries(table.ratings), events: table.events, warnings: table.warnings };
}

function endedWith(verdict: string | null, after: ScriptBout): Played {
  if (verdict !== null && !after.teams.has(verdict)) throw new Error(`field "verdict": no team is called "${verdict}"`);
  after.bout.halted = true;
  return { after: { ...after, verdict }, ratings: {}, events: [] };
}

/** What `play` returns, or the reason that the rules refused it. */
export function unlessRefused<T>(play: () => T): T | Refused {
  try {
    return play();
  } catch (error) {
    if (error instanceof Refusal) return { refused: true, reason: error.reason };
    throw error;
  }
}

/** Plays one step, and leaves `before` as it was. Throws if the step is malformed. */
export function playStep(before: ScriptBout, step: ScriptStep): Played | Refused {
  const after = changedBy(step, before);
  if (hasChanges(step)) after.loadedRuleset.rules.settle(after.bout);
  if (step.verdict !== undefined) return endedWith(step.verdict, after);
  const onlyChanges = hasChanges(step) && !(step.say ?? step.rolls ?? step.provoke ?? step.practise);
  if (onlyChanges) return { after, ratings: {}, events: [] };
  return unlessRefused(() => (step.practise ? practise(after, step.practise, step.rolls) : exchange(after, step)));
}
