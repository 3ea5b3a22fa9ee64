import type { Policy } from "../../../src/core/ruleset.ts";
import { master, masterPlan } from "../../../src/rulesets/energy/ai/master.ts";
import { policyFrom } from "../../../src/rulesets/energy/ai/policies.ts";
import type { Posture } from "../../../src/rulesets/energy/fields.ts";
import { ruleset } from "../../../src/rulesets/energy/ruleset.ts";
import type { Results } from "../report.ts";
import { checkWinRates, type Claim } from "../win-rates.ts";

const BOUTS = 20_000;
const THREE_STANDARD_ERRORS = 3 * Math.sqrt(0.25 / BOUTS);
const players = ["violaine"];

function always(posture: Posture, bid = 0): Policy {
  return policyFrom(({ moves }) => ({ move: moves.find(({ id }) => id === posture)!, bid }));
}

function postureBeats(winner: Posture, loser: Posture): Claim {
  return { title: `${winner} against ${loser}`, players, ours: always(winner), theirs: always(loser), above: 0.51 };
}

function masterBeats(title: string, theirs: Policy): Claim {
  return { title: `master against ${title}`, players, ours: master, theirs, above: 0.52 };
}

function masterBeatsAlways(posture: Posture, bid: number): Claim {
  return masterBeats(`${posture}, bid ${bid}`, always(posture, bid));
}

function masterBeatsFixedBid(bid: number): Claim {
  return masterBeats(
    `its own postures, bid ${bid}`,
    policyFrom((situation) => ({ ...masterPlan(situation), bid })),
  );
}

function mirror(...names: string[]): Claim {
  return { title: `a mirror of ${names.join(" and ")}`, players: names, within: THREE_STANDARD_ERRORS };
}

/** The result chart is our house rule, so this checks that it has no dominant way to play. */
export default function benchEnergyBalance(): Promise<Results> {
  const [first, second] = ruleset.samples;
  return checkWinRates(ruleset, 2027, BOUTS, [
    postureBeats("offensive", "neutral"),
    postureBeats("neutral", "defensive"),
    postureBeats("defensive", "offensive"),
    masterBeatsAlways("offensive", 0),
    masterBeatsAlways("neutral", 0),
    masterBeatsAlways("defensive", 0),
    masterBeatsAlways("offensive", 1),
    masterBeatsAlways("defensive", 1),
    masterBeatsAlways("offensive", 2),
    masterBeatsFixedBid(0),
    masterBeatsFixedBid(1),
    { title: "master against plain", players, ours: master, above: 0.55 },
    mirror("violaine"),
    mirror("ulrich"),
    mirror("wolf"),
    mirror("lucrezia", "watchman"),
    { title: "the sample pair", players: [first], foes: [second], within: 0.05 },
  ]);
}
