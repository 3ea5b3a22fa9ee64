import type { Ruleset } from "../core/ruleset.ts";

export const DEFAULT_RULESET = "tempo";

// A folder with a `ruleset.ts` is registered by being there.
const found = import.meta.glob<Ruleset>("./*/ruleset.ts", { eager: true, import: "ruleset" });

export const RULESETS: readonly Ruleset[] = Object.values(found).sort(
  (a, b) => Number(b.id === DEFAULT_RULESET) - Number(a.id === DEFAULT_RULESET),
);

export function rulesetNamed(id: string): Ruleset {
  const ruleset = RULESETS.find((candidate) => candidate.id === id);
  if (!ruleset) throw new Error(`No ruleset is called "${id}". There are: ${RULESETS.map((r) => r.id).join(", ")}.`);
  return ruleset;
}
