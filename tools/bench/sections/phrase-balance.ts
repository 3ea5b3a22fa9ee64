import { master } from "../../../src/rulesets/phrase/ai/master.ts";
import { ruleset } from "../../../src/rulesets/phrase/ruleset.ts";
import type { Results } from "../report.ts";
import { checkWinRates } from "../win-rates.ts";

export default function benchPhraseBalance(): Promise<Results> {
  const [first, second] = ruleset.samples;
  return checkWinRates(ruleset, 7, 3000, [
    { title: "a mirror", players: [first], within: 0.03 },
    { title: "the sample pair", players: [first], foes: [second], within: 0.03 },
    { title: "master against plain", players: [first], ours: master, above: 0.6 },
  ]);
}
