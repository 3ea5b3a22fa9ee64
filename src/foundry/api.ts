import { legalOption } from "../core/answer.ts";
import type { Question } from "../core/table.ts";
import { Refusal, say } from "../core/text.ts";
import type { Fight } from "../referee/fight.ts";
import { controls } from "../referee/store.ts";
import { curtain } from "./fight/curtain.ts";
import { combatantOf, partOf } from "./fight/fights.ts";
import { viewer } from "./fight/habits.ts";
import { ledgerOf } from "./fight/ledger-flag.ts";
import { callHook } from "./hooks.ts";
import { choose, questionFor, type Wishes } from "./play/choose.ts";
import { useMove } from "./play/use-move.ts";
import { type Odds, oddsFor } from "./prompt/odds.ts";
import { SYSTEM } from "./system.ts";
import { attempted, words } from "./words.ts";

/** An actor, a token's document, a combatant, or the UUID of one. */
type Someone = Actor | { readonly actor: Actor | null } | string;

interface Options extends Pick<Wishes, "dials" | "modifier"> {
  readonly target?: Someone;
}

function actorOf(someone: Someone): Actor {
  const found =
    typeof someone === "string" ? (foundry.utils.fromUuidSync(someone, { strict: false }) as unknown) : someone;
  const actor = found instanceof Actor ? found : (found as { actor?: Actor | null } | null | undefined)?.actor;
  if (!actor) throw new Refusal(say("refusal.noFighter"));
  return actor as Actor;
}

async function asked(someone: Someone, role?: Question["role"]): Promise<{ fight: Fight; question: Question }> {
  const part = await partOf(actorOf(someone));
  const question = part && questionFor(part.fight, part.fighter);
  if (!question || (role && question.role !== role))
    throw new Refusal(say(role ? "refusal.notYourPhase" : "refusal.notAsked"));
  if (!controls(viewer(), part.fight.entrants.get(part.fighter))) throw new Refusal(say("refusal.notYours"));
  return { fight: part.fight, question };
}

function wishesIn(fight: Fight, { target, dials, modifier }: Options = {}): Wishes {
  if (target === undefined) return { dials, modifier };
  const { uuid } = actorOf(target);
  const ids = [...fight.entrants.keys()];
  const id =
    ids.find((one) => combatantOf(fight, one) === target) ??
    ids.find((one) => combatantOf(fight, one)?.actor?.uuid === uuid);
  if (!id) throw new Refusal(say("refusal.noTarget"));
  return { target: id, dials, modifier };
}

/** Macros get an ordinary Error, whose message is the reason in this seat's language. */
function plainly<A extends unknown[], R>(call: (...args: A) => Promise<R>): (...args: A) => Promise<R> {
  return (...args) =>
    call(...args).catch((error: unknown) => {
      throw error instanceof Refusal ? new Error(words(error.reason)) : error;
    });
}

async function reply(someone: Someone, option: string, options?: Options, role?: Question["role"]): Promise<void> {
  const { fight, question } = await asked(someone, role);
  await choose(fight, question, option, wishesIn(fight, options));
}

const api = {
  use: (someone: Someone, move: string): Promise<void> => attempted(() => useMove(actorOf(someone), move)),
  attack: plainly((someone: Someone, move: string, options?: Options) => reply(someone, move, options, "action")),
  answer: plainly((someone: Someone, option: string, options?: Options) => reply(someone, option, options)),
  options: plainly(async (someone: Someone) => {
    const { question } = await asked(someone);
    const legal = question.options.filter(({ refusal }) => !refusal);
    return legal.map(({ id, label, rating }) => ({ id, label: words(label), rating: rating?.total }));
  }),
  odds: plainly(async (someone: Someone, option: string, options?: Options): Promise<Odds | undefined> => {
    const { fight, question } = await asked(someone);
    return oddsFor(fight, question, legalOption(question.options, option), wishesIn(fight, options));
  }),
};

async function announce(combat: Combat): Promise<void> {
  const { resolved } = ledgerOf(combat);
  if (!resolved) return;
  await curtain();
  const combatant = (id: string): Combatant | undefined => combat.combatants.get(id);
  for (const { fighter, key, amount } of resolved.tallies) {
    if (key === "tempo" && amount > 0) callHook(`${SYSTEM}.tempoGained`, combat, combatant(fighter));
  }
  const blows = resolved.blows.map(({ by, target, amount, blood }) => ({
    by: combatant(by),
    target: combatant(target),
    amount,
    blood,
  }));
  callHook(`${SYSTEM}.exchangeResolved`, combat, blows);
}

export function registerApi(): void {
  Object.assign(game.system, { api });
  Hooks.on("updateCombat", (combat, changed) => {
    if (changed.flags?.[SYSTEM]?.ledger) void announce(combat);
  });
}
