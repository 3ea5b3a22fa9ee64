// Effects and conditions that a person gives, and not the rules.
import { type Bout, defaultTarget, type Fighter } from "../core/bout.ts";
import { MOST_EFFECTS } from "../core/effects.ts";
import { endEffects, giveEffect } from "../core/fighter-effects.ts";
import { isStanding, type LoadedRuleset } from "../core/ruleset.ts";
import { nameOf, Refusal, say } from "../core/text.ts";
import type { RequestOf } from "./requests.ts";
import { fighterOf } from "./fight.ts";

export function affect(bout: Bout, { fighters, give, end }: RequestOf<"effects">): void {
  for (const fighter of fighters.map((id) => fighterOf(bout, id))) {
    endEffects(fighter, ({ id }) => id === end);
    if (!give) continue;
    giveEffect(fighter, give);
    if (fighter.effects!.length > MOST_EFFECTS)
      throw new Refusal(say("effects.refusal.tooMany", { most: MOST_EFFECTS }));
  }
}

/** Where it takes two, the other is the fighter's assigned or nearest foe. */
export function impose({ ruleset, rules }: LoadedRuleset, bout: Bout, fighter: Fighter, condition: string): void {
  if (!Object.hasOwn(ruleset.conditions, condition)) {
    const known = Object.keys(ruleset.conditions).join(", ");
    throw new Refusal(say("effects.refusal.noCondition", { condition, known }));
  }
  if (rules.conditions(fighter).includes(condition)) return;
  rules.impose(
    fighter,
    condition,
    defaultTarget(bout, fighter, (foe) => isStanding(rules, foe)),
  );
  rules.settle(bout);
  if (rules.conditions(fighter).includes(condition)) return;
  const args = { name: nameOf(fighter), condition: say(`${ruleset.id}.condition.${condition}.name`) };
  throw new Refusal(say("effects.refusal.cannotImpose", args));
}
