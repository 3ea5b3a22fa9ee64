import { type Answer, toAnswer, toChoice } from "../core/answer.ts";
import type { Question } from "../core/table.ts";
import { Refusal, say } from "../core/text.ts";
import type { Fight } from "./fight.ts";
import { reachRefusal } from "./moves.ts";
import type { Sender } from "./store.ts";
import { knowsOf } from "./visibility.ts";

/** The answer in its stored form. Throws a Refusal if the rules, or what this sender may know, forbid it. */
export function checkedAnswer(fight: Fight, sender: Sender, question: Question, answer: Answer): Answer {
  const target = fight.snapshots.get(answer.target ?? "");
  if (target && !knowsOf(sender, target)) throw new Refusal(say("refusal.noTarget"));
  const choice = toChoice(fight.progress!.bout, question, answer);
  const tooFar = choice.anyReach && sender.isGM ? undefined : reachRefusal(fight, question, choice);
  if (tooFar) throw new Refusal(tooFar);
  return toAnswer({ ...choice, anyReach: choice.anyReach && sender.isGM });
}
