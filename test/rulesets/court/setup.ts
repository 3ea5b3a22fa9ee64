import { beginRound } from "../../../src/rulesets/court/round.ts";
import { ruleset } from "../../../src/rulesets/court/ruleset.ts";
import { inEnglish } from "../../../tools/english.ts";
import { given, setUpRuleset } from "../../support/bouts.ts";

/** Level 1 with 30 hit points: two attacks, +1 to strike and +1 to parry. */
export const FENCER = { hitPointRolls: 20, main: "rapier", knows: ["fencing", "fencing-blade"] };
export const NOVICE = { hitPointRolls: 20, main: "rapier" };
export const AXEMAN = { hitPointRolls: 20, main: "battle-axe", knows: ["soldier"] };

export const paired = (off, sheet = {}) => ({ ...FENCER, off, knows: [...FENCER.knows, "fencing-off-hand"], ...sheet });
export const at = (target, option = "strike", more = {}) => ({ option, target, ...more });

export async function setUpCourt(settings = {}) {
  const fixture = await setUpRuleset(ruleset, settings);
  const { rules, bout } = fixture;

  /** A bout whose first initiative has been rolled, in the order given. Its fighters come with it, by id. */
  const begun = (sheets, scene = {}): any => {
    const fight = bout(sheets, { scene });
    const rolls = fight.fighters.length === 2 ? [20, 1] : [20, 14, 7, 1].slice(0, fight.fighters.length);
    given(fight, rolls, (table) => beginRound(fight, table));
    return { fight, ...Object.fromEntries(fight.fighters.map((fighter) => [fighter.id, fighter])) };
  };

  /** A sheet's moves by id and its figures by label, alone or against a foe. */
  const sheet = (values, foe?): any => {
    const fight = bout({ a: values, ...(foe && { b: foe }) });
    const { figures, groups } = rules.sheet(fight, fight.fighters[0]);
    const options = groups.flatMap((group) => group.options);
    return {
      ...Object.fromEntries(figures.map(({ label, rating }) => [inEnglish(label), rating?.total])),
      ...Object.fromEntries(options.map(({ id, rating }) => [id, rating?.total])),
      damage: inEnglish(options[0].hint ?? {}),
      offDamage: inEnglish(options[1].hint ?? {}),
      legal: options.filter(({ refusal }) => !refusal).map(({ id }) => id),
    };
  };
  return { ...fixture, begun, sheet };
}
