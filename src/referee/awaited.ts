import type { NeededInput } from "../core/resume.ts";
import type { PolicyName } from "../core/ruleset.ts";
import { isLegal, type Option, type Question, sensibleOptions } from "../core/table.ts";
import type { Fight } from "./fight.ts";
import type { Ledger } from "./ledger.ts";
import { isStalled } from "./moves.ts";
import type { CombatantSnapshot } from "./store.ts";

/** How a question gets answered when no person has to. */
export type AutoAnswer = { readonly option: Option } | { readonly policy: PolicyName; readonly autoPlay?: boolean };

export function passOf(question: Question): Option | undefined {
  return question.options.find((option) => option.passive && isLegal(option));
}

function autoAnswerFor(
  snapshot: CombatantSnapshot,
  question: Question,
  autoPlay: Ledger["autoPlay"],
  stalled: boolean,
): AutoAnswer | undefined {
  if (question.role !== "action") {
    const [only, ...others] = sensibleOptions(question);
    if (only && others.length === 0 && !only.aimed) return { option: only };
    return snapshot.orders ? { policy: snapshot.orders } : undefined;
  }
  const pass = autoPlay?.pass ? passOf(question) : undefined;
  if (pass) return { option: pass };
  const policy = snapshot.orders ?? "plain";
  if (autoPlay && snapshot.owners.length === 0) return { policy, autoPlay: true };
  return snapshot.spars && !stalled ? { policy } : undefined;
}

/** For each of the questions, how it answers itself, or undefined where a person must. */
export function autoAnswersFor(
  fight: Fight,
  { autoPlay, step }: Ledger,
  needed: NeededInput,
): (AutoAnswer | undefined)[] {
  if (needed.type === "roll") return [];
  const snapshotOf = (question: Question): CombatantSnapshot => fight.snapshots.get(question.fighter.id)!;
  const stalled = needed.questions.some((question) => snapshotOf(question).spars) && isStalled(fight);
  const autoAnswers = needed.questions.map((question) =>
    autoAnswerFor(snapshotOf(question), question, autoPlay, stalled),
  );
  if (needed.type === "choice") return autoAnswers;
  const isNpc = (snapshot: CombatantSnapshot): boolean => snapshot.owners.length === 0 && snapshot.orders !== null;
  // NPCs choose alongside anyone who does. Among themselves they wait for the GM, or they would fight on unasked.
  const led =
    Object.keys(step.seals).length > 0 ||
    needed.questions.some((one, index) => !autoAnswers[index] && !isNpc(snapshotOf(one)));
  return needed.questions.map((question, index) => {
    const snapshot = snapshotOf(question);
    const seal = step.seals[snapshot.id];
    if (seal) return undefined;
    return (
      autoAnswers[index] ??
      (seal === "" || (led && isNpc(snapshot)) ? { policy: snapshot.orders ?? "plain" } : undefined)
    );
  });
}

/** The open questions that wait on a person. One who has sealed a choice is no longer among them. */
export function awaited(fight: Fight): Question[] {
  const needed = fight.progress?.needed;
  if (!needed || needed.type === "roll") return [];
  const autoAnswers = autoAnswersFor(fight, fight.ledger, needed);
  return needed.questions.filter(
    (question, index) => !autoAnswers[index] && !fight.ledger.step.seals[question.fighter.id],
  );
}

export function isRolledByHand({ snapshots }: Fight, needed: NeededInput): boolean {
  return (
    needed.type === "roll" &&
    !needed.dice.secret &&
    snapshots.get(needed.fighter.id)!.manualDice.includes(needed.dice.sides)
  );
}
