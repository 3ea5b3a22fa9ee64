import { legalOption } from "../core/answer.ts";
import { readValue } from "../core/fields.ts";
import { APPROACHES, type StuntDetails } from "../core/stunt-details.ts";
import type { Question } from "../core/table.ts";
import { Refusal, say } from "../core/text.ts";
import type { Fight } from "../referee/fight.ts";
import type { Departure } from "../referee/ledger.ts";
import { knowsOf } from "../referee/visibility.ts";
import { controls } from "../referee/store.ts";
import type { Bearer } from "./effects/give.ts";
import { command } from "./fight/connection.ts";
import { combatantOf, fightOf, type FighterInFight, fighterFor } from "./fight/fights.ts";
import { viewer } from "./fight/users.ts";
import { choose, questionFor, type AnswerOverrides } from "./play/choose.ts";
import { MODIFIER } from "./play/modifier.ts";
import type { Odds } from "./prompt/odds.ts";
import { attempted, forMacros, t, words } from "./words.ts";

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

async function reply(someone: Someone, option: string, options?: Options, role?: Question["role"]): Promise<void> {
  const { fight, question } = await asked(someone, role);
  await choose(fight, question, option, overridesIn(fight, options));
}

type Checks = typeof import("./features/checks/api.ts");

function fromChecks<A extends unknown[], R>(
  pick: (checks: Checks) => (...args: A) => Promise<R>,
): (...args: A) => Promise<R> {
  return forMacros(async (...args: A) => pick(await import("./features/checks/api.ts"))(...args));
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
  exchange: forMacros(async (combat?: Combat) => (await overruleApi()).exchange(combat)),
  overrule: forMacros(async (ruling: unknown, combat?: Combat) => (await overruleApi()).overrule(ruling, combat)),
  leave: forMacros(async (someone: Someone, how: Departure | null) => {
    const found = await fighterNamed(someone);
    if (!found) throw new Refusal(say("refusal.noFighter"));
    await command(found.fight.id, { type: "leave", fighters: [found.fighter], how });
  }),
  effects: forMacros(async (someone: Someone) => (await effectsApi()).effects(bearersOf(someone)[0]!)),
  addEffect: forMacros(async (some: Someone | Someone[], effect: unknown) =>
    (await effectsApi()).addEffect(bearersOf(some), effect),
  ),
  removeEffect: forMacros(async (some: Someone | Someone[], effect: string) =>
    (await effectsApi()).removeEffect(bearersOf(some), effect),
  ),
  setCondition: forMacros(async (some: Someone | Someone[], condition: string, active: boolean = true) =>
    (await effectsApi()).setCondition(bearersOf(some), condition, active),
  ),
  check: fromChecks(({ check }) => check),
  askCheck: fromChecks(({ askCheck }) => askCheck),
  contest: fromChecks(({ contest }) => contest),
  damage: fromChecks(({ damage }) => damage),
  heal: fromChecks(({ heal }) => heal),
  use: (someone: Someone, move: string): Promise<void> =>
    attempted(async () => (await import("./play/use-move.ts")).useMove(actorOf(someone), move)),
  attack: forMacros((someone: Someone, move: string, options?: Options) => reply(someone, move, options, "action")),
  answer: forMacros((someone: Someone, option: string, options?: Options) => reply(someone, option, options)),
  options: forMacros(async (someone: Someone) => {
    const { question } = await asked(someone);
    const legal = question.options.filter(({ refusal }) => !refusal);
    return legal.map(({ id, label, rating }) => ({ id, label: words(label), rating: rating?.total }));
  }),
  odds: forMacros(async (someone: Someone, option: string, options?: Options): Promise<Odds | undefined> => {
    const { fight, question } = await asked(someone);
    const { oddsFor } = await import("./prompt/odds.ts");
    return (await oddsFor(fight, question, legalOption(question.options, option), overridesIn(fight, options)))
      ?.figures;
  }),
};

export function registerApi(): void {
  Object.assign(game.system, { api });
}
