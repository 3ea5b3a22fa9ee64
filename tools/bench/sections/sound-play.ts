import { RULESETS } from "../../../src/rulesets/index.ts";
import { check, type Options, type Results, rounded, type Row } from "../report.ts";
import { casesOf } from "../sound-play/cases.ts";
import { type Finding, measure, TESTS, verdictOf } from "../sound-play/measure.ts";

const MARKS = { holds: "", close: " (close)", fails: " (FAILS)" };

function describe(finding: Finding): string {
  const { under, share, rounds } = finding;
  const length = rounds === undefined ? "" : ` in ${rounds.toFixed(1)} rounds`;
  return `${under} ${rounded(100 * share)}%${length}${MARKS[verdictOf(finding)]}`;
}

/** Whether fights end, never lock, fall to no trick and respect rank, over everything that the packs ship. */
export default async function benchSoundPlay({ bouts = 500, only = "" }: Options): Promise<Results> {
  const rows: Row[] = [];
  const verdicts = { holds: 0, close: 0, fails: 0 };
  for (const ruleset of RULESETS) {
    for (const duel of await casesOf(ruleset)) {
      const title = `${ruleset.id}: ${duel.title}`;
      if (!new RegExp(only).test(title)) continue;
      const findings = measure(duel, bouts);
      for (const finding of findings) {
        verdicts[verdictOf(finding)] += 1;
        check(verdictOf(finding) !== "fails", `${title}: ${TESTS[finding.test].target}, but ${describe(finding)}`);
      }
      for (const test of new Set(findings.map((finding) => finding.test))) {
        const figures = findings.filter((finding) => finding.test === test).map(describe);
        rows.push([title, figures.join("; "), TESTS[test].target]);
      }
    }
  }
  check(rows.length > 0, `some duel is called "${only}"`);
  return { figures: { soundPlay: { bouts, ...verdicts } }, rows };
}
