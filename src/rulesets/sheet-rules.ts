import type { Ruleset } from "../core/ruleset.ts";
import type { SheetRules } from "../core/sheet-rules.ts";

const loaders = import.meta.glob<SheetRules>("./*/sheet-rules.ts", { import: "sheetRules" });

/** For a ruleset that has no `sheet-rules.ts`. */
const PLAIN: SheetRules = { handsFor: () => ["main", "off"], kindOf: ({ aimed }) => (aimed ? "thrust" : "check") };

export async function sheetRulesOf({ id }: Pick<Ruleset, "id">): Promise<SheetRules> {
  return (await loaders[`./${id}/sheet-rules.ts`]?.()) ?? PLAIN;
}
