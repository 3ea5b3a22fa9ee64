import { ruleset } from "../../../src/rulesets/energy/ruleset.ts";
import { inEnglish } from "../../../tools/english.ts";
import { setUpRuleset } from "../../support/bouts.ts";
import { onMap } from "../../support/maps.ts";

/** A rapier at +0, 10 Energy, 8 hit points and AC 10. */
export const PLAIN = { main: "rapier", baseAttackBonus: 0 };

const posture =
  (option) =>
  (target, dials = {}) => ({
    option,
    target,
    dials: Object.fromEntries(Object.entries(dials).map(([id, setting]) => [id, String(setting)])),
  });
export const offensive = posture("offensive");
export const neutral = posture("neutral");
export const defensive = posture("defensive");
export const HOLD = { ground: "hold-ground" };

/** Each sheet is PLAIN with changes, and may give its current `energy` and `hp`, and its square as `at`. */
export async function setUpEnergy(settings = {}) {
  const fixture = await setUpRuleset(ruleset, settings);
  const fight = (sheets: Record<string, any> = { a: {}, b: {} }, options = {}) => {
    const entries = Object.entries(sheets);
    const bout = fixture.bout(
      Object.fromEntries(entries.map(([id, { energy: _e, hp: _h, at: _a, ...sheet }]) => [id, { ...PLAIN, ...sheet }])),
      options,
    );
    const by = Object.fromEntries(bout.fighters.map((fighter) => [fighter.id, fighter]));
    for (const [id, { energy, hp, at }] of entries) {
      by[id].pools.energy = energy ?? by[id].pools.energy;
      by[id].pools.hp = hp ?? by[id].pools.hp;
      if (at) by[id].place = { x: at[0], y: at[1], width: 1, height: 1 };
    }
    if (entries.some(([, { at }]) => at)) onMap(bout);
    const each = (read) => () => entries.map(([id]) => read(by[id]));
    return {
      ...by,
      bout,
      play: (...replies) => fixture.step(bout, ...replies),
      energy: each(({ pools }) => pools.energy),
      hp: each(({ pools }) => pools.hp),
      squares: each(({ place }) => [place.x, place.y]),
      order: () => bout.fighters.map(({ id }) => id),
    } as any;
  };
  const sheet = (changes) => {
    const { bout, a } = fight({ a: changes });
    const view = fixture.rules.sheet(bout, a);
    const figures = Object.fromEntries(view.figures.map(({ label, rating }) => [inEnglish(label), rating?.total]));
    const moves = Object.fromEntries(view.groups.flatMap(({ options }) => options.map((move) => [move.id, move])));
    return { ...a.limits, figures, moves };
  };
  return { ...fixture, fight, sheet };
}
