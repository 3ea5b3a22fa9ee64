import type { Ruleset } from "../../../core/ruleset.ts";
import { type Lacks, lacksIn } from "../../../features/fit-out/lacks.ts";
import type { Fight } from "../../../referee/fight.ts";
import { fencerOf } from "../../data/fencer-model.ts";
import { combatantOf } from "../../fight/fights.ts";
import { t } from "../../words.ts";

const MOST_NAMED = 4;

export function lacksOf(actor: Actor, ruleset: Ruleset): Lacks | undefined {
  return lacksIn(ruleset, (one) => fencerOf(actor).toStats(one));
}

/** The combatants who have no statistics or no arms in this fight's ruleset. */
export function unfittedIn(fight: Fight): Combatant[] {
  return [...fight.snapshots.values()].flatMap(({ id, stats }) => {
    const combatant = combatantOf(fight, id);
    const lacks = combatant?.actor && lacksOf(combatant.actor, fight.loadedRuleset.ruleset);
    // A duel may lend them a blade.
    return lacks && (lacks.statistics || stats.weapon.length === 0) ? [combatant] : [];
  });
}

export function unfittedNotice(fight: Fight): string {
  const names = unfittedIn(fight).map(({ name }) => name);
  const listed = names.slice(0, MOST_NAMED).join(", ") + (names.length > MOST_NAMED ? "…" : "");
  return t("fitOut.notice", { names: listed, ruleset: t(`${fight.ledger.ruleset}.name`) });
}
