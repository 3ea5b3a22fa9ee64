import { master } from "../../../src/rulesets/court/ai/master.ts";
import { ruleset } from "../../../src/rulesets/court/ruleset.ts";
import type { Results } from "../report.ts";
import { checkWinRates } from "../win-rates.ts";

export default function benchCourtBalance(): Promise<Results> {
  const [first, second] = ruleset.samples;
  return checkWinRates(ruleset, 7, 5000, [
    { title: "a mirror", players: ["sir-grey"], within: 0.02 },
    { title: "the sample pair", players: [first], foes: [second], within: 0.05 },
    { title: "master against plain", players: ["sir-grey"], ours: master, above: 0.53 },
  ]);
}
