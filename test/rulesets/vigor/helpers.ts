import { ruleset } from "../../../src/rulesets/vigor/ruleset.ts";
import { inEnglish } from "../../../tools/english.ts";
import { given, setUpRuleset } from "../../support/bouts.ts";

export const { bout, step, rules, loadedRuleset, shelf } = await setUpRuleset(ruleset);

/** Deep enough in vigor that no blow is cut short. */
export const body = (sheet = {}) => ({ fullVigor: 30, ...sheet });
/** One-handed, so that it rolls a plain 1d6. */
export const SWORD = { identifier: "sword", data: { oneHanded: true } };
export const swordsman = (sheet = {}) => body({ main: SWORD, knows: ["swords"], ...sheet });

export const at = (option, target, dials = {}) => ({ option, target, dials });
export const who = (fight, id) => fight.fighters.find((fighter) => fighter.id === id);
export const lost = (fight) => fight.fighters.map(({ pools, limits }) => limits.vigor - pools.vigor);

/** The vigor that each loses in one round between `a` and `b`. */
export function trade(a, b, first, second, ...rolls) {
  const fight = bout({ a, b });
  step(fight, at(first, "b"), at(second, "a"), ...rolls);
  return lost(fight);
}

export const move = (fight, id, fighter = fight.fighters[0]) =>
  rules
    .sheet(fight, fighter)
    .groups.flatMap((group) => group.options)
    .find((option) => option.id === id);

export const why = (fight, id) => {
  const { refusal } = move(fight, id);
  return refusal && inEnglish(refusal);
};

/** The first fighter does a move from the sheet. */
export function practise(fight, id, ...rolls) {
  if (why(fight, id)) throw new Error(why(fight, id));
  return given(fight, rolls, (table) => rules.practise(fight, fight.fighters[0], { option: move(fight, id) }, table));
}
