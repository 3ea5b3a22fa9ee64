import { resume } from "../../core/resume.ts";
import { type Fight, stepFor } from "../../referee/fight.ts";

/** The id of the fighter whose phase it is. Where a step opens by rolling initiative, only the step itself knows. */
export function activeIn({ loadedRuleset, ledger, start, progress }: Fight): string | undefined {
  if (!progress) return undefined;
  const next = loadedRuleset.rules.next(start);
  if (next) return next.id;
  const { replies, provocation } = ledger.step;
  const answered = replies.findIndex((reply) => "answer" in reply);
  const { needed } =
    answered < 0 ? progress : resume(stepFor(loadedRuleset, provocation), start, replies.slice(0, answered));
  return needed?.type === "choice" ? needed.questions.find(({ role }) => role === "action")?.fighter.id : undefined;
}
