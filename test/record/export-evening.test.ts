import { expect, test } from "vitest";
import { seeded } from "../../src/core/random.ts";
import { fightRecordOf } from "../../src/features/record/fight-record.ts";
import { exportScript, unplayedIn } from "../../src/features/script/export.ts";
import { overrulable } from "../../src/referee/overrule/latest.ts";
import { canUndo } from "../../src/referee/undo-history.ts";
import { RULESETS } from "../../src/rulesets/index.ts";
import { readCard } from "../../src/stored/card.ts";
import { toStats } from "../../tools/packs/catalogue.ts";
import { quiet } from "../referee/documents.ts";
import { answerAtRandom, refereed } from "../referee/refereed.ts";
import { linesOf } from "../scenarios/play.ts";
import { setUpRuleset } from "../support/bouts.ts";
import { plan, square, wall } from "../support/maps.ts";
import { sized } from "../support/sample-size.ts";

const MAP = { plan: plan({ bounds: { x: 0, y: 0, width: 12, height: 5 }, walls: [wall(6, 0, 6, 3)] }), bystanders: [] };
const TERMS = [{ terms: "first-blood" }, { terms: "mercy" }, { terms: "competition", touches: 3 }];

/** A fight in which the GM does all that a GM can. By its seed it is a duel, a brawl, a crowd, or on a map. */
async function evening({ loadedRuleset: { ruleset }, shelf }, seed: number, done: Set<string>) {
  const random = seeded(seed);
  const pick = <T>(list: readonly T[]): T => list[Math.floor(random() * list.length)]!;
  const [isDuel, isOnMap] = [seed % 4 === 3, seed % 2 === 0];
  const size = isDuel ? 2 : seed % 8 === 5 ? 10 : 4;
  const somewhere = () => square(Math.floor(random() * 12), Math.floor(random() * 5));
  const role = (index: number) => ({
    from: pick<any>(shelf.fencers).identifier,
    name: `Fencer ${index}`,
    team: index % 2 ? "foes" : "players",
    sharesGear: random() < 0.3,
    hidden: index > 1 && random() < 0.3,
    ...(index < 2 && { owners: [`player${index}`] }),
    ...(isOnMap && { map: MAP, place: somewhere() }),
  });
  const roles = Object.fromEntries(Array.from({ length: size + 3 }, (_, index) => [`id${index}`, role(index)]));
  const blade = random() < 0.5 ? toStats(pick<any>(shelf.fencers)).weapon[0] : undefined;
  const agreed = { place: "", time: "", seconds: [], judge: null, first: "id0", armourAside: random() < 0.5 };
  const agreement = {
    ...agreed,
    blade: blade ?? null,
    duellists: ["id0", "id1"],
    terms: { touches: 0, ...pick(TERMS) },
  };
  const table = await refereed(ruleset.id, roles, isDuel ? { agreement } : {});
  const { documents, command, referee } = table;
  const { snapshots } = documents;
  const everyone = { ...snapshots };
  for (const id of Object.keys(roles).slice(size)) delete snapshots[id];
  documents.seed = seed;
  const duel = (action) => command({ type: "feature", action });
  if (isDuel && random() < 0.5) {
    snapshots.id1 = { ...everyone.id3, id: "id1", hidden: false };
    await duel({ type: "standIn", fighter: "id1", absent: "Fencer 1" });
  }
  await command({ type: "begin" });

  for (let turn = 0; turn < sized(40, 80); turn++) {
    const who = pick(Object.keys(snapshots));
    const edit = (changes: object) => {
      snapshots[who] = { ...snapshots[who], ...changes };
      if (random() < 0.5) referee.editedByGM([who]);
    };
    const { stats, pools } = snapshots[who];
    const anyValues = (fields) =>
      Object.fromEntries(
        Object.entries<any>(fields).flatMap(([name, { type, choices }]) =>
          type === "flag" || choices ? [[name, pick(choices ?? [true, false])]] : [],
        ),
      );
    const moves: Record<string, () => unknown> = {
      autoPlay: () => command({ type: "autoPlay", order: "play" }),
      undo: () => canUndo(documents.fight().ledger) && command({ type: "undo" }),
      overrule() {
        const serial = pick(overrulable(documents.fight().ledger, (card) => documents.cards.get(card)))?.serial ?? 0;
        const orders = [
          { dice: [{ index: 0 }] },
          { damage: [{ index: 0, amount: 1 }] },
          { attack: { by: who, hit: true } },
        ];
        return command({ type: "overrule", serial, ...pick(orders) });
      },
      typePool() {
        const [name, most] = pick(Object.entries<number>(documents.fight().start.fighters[0]!.limits));
        edit({ pools: { ...pools, [name]: Math.min(pools[name] + 2, Math.ceil(random() * most)) } });
      },
      harm: () =>
        command({ type: "harm", fighters: [who], formula: "3", rolled: 3, heals: random() < 0.5, visibility: "blind" }),
      effect() {
        const bonus = { [pick(["attack", "defence", "damage", "hitPoints", "initiative"])]: pick([-2, 3]) };
        const give = {
          name: pick(["Drunk", "Bold"]),
          bonus,
          ...pick([{ lasts: "roll" }, { lasts: "rounds", rounds: 2 }, {}]),
        };
        return command({ type: "effects", fighters: [who], give });
      },
      impose: () => command({ type: "assign", fighters: [who], impose: pick(Object.keys(ruleset.conditions)) }),
      lift: () => command({ type: "assign", fighters: [who], lift: pick(Object.keys(ruleset.conditions)) }),
      setState: () => command({ type: "assign", fighters: [who], state: anyValues(ruleset.fields.state) }),
      assignFoe: () => command({ type: "assign", fighters: [who], assignedFoe: pick(Object.keys(snapshots)) }),
      changeSide: () => command({ type: "assign", fighters: [who], team: pick(["players", "foes", "watch"]) }),
      arrange: () => command({ type: "arrange", scene: anyValues(ruleset.fields.scene) }),
      ruleOption() {
        const { settings } = documents.loadedRuleset;
        Object.assign(documents.loadedRuleset, { settings: { ...settings, ...anyValues(ruleset.fields.settings) } });
      },
      reorder: () => command({ type: "reorder", fighters: [who], before: pick([...Object.keys(snapshots), null]) }),
      provoke: () => command({ type: "provoke", mover: who, foes: [pick(Object.keys(snapshots))] }),
      leave: () => command({ type: "leave", fighters: [who], how: pick(["fled", "yielded", null, null]) }),
      markDead: () => edit({ defeated: !snapshots[who].defeated }),
      hide: () => edit({ hidden: !snapshots[who].hidden }),
      drag: () => isOnMap && edit({ place: somewhere() }),
      newSheet: () => edit({ stats: { ...toStats(pick<any>(shelf.fencers)), effects: stats.effects } }),
      mend: () => edit({ stats: { ...everyone[who].stats, effects: stats.effects } }),
      stow: () => edit({ stats: { ...stats, weapon: stats.weapon.map((one) => ({ ...one, carry: "stowed" })) } }),
      remove: () => Object.keys(snapshots).length > 2 && delete snapshots[who],
      join() {
        const id = pick(Object.keys(everyone));
        snapshots[id] ??= everyone[id];
      },
      judge: () => isDuel && duel(pick([{ type: "resume" }, { type: "verdict", winner: "id0", words: "" }])),
    };
    const isPlayable = documents.fight().progress?.needed;
    const move = isPlayable ? (random() < 0.6 ? "answer" : pick(Object.keys(moves))) : pick(["join", "undo", "judge"]);
    await (move === "answer"
      ? answerAtRandom(table, random, turn % 3 === 0 ? { anyReach: true } : {})
      : moves[move]!());
    done.add(move);
    referee.wake();
    await quiet();
  }
  const { start, loadedRuleset } = documents.fight();
  const name = ({ id }) => snapshots[id].name.toLowerCase().replace(" ", "-");
  const sorted = (read) => start.fighters.map((fighter) => [name(fighter), read(fighter)]);
  const end = {
    round: start.round,
    pools: sorted(({ pools }) => pools),
    conditions: sorted((one) => loadedRuleset.rules.conditions(one)),
  };
  expect(await command({ type: "finish", restore: random() < 0.5 })).toBeUndefined();
  const cards = [...documents.cards.values()].map((card) => readCard(JSON.stringify(card)).value!);
  return { cards, end };
}

/** The script's ids differ from the names only where two share one. */
function expectEnd(line, { round, pools, conditions }, { victor = null }) {
  const inOrder = (own) => Object.entries(own).map(([id, value]) => [id.replace(/(-\d+)-\d+$/, "$1"), value]);
  expect({ ...line, pools: inOrder(line.pools), conditions: inOrder(line.conditions) }).toMatchObject({
    round,
    pools,
    conditions,
    winner: victor,
  });
}

test.each(RULESETS)("$id: whatever the GM did, every exchange is played again to the same end", async (ruleset) => {
  const setting = await setUpRuleset(ruleset);
  const done = new Set<string>();
  // The quick run gives each ruleset another kind of evening.
  const first = RULESETS.indexOf(ruleset) + 2;
  for (let seed = first; seed < first + sized(1, 100); seed++) {
    const { cards, end } = await evening(setting, seed, done);
    const exported = async (kept) => {
      const record = fightRecordOf("combat", kept)!;
      const script = exportScript(record, setting.loadedRuleset, setting.shelf, "");
      const lines = await linesOf(JSON.parse(JSON.stringify(script)));
      expect(
        lines.filter(({ refused }) => refused),
        `seed ${seed}`,
      ).toEqual([]);
      expectEnd(lines.at(-1), end, record.ending);
      return { record, script };
    };
    const { record, script } = await exported(cards);
    expect(script.steps.filter(({ say }) => say).length, `seed ${seed}`).toBe(record.ending.exchanges);
    expect(unplayedIn(record, script)).toBe(0);
    await exported(cards.filter((card, index) => index % 4 > 0 || card.entries[0]!.ending));
  }
  expect(done.size).toBeGreaterThan(sized(3, 25));
});
