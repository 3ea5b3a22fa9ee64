import { ruleset } from "../../../src/rulesets/phrase/ruleset.ts";
import { inEnglish } from "../../../tools/english.ts";
import { setUpRuleset } from "../../support/bouts.ts";

export const skill = (identifier, level) => ({ identifier, data: { level } });
export const points = (identifier, spent) => ({ identifier, data: { points: spent } });
export const at = (option, dials = {}, target = "peter") => ({ option, dials, target });
export const atPierre = (option, dials = {}) => at(option, dials, "pierre");
export const standing = (option) => ({ option, dials: { footing: "hold-ground" } });

/** Fencing 15, parry 10, dodge 6, 11 hit points, and a rapier that rolls 1d6. */
export const sheet = ({ knows = [], fencing = 15, ...rest }: any = {}) => ({
  strength: 11,
  dexterity: 13,
  health: 11,
  main: "rapier",
  knows: [skill("fencing", fencing), ...knows],
  ...rest,
});

export async function setUpPhrase(settings = {}) {
  const fixture = await setUpRuleset(ruleset, settings);

  /** Pierre is a shade quicker, and so goes first. */
  const duel = (first = {}, second = {}, others = {}) => {
    const bout = fixture.bout({ pierre: sheet({ dexterity: 14, ...first }), peter: sheet(second), ...others });
    const [pierre, peter] = ["pierre", "peter"].map((name) => bout.fighters.find(({ id }) => id === name));
    const moves = (fighter) => fixture.rules.sheet(bout, fighter).groups.flatMap(({ options }) => options);
    const move = (fighter, wanted) => moves(fighter).find(({ id }) => id === wanted);
    return {
      bout,
      pierre,
      peter,
      move,
      rating: (fighter, id) => move(fighter, id).rating.total,
      conditions: (fighter) => fixture.rules.conditions(fighter),
      play: (...replies) => fixture.step(bout, ...replies),
    };
  };
  return { ...fixture, duel };
}

/** Why a question refuses an option, in English. */
export function refused(question, wanted) {
  const { refusal } = question.options.find(({ id }) => id === wanted);
  return refusal && inEnglish(refusal);
}

export const { duel, rules, loadedRuleset, shelf, bout, fencer } = await setUpPhrase();
export const third = { paul: sheet({ dexterity: 12, team: "players" }) };
