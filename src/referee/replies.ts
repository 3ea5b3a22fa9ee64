// Makes replies, and adds them to the open step.
import { type Answer, toAnswer } from "../core/answer.ts";
import type { Bout } from "../core/bout.ts";
import type { NeededInput, Reply } from "../core/resume.ts";
import type { Question } from "../core/table.ts";
import type { AutoAnswer } from "./awaited.ts";
import type { Fight } from "./fight.ts";
import type { Ledger, OpenStep } from "./ledger.ts";
import type { Store } from "./store.ts";
import { withThrown } from "./thrown.ts";

export function replyTo(question: Question, answer: Answer): Reply {
  return { fighter: question.fighter.id, asked: question.kind, answer };
}

export function withReplies(ledger: Ledger, replies: readonly Reply[], changes: Partial<OpenStep> = {}): Ledger {
  return { ...ledger, step: { ...ledger.step, ...changes, seals: {}, replies: [...ledger.step.replies, ...replies] } };
}

export function answerBy(
  { loadedRuleset }: Fight,
  store: Store,
  bout: Bout,
  question: Question,
  auto: AutoAnswer,
): Answer {
  if ("option" in auto) return { option: auto.option.id };
  const { policies } = loadedRuleset.rules;
  return toAnswer((policies[auto.policy] ?? policies.plain).answer(question, bout, () => store.random()));
}

export async function rollFor(
  store: Store,
  ledger: Ledger,
  needed: Extract<NeededInput, { type: "roll" }>,
): Promise<Ledger> {
  const { total, record } = await store.roll(needed.dice);
  const fighter = needed.fighter.id;
  const thrown = needed.dice.secret ? [] : [{ fighter, record }];
  return withReplies(withThrown(ledger, thrown), [{ fighter, asked: needed.purpose, total }]);
}
