import { bestBy } from "../../../core/best.ts";
import type { Policy } from "../../../core/ruleset.ts";
import { type Choice, isLegal } from "../../../core/table.ts";
import { isFoe } from "../board.ts";
import { isGuard } from "../defences.ts";
import { MAP } from "../map.ts";
import { menuOf } from "../menu.ts";
import { KEEP_ROLL, SPEND_FATE, TAKE_TEMPO } from "../questions.ts";
import { bestDefence, decline } from "../responses.ts";
import type { AskDefence, TempoFighter, Response, Riposte, Tempo, TempoBout } from "../types.ts";
import { expectedDamage, hold, attackDefaultTarget } from "./tactics.ts";

function riposteOf({ options }: AskDefence, kind: Riposte["kind"]): Response | undefined {
  return options.find((response) => response.riposte?.kind === kind && isLegal(response));
}

/** Basic attacks, the best defence against whatever would hit, and nothing else. */
export const plain: Policy<Tempo> = {
  answer(question, bout): Choice {
    switch (question.kind) {
      case "action":
        return attackDefaultTarget(question, bout, true);
      case "defence":
        return { option: question.thrust.success ? bestDefence(question.options) : decline(question) };
      case "fate":
        return { option: question.saves ? SPEND_FATE : KEEP_ROLL };
      case "tempo":
        return { option: TAKE_TEMPO };
      case "free-attack": {
        const value = (option: (typeof question.options)[number]): number =>
          option.type === "attack"
            ? expectedDamage(question.fighter.profile, option, question.mover.profile.soak[option.harm])
            : -1;
        return { option: bestBy(question.options, value)! };
      }
    }
  },
};

/** Badly hurt, with a foe who has yet to act and can get there, and a better defence than any guard. */
function shouldHold(fighter: TempoFighter, bout: TempoBout): boolean {
  if (fighter.pools.hp * 2 > fighter.limits.hp) return false;
  const best = menuOf(fighter).defences.find(isLegal);
  if (!best || isGuard(best.move)) return false;
  return bout.fighters.some(
    (other) => other.state.action === "ready" && isFoe(fighter, other) && MAP.canGetAt(bout, other, fighter),
  );
}

/** Holds for an all-out defence when hurt, and ripostes only where that costs no defence. */
export const cautious: Policy<Tempo> = {
  answer(question, bout, random): Choice {
    if (question.kind === "action" && shouldHold(question.fighter, bout)) return hold(question);
    if (question.kind !== "defence" || !question.thrust.success) return plain.answer(question, bout, random);
    const best = bestDefence(question.options);
    const riposte = riposteOf(question, "parry-riposte") ?? riposteOf(question, "strike-parry");
    return { option: riposte && riposte.rating!.total >= best.rating!.total ? riposte : best };
  },
};

/** All-out attacks and every riposte. It takes a blow sooner than give up its own. */
export const reckless: Policy<Tempo> = {
  answer(question, bout, random): Choice {
    if (question.kind === "action") return attackDefaultTarget(question, bout, false);
    if (question.kind === "fate") return { option: SPEND_FATE };
    if (question.kind !== "defence") return plain.answer(question, bout, random);
    const riposte = question.thrust.success
      ? (riposteOf(question, "parry-riposte") ?? riposteOf(question, "stopping-blow"))
      : riposteOf(question, "stopping-blow");
    if (riposte) return { option: riposte };
    return question.fighter.state.action === "ready"
      ? { option: decline(question) }
      : plain.answer(question, bout, random);
  },
};
