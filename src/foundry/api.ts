import { legalOption } from "../core/answer.ts";
import { readValue } from "../core/fields.ts";
import { APPROACHES, type StuntDetails } from "../core/stunt-details.ts";
import type { Question } from "../core/table.ts";
import { Refusal, say } from "../core/text.ts";
import type { Fight } from "../referee/fight.ts";
import type { Departure, Resolved } from "../referee/ledger.ts";
import { knowsOf } from "../referee/visibility.ts";
import { controls } from "../referee/store.ts";
import { rulesetNamed } from "../rulesets/index.ts";
import type { Bearer } from "./effects/give.ts";
import { command } from "./fight/connection.ts";
import { diceSettled } from "./fight/dice-3d.ts";
import { combatantOf, fightOf, type FighterInFight, fighterFor } from "./fight/fights.ts";
import { viewer } from "./fight/users.ts";
import { ledgerOf } from "./fight/ledger-flag.ts";
import { callHook } from "./hooks.ts";
import { choose, questionFor, type AnswerOverrides } from "./play/choose.ts";
import { MODIFIER } from "./play/modifier.ts";
import type { Odds } from "./prompt/odds.ts";
import { SYSTEM } from "./system.ts";
import { attempted, t, words } from "./words.ts";

/** An actor, a token's document, a combatant, or the UUID of one. */
type Someone = Actor | { readonly actor: Actor | null } | string;

interface Options extends Pick<AnswerOverrides, "dials" | "modifier" | "anyReach"> {
  readonly target?: Someone;
  readonly stunt?: StuntDetails<Someone>;
}

function documentOf(someone: Someone): unknown {
  return typeof someone === "string" ? foundry.utils.fromUuidSync(someone, { strict: false }) : someone;
}

function actorOf(someone: Someone): Actor {
  const one = documentOf(someone);
  const actor = one instanceof Actor ? one : (one as { actor?: Actor | null } | null | undefined)?.actor;
  if (!actor) throw new Refusal(say("refusal.noFighter"));
  return actor as Actor;
}

/** Extras share an actor, so only a combatant tells them apart. */
async function fighterNamed(someone: Someone): Promise<FighterInFight | undefined> {
  const one = documentOf(someone);
  if (!(one instanceof Combatant) || !one.parent) return fighterFor(actorOf(someone));
  return { fight: await fightOf(one.parent), fighter: one.id! };
}

async function asked(someone: Someone, role?: Question["role"]): Promise<{ fight: Fight; question: Question }> {
  const found = await fighterNamed(someone);
  const question = found && questionFor(found.fight, found.fighter);
  if (!question || (role && question.role !== role))
    throw new Refusal(say(role ? "refusal.notYourPhase" : "refusal.notAsked"));
  if (!controls(viewer(), found.fight.snapshots.get(found.fighter))) throw new Refusal(say("refusal.notYours"));
  return { fight: found.fight, question };
}

function targetIn(fight: Fight, target: Someone): string {
  const [named, { uuid }] = [documentOf(target), actorOf(target)];
  const ids = [...fight.snapshots.keys()];
  const id =
    ids.find((one) => combatantOf(fight, one) === named) ??
    ids.find((one) => combatantOf(fight, one)?.actor?.uuid === uuid);
  if (!id || !knowsOf(viewer(), fight.snapshots.get(id)!)) throw new Refusal(say("refusal.noTarget"));
  return id;
}

function overridesIn(fight: Fight, { target, dials, modifier = 0, anyReach, stunt }: Options = {}): AnswerOverrides {
  if (stunt?.approach !== undefined && !APPROACHES.includes(stunt.approach))
    throw new Refusal(say("stunt.refusal.approach", { known: APPROACHES.join(", ") }));
  return {
    target: target === undefined ? undefined : targetIn(fight, target),
    dials,
    anyReach,
    stunt: stunt && {
      approach: stunt.approach,
      line: String(stunt.line ?? ""),
      friend: stunt.friend ? targetIn(fight, stunt.friend) : undefined,
    },
    modifier: readValue(MODIFIER, modifier, t("modifier.label")) as number,
  };
}

/** Macros get an ordinary Error, whose message is the reason in this client's language. */
function plainly<A extends unknown[], R>(call: (...args: A) => Promise<R>): (...args: A) => Promise<R> {
  return (...args) =>
    call(...args).catch((error: unknown) => {
      throw error instanceof Refusal ? new Error(words(error.reason)) : error;
    });
}

async function reply(someone: Someone, option: string, options?: Options, role?: Question["role"]): Promise<void> {
  const { fight, question } = await asked(someone, role);
  await choose(fight, question, option, overridesIn(fight, options));
}

type Checks = typeof import("./features/checks/api.ts");

function fromChecks<A extends unknown[], R>(
  pick: (checks: Checks) => (...args: A) => Promise<R>,
): (...args: A) => Promise<R> {
  return plainly(async (...args: A) => pick(await import("./features/checks/api.ts"))(...args));
}

function bearersOf(some: Someone | readonly Someone[]): Bearer[] {
  return [some].flat().map((someone) => {
    const one = documentOf(someone);
    return one instanceof Combatant ? (one as Combatant) : actorOf(someone);
  });
}

const effectsApi = (): Promise<typeof import("./features/effects/api.ts")> => import("./features/effects/api.ts");

const overruleApi = (): Promise<typeof import("./features/overrule/api.ts")> => import("./features/overrule/api.ts");

const api = {
  exchange: plainly(async (combat?: Combat) => (await overruleApi()).exchange(combat)),
  overrule: plainly(async (ruling: unknown, combat?: Combat) => (await overruleApi()).overrule(ruling, combat)),
  leave: plainly(async (someone: Someone, how: Departure | null) => {
    const found = await fighterNamed(someone);
    if (!found) throw new Refusal(say("refusal.noFighter"));
    await command(found.fight.id, { type: "leave", fighters: [found.fighter], how });
  }),
  effects: plainly(async (someone: Someone) => (await effectsApi()).effects(bearersOf(someone)[0]!)),
  addEffect: plainly(async (some: Someone | Someone[], effect: unknown) =>
    (await effectsApi()).addEffect(bearersOf(some), effect),
  ),
  removeEffect: plainly(async (some: Someone | Someone[], effect: string) =>
    (await effectsApi()).removeEffect(bearersOf(some), effect),
  ),
  setCondition: plainly(async (some: Someone | Someone[], condition: string, active: boolean = true) =>
    (await effectsApi()).setCondition(bearersOf(some), condition, active),
  ),
  check: fromChecks(({ check }) => check),
  askCheck: fromChecks(({ askCheck }) => askCheck),
  contest: fromChecks(({ contest }) => contest),
  damage: fromChecks(({ damage }) => damage),
  heal: fromChecks(({ heal }) => heal),
  use: (someone: Someone, move: string): Promise<void> =>
    attempted(async () => (await import("./play/use-move.ts")).useMove(actorOf(someone), move)),
  attack: plainly((someone: Someone, move: string, options?: Options) => reply(someone, move, options, "action")),
  answer: plainly((someone: Someone, option: string, options?: Options) => reply(someone, option, options)),
  options: plainly(async (someone: Someone) => {
    const { question } = await asked(someone);
    const legal = question.options.filter(({ refusal }) => !refusal);
    return legal.map(({ id, label, rating }) => ({ id, label: words(label), rating: rating?.total }));
  }),
  odds: plainly(async (someone: Someone, option: string, options?: Options): Promise<Odds | undefined> => {
    const { fight, question } = await asked(someone);
    const { oddsFor } = await import("./prompt/odds.ts");
    return (await oddsFor(fight, question, legalOption(question.options, option), overridesIn(fight, options)))
      ?.figures;
  }),
};

async function announce(combat: Combat): Promise<void> {
  const { resolved = [], ruleset } = ledgerOf(combat);
  await diceSettled();
  for (const step of resolved) announceStep(combat, ruleset, step);
}

function announceStep(combat: Combat, ruleset: string, resolved: Resolved): void {
  const combatant = (id: string): Combatant | undefined => combat.combatants.get(id);
  for (const [hook, tally] of Object.entries(rulesetNamed(ruleset).hooks ?? {})) {
    const changes = resolved.tallies.filter(({ key }) => key === tally);
    const losers = changes.filter(({ amount }) => amount < 0);
    for (const [index, { fighter }] of changes.filter(({ amount }) => amount > 0).entries())
      callHook(`${SYSTEM}.${hook}`, combat, combatant(fighter), combatant(losers[index]!.fighter));
  }
  const blows = resolved.blows.map(({ by, target, amount, blood }) => ({
    by: combatant(by),
    target: combatant(target),
    amount,
    blood,
  }));
  const attacks = (resolved.attacks ?? []).map(({ by, target, item, move, outcome }) => ({
    by: combatant(by),
    target: combatant(target),
    item: combatant(by)?.actor?.items.get(item ?? "") ?? null,
    move,
    outcome,
  }));
  callHook(`${SYSTEM}.exchangeResolved`, combat, blows, attacks);
}

export function registerApi(): void {
  Object.assign(game.system, { api });
  Hooks.on("updateCombat", (combat, changed) => {
    if (changed.flags?.[SYSTEM]?.ledger) void announce(combat);
  });
}
