import { FOES, PLAYERS } from "../../../src/core/bout.ts";
import { oddsOf } from "../../../src/core/odds.ts";
import { PolicyTable } from "../../../src/core/policy-table.ts";
import { seeded } from "../../../src/core/random.ts";
import { type Reply, resume, type Step } from "../../../src/core/resume.ts";
import { createBout, createFighter, type LoadedRuleset, loadRuleset } from "../../../src/core/ruleset.ts";
import { sensibleOptions } from "../../../src/core/table.ts";
import { RULESETS } from "../../../src/rulesets/index.ts";
import { packedFencer } from "../../packs/catalogue.ts";
import { readShelf } from "../../packs/sources.ts";
import { check, type Results, rounded, type Row, shown } from "../report.ts";

const TARGET_MILLISECONDS = 10;
/** The quickest counts, since the first few run before the engine has compiled the rules. */
const TRIES = 12;

/** The milliseconds for each button of the first question, with the samples on the teams in this order. */
function timeButtons(loadedRuleset: LoadedRuleset, teams: readonly string[]): [id: string, milliseconds: number][] {
  const { ruleset, rules } = loadedRuleset;
  const shelf = readShelf(ruleset);
  const fighters = ruleset.samples.map((id, side) =>
    createFighter(loadedRuleset, id, teams[side]!, packedFencer(shelf, id)),
  );
  const start = createBout(loadedRuleset, fighters);
  const dice = new PolicyTable(start, () => rules.policies.plain, seeded(1));
  rules.open(start, dice);
  if (teams[0] === FOES) start.fighters.reverse();
  const step: Step = (bout, table) => rules.step(bout, table);
  const replies: Reply[] = [];
  let { needed } = resume(step, start, replies);
  for (; needed?.type === "roll"; { needed } = resume(step, start, replies)) {
    const { fighter, purpose } = needed;
    replies.push({ fighter: fighter.id, asked: purpose, total: dice.roll(fighter, purpose, needed.dice) });
  }
  const question = needed!.questions[0]!;
  const chooser = question.fighter.id;
  const target = start.fighters.find(({ id }) => id !== chooser)!;
  return sensibleOptions(question)
    .filter((option) => option.odds && !(option.aimed && question.targetRefusal?.(option, target)))
    .map(({ id }) => {
      const times = Array.from({ length: TRIES }, () => {
        const began = performance.now();
        const odds = oddsOf({ rules, step, start, replies }, chooser, { option: id, target: target.id });
        if (!odds) throw new Error(`${ruleset.id}: "${id}" has no exact odds.`);
        return performance.now() - began;
      });
      return [id, Math.min(...times)];
    });
}

export default async function benchOdds(): Promise<Results> {
  const rows: Row[] = [];
  const oddsMilliseconds: Record<string, object> = {};
  for (const ruleset of RULESETS) {
    const loadedRuleset = await loadRuleset(ruleset);
    const buttons = [...timeButtons(loadedRuleset, [PLAYERS, FOES]), ...timeButtons(loadedRuleset, [FOES, PLAYERS])];
    const mean = buttons.reduce((sum, [, milliseconds]) => sum + milliseconds, 0) / buttons.length;
    const [id, slowest] = buttons.reduce((worst, next) => (next[1] > worst[1] ? next : worst));
    const target = `under ${TARGET_MILLISECONDS} ms`;
    check(slowest < TARGET_MILLISECONDS, `${ruleset.id}: the odds for ${id} take ${target}`);
    oddsMilliseconds[ruleset.id] = { mean: rounded(mean), slowest: rounded(slowest) };
    rows.push([
      `${ruleset.id}: exact odds for one button: mean; slowest`,
      `${shown(mean, "ms")}; ${id} ${shown(slowest, "ms")}`,
      target,
    ]);
  }
  return { figures: { oddsMilliseconds }, rows };
}
