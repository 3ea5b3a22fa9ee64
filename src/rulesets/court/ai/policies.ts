import type { Policy } from "../../../core/ruleset.ts";
import type { Choice } from "../../../core/table.ts";
import { PLANS } from "../actions.ts";
import { chanceOf, leastToStop } from "../d20.ts";
import { bestParryOrDodge } from "../defences.ts";
import type { OffHandUse } from "../fields.ts";
import type { AskDefence, Court, CourtBout, Defence } from "../types.ts";
import { defenceWithin, findLegal, basicAction } from "./tactics.ts";

export function withOffHandPlan(choice: Choice, use: OffHandUse): Choice {
  return choice.option.subOptions?.some(({ id }) => id === "plan")
    ? { ...choice, subOptions: { plan: PLANS[use] } }
    : choice;
}

/** The best defence, paid for with an attack if it gives at least this chance. */
function defendFrom(chance: number, { options, threat }: AskDefence, { settings }: CourtBout): Defence {
  const best = defenceWithin(options, 1);
  return chanceOf(leastToStop(threat, best, settings)) >= chance ? best : defenceWithin(options, 0);
}

/** Strikes, and parries. With no free parry it pays for a defence that is likelier than not. */
export const plain: Policy<Court> = {
  answer(question, bout): Choice {
    if (question.kind === "action") return basicAction(question);
    return { option: bestParryOrDodge(question.options, 0) ?? defendFrom(0.5, question, bout) };
  },
};

/** Keeps the off hand for parrying, and pays for any defence with a fair chance. */
export const cautious: Policy<Court> = {
  answer(question, bout): Choice {
    if (question.kind === "action") return withOffHandPlan(basicAction(question), "parry");
    return { option: defendFrom(0.25, question, bout) };
  },
};

/** Drops pure fencing once hurt, takes the extra attacks, and never spends one on a defence. */
export const reckless: Policy<Court> = {
  answer(question): Choice {
    if (question.kind === "defence") return { option: defenceWithin(question.options, 0) };
    const { pools, limits } = question.fighter;
    const turn = pools.hp < limits.hp ? findLegal(question.options, "turn") : undefined;
    return withOffHandPlan(turn?.style === "duelling" ? { option: turn } : basicAction(question), "attacks");
  },
};
