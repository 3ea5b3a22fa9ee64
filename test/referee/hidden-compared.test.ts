import { expect, test } from "vitest";
import { isLegal } from "../../src/core/table.ts";
import { activeSeen, markedIn } from "../../src/referee/active.ts";
import { awaited } from "../../src/referee/awaited.ts";
import { hashOf } from "../../src/referee/hash.ts";
import { momentOf } from "../../src/referee/ledger.ts";
import { walkBefore } from "../../src/referee/moves.ts";
import { eventsSeen } from "../../src/referee/visibility.ts";
import { RULESETS } from "../../src/rulesets/index.ts";
import { plan, square, wall } from "../support/maps.ts";
import { GM, player } from "./documents.ts";
import { refereed } from "./refereed.ts";
import { sized } from "../support/sample-size.ts";

const ANN = player("ann");
const isSeen = ({ id }) => id !== "lurker";
const foeOf = ({ team }) => (team === "foes" ? "hero" : "foe");
const entriesOf = ({ cards }) =>
  [...cards.values()].flatMap(({ entries }) => entries).sort((a, b) => a.serial - b.serial);

/** All that the tracker, the bar, the map and the chat are drawn from at Ann's seat. */
function seenBy({ documents }) {
  const fight = documents.fight();
  const { rules } = fight.loadedRuleset;
  const bout = fight.progress?.bout ?? fight.start;
  const foe = bout.fighters.find(({ id }) => id === "foe");
  const asked = awaited(fight).map((question) => {
    const { fighter, options } = question;
    if (fighter.team === "foes") return isSeen(fighter) ? fighter.id : activeSeen(ANN, fight);
    const walks = options
      .filter(isLegal)
      .map((option) => [option.id, option.rating, walkBefore(fight, question, { option, target: foe })]);
    return [fighter.id, question.prompt(), walks];
  });
  return {
    round: bout.round,
    active: [activeSeen(ANN, fight), markedIn(fight)],
    mayReorder: !fight.ledger.engaged,
    rows: bout.fighters.filter(isSeen).map((one) => [one.id, one.score, one.place, one.pools, rules.row(bout, one)]),
    asked,
    chat: entriesOf(documents).flatMap((entry) => eventsSeen(ANN, entry)),
  };
}

/** The totals that everyone but the lurker has rolled. */
function diceOf({ documents }) {
  const events = entriesOf(documents).flatMap((entry) => entry.events);
  return events.flatMap(({ type, fighter, total }) => (type === "roll" && fighter !== "lurker" ? total : []));
}

async function sealAll({ documents, send }, option) {
  const [moment, questions] = [momentOf(documents.fight().ledger), awaited(documents.fight())];
  const secretOf = (fighter) => JSON.stringify({ answer: { option, target: foeOf(fighter) } });
  for (const { fighter } of questions)
    await send(GM, { type: "seal", moment, fighter: fighter.id, hash: hashOf(secretOf(fighter)) });
  for (const { fighter } of questions)
    await send(GM, { type: "open", moment, fighter: fighter.id, secret: secretOf(fighter) });
}

test.each(RULESETS)("in $id a player sees the same fight with a hidden foe as without", async ({ id, samples }) => {
  // The lurker is shut in, so that it never attacks.
  const map = { plan: plan({ walls: [wall(0, 10, 20, 10)] }), bystanders: [] };
  const hero = (y) => ({
    from: samples[0],
    map,
    place: square(0, y),
    team: "players",
    owners: ["ann"],
    orders: "plain",
  });
  const foe = { from: samples[1], map, place: square(4, 0), orders: null };
  for (let seed = 0; seed < sized(1, 30); seed++) {
    const lurker = { ...foe, place: square(4, 11), hidden: true, orders: "plain" };
    const [hidden, plain] = [
      await refereed(id, { lurker, hero: hero(0), foe, friend: hero(2) }),
      await refereed(id, { hero: hero(0), foe, friend: hero(2) }),
    ];
    hidden.documents.seed = seed;
    const both = async (act) => {
      const rolled = diceOf(hidden).length;
      expect(await act(hidden)).toBeUndefined();
      plain.documents.dice.push(...diceOf(hidden).slice(rolled));
      await act(plain);
      expect(seenBy(hidden), `seed ${seed}`).toEqual(seenBy(plain));
    };
    await both(({ command }) => command({ type: "begin" }));
    for (let click = 0; click < 8; click++) {
      const [question] = awaited(hidden.documents.fight());
      if (!question) break;
      const { fighter, options } = question;
      const hold = options.find(({ passive }) => passive)!.id;
      if (hidden.documents.fight().progress!.needed!.type === "sealed") await both((table) => sealAll(table, hold));
      else if (isSeen(fighter)) await both(({ answer }) => answer(fighter.id, hold, { target: foeOf(fighter) }));
      else await both((table) => (table === hidden ? table.answer("lurker", hold) : undefined));
    }
  }
});
