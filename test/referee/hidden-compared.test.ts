import { expect, test } from "vitest";
import { isLegal } from "../../src/core/table.ts";
import { activeSeen, awaitedSeen, markedIn } from "../../src/referee/active.ts";
import { awaited } from "../../src/referee/awaited.ts";
import { walkBefore } from "../../src/referee/moves.ts";
import { eventsSeen } from "../../src/referee/visibility.ts";
import { RULESETS } from "../../src/rulesets/index.ts";
import { plan, square, wall } from "../support/maps.ts";
import { player } from "./documents.ts";
import { refereed, sealAll } from "./refereed.ts";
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
  const asked = awaited(fight)
    .filter(({ fighter }) => fighter.team === "players")
    .map((question) => {
      const { fighter, options } = question;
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
    waiting: awaitedSeen(ANN, fight),
    asked,
    chat: entriesOf(documents).flatMap((entry) => eventsSeen(ANN, entry)),
  };
}

/** The totals that everyone but the lurker has rolled. */
function diceOf({ documents }) {
  const events = entriesOf(documents).flatMap((entry) => entry.events);
  return events.flatMap(({ type, fighter, total }) => (type === "roll" && fighter !== "lurker" ? total : []));
}

/** One stands among the heroes with no standing orders, one is shut in, and one is far off. */
const LURKERS = [
  { place: square(1, 1), orders: null },
  { place: square(4, 11), orders: "plain" },
  { place: square(19, 9), orders: "plain" },
];

/** One who cannot fence, and so calls for turns of plain melee. */
const UNFIT = { energy: "ulrich" };

test.each(RULESETS)("in $id a player sees the same fight with a hidden foe as without", async ({ id, samples }) => {
  const map = { plan: plan({ walls: [wall(0, 10, 20, 10)] }), bystanders: [] };
  const hero = { from: samples[0], map, place: square(0, 0), team: "players", owners: ["ann"], orders: "plain" };
  const cast = {
    hero,
    foe: { from: samples[1], map, place: square(4, 0), orders: null },
    friend: { ...hero, place: square(0, 2) },
  };
  let compared = 0;
  for (let seed = 0; seed < sized(1, 30); seed++) {
    const from = seed % 2 === 0 ? (UNFIT[id] ?? samples[1]) : samples[1];
    const lurker = { ...cast.foe, from, hidden: true, ...LURKERS[seed % 3] };
    const [hidden, plain] = [await refereed(id, { lurker, ...cast }), await refereed(id, cast)];
    const asked = () => awaited(hidden.documents.fight())[0]!;
    const isSealed = () => hidden.documents.fight().progress?.needed?.type === "sealed";
    const holdOf = ({ options }) => options.find(({ passive }) => passive).id;
    hidden.documents.seed = seed;
    let act: (table) => Promise<unknown> = ({ command }) => command({ type: "begin" });
    for (let click = 0; click < sized(4, 10); click++) {
      const rolled = diceOf(hidden).length;
      expect(await act(hidden)).toBeUndefined();
      while (!isSealed() && !isSeen(asked().fighter)) {
        const fight = hidden.documents.fight();
        expect([awaitedSeen(ANN, fight), activeSeen(ANN, fight), markedIn(fight)]).toEqual([["foe"], "foe", "foe"]);
        await hidden.answer("lurker", holdOf(asked()));
      }
      if (!hidden.documents.snapshots.lurker.hidden) break;
      plain.documents.dice.push(...diceOf(hidden).slice(rolled));
      await act(plain);
      if (awaited(plain.documents.fight()).some(({ fighter }) => fighter.team === "players")) {
        expect(seenBy(hidden), `seed ${seed}, click ${click}`).toEqual(seenBy(plain));
        compared++;
      }
      if (hidden.documents.fight().over) break;
      const [{ fighter }, hold] = [asked(), holdOf(asked())];
      if (isSealed())
        act = (table) => sealAll(table, (one) => ({ option: hold, target: isSeen(one) ? foeOf(one) : undefined }));
      else act = ({ answer }) => answer(fighter.id, hold, { target: foeOf(fighter) });
    }
  }
  expect(compared).toBeGreaterThan(0);
});
