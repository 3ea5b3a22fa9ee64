import type { Bout, Fighter } from "../../core/bout.ts";
import type { ActorStats } from "../../core/actor-stats.ts";
import type { Reply } from "../../core/resume.ts";
import { loadRuleset } from "../../core/ruleset.ts";
import type { Rulings } from "../../core/rulings.ts";
import type { Plan } from "../../core/simulate.ts";
import type { Terms } from "../duel/terms.ts";
import { underTerms } from "../duel/under-terms.ts";
import { type Fight, freshFighter, stepFor } from "../../referee/fight.ts";
import type { Provocation } from "../../referee/ledger.ts";
import { rulesetNamed } from "../../rulesets/index.ts";

/** A profile may hold functions and caches, so a fighter is posted with the sheet that it is worked out from. */
type PostedFighter = Fighter & { readonly profile: undefined; readonly fencer: ActorStats };

/** A fight as it stands, as plain data that can be posted to a Worker. */
export interface Position {
  readonly ruleset: string;
  readonly terms?: Terms;
  readonly begun: boolean;
  readonly bout: Omit<Bout, "fighters">;
  readonly fighters: readonly PostedFighter[];
  readonly latecomers: readonly PostedFighter[];
  /** The exchange under way. A choice that is still sealed is not among its replies. */
  readonly replies: readonly Reply[];
  readonly provocation?: Provocation;
  readonly rulings?: Rulings;
}

export function positionOf({ ledger, start, latecomers, snapshots, progress }: Fight): Position {
  const { fighters, ...bout } = start;
  const packed = (fighter: Fighter): PostedFighter => ({
    ...fighter,
    profile: undefined,
    fencer: snapshots.get(fighter.id)!.stats,
  });
  return {
    ruleset: ledger.ruleset,
    terms: ledger.agreement?.terms,
    begun: ledger.stage !== "setup",
    bout,
    fighters: fighters.map(packed),
    latecomers: latecomers.map(packed),
    replies: progress ? ledger.step.replies : [],
    provocation: progress && ledger.step.provocation,
    rulings: progress && ledger.step.rulings,
  };
}

export async function planFrom(position: Position): Promise<Omit<Plan, "seed" | "policies">> {
  const { terms, bout, replies, provocation } = position;
  const plain = await loadRuleset(rulesetNamed(position.ruleset), bout.settings);
  const loadedRuleset = terms ? underTerms(plain, terms) : plain;
  const unpacked = ({ fencer, ...fighter }: PostedFighter): Fighter => ({
    ...fighter,
    profile: freshFighter(loadedRuleset, fencer).profile,
  });
  return {
    rules: loadedRuleset.rules,
    start: { ...bout, settings: loadedRuleset.settings, fighters: position.fighters.map(unpacked) },
    reopen: !position.begun,
    latecomers: position.latecomers.map(unpacked),
    underWay: replies.length > 0 || provocation ? { step: stepFor(loadedRuleset, position), replies } : undefined,
  };
}
