import { ruleset } from "../../../src/rulesets/tempo/ruleset.ts";
import { setUpRuleset } from "../../support/bouts.ts";

export const { rules, loadedRuleset, bout, step, fencer } = await setUpRuleset(ruleset);

/** Base attack and defense are 10, and hit points 36, unless a test says otherwise. */
export const SWORD = { main: "broadsword", knows: ["broadsword"] };
export const knowing = (...more) => ({ ...SWORD, knows: ["broadsword", ...more] });
export const styled = (style, off, ...more) => ({ ...knowing(style, ...more), off });

/** `a` leads for the players, and the foes follow in the order given. */
export function fight(a, foes, scene = {}) {
  const made = bout({ a, ...foes }, { rolls: [9, 1], scene });
  return Object.assign(made, Object.fromEntries(made.fighters.map((fighter) => [fighter.id, fighter])));
}

export const duel = (a = {}, b = {}) => fight({ ...SWORD, ...a }, { b: { ...SWORD, ...b } });

export const at = (target, option = "cut", guard?) => ({ option, target, dials: guard && { guard } });

/** A duel in round 2, in which `a` has closed in and still leads. */
export function atCloseQuarters(a = {}, b = {}) {
  const made = duel(a, b);
  step(made, at("b", "close-in"), 5, "decline");
  step(made, "hold");
  return made;
}

export const order = ({ fighters }) => fighters.map(({ id }) => id).join(" ");

/** The ratings of the legal moves on a fighter's sheet. */
export function moves(made, fighter) {
  const options = rules.sheet(made, fighter).groups.flatMap((group) => group.options);
  return Object.fromEntries(
    options.filter((one) => one.rating && !one.refusal).map(({ id, rating }) => [id, rating.total]),
  );
}
