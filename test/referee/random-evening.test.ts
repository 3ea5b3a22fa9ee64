import { overrulable } from "../../src/referee/overrule/latest.ts";
import { expect, test } from "vitest";
import { seeded } from "../../src/core/random.ts";
import { awaited } from "../../src/referee/awaited.ts";
import { readFight } from "../../src/referee/fight.ts";
import { parseLedger } from "../../src/referee/stored-ledger.ts";
import { canUndo } from "../../src/referee/undo-history.ts";
import { RULESETS } from "../../src/rulesets/index.ts";
import { sized } from "../support/sample-size.ts";
import { quiet } from "./documents.ts";
import { answerAtRandom, refereed } from "./refereed.ts";

type Table = Awaited<ReturnType<typeof refereed>>;

/** Two combats with one player's actor in both, so that its pools are shared. */
async function twoCombats(ruleset: string, [first, second]: readonly string[]) {
  const roles = {
    ann: { from: first, team: "players", owners: ["ann"] },
    bob: { from: second, owners: ["bob"] },
    guard: { from: second },
    ally: { from: first, team: "players" },
  };
  const tables = [await refereed(ruleset, roles), await refereed(ruleset, roles)];
  let { pools } = tables[0]!.documents.snapshots.ann;
  for (const { documents } of tables) {
    let own = documents.snapshots.ann;
    Object.defineProperty(documents.snapshots, "ann", {
      enumerable: true,
      get: () => ({ ...own, pools }),
      set(changed) {
        own = changed;
        pools = changed.pools;
      },
    });
  }
  return tables;
}

/** What a client that has just joined works out from the stored text alone. */
function asNewcomerSees({ documents }: Table) {
  const ledger = parseLedger(documents.ledger, documents.parts);
  return readFight("combat", documents.loadedRuleset, ledger, Object.values(documents.snapshots));
}

test.each(RULESETS.map(({ id, samples }) => [id, samples] as const))(
  "%s: a random evening never sticks",
  async (id, samples) => {
    const random = seeded(2027);
    const pick = <T>(list: readonly T[]): T => list[Math.floor(random() * list.length)]!;
    const tables = await twoCombats(id, samples);
    const fresh = structuredClone({ ...tables[0]!.documents.snapshots });
    const done = new Set<string>();
    let writes = 0;
    for (const [seed, { documents, command }] of tables.entries()) {
      documents.seed = seed;
      documents.write = async (_name, apply) => ((writes += 1), apply());
      await command({ type: "begin" });
    }
    const wakeAll = async () => {
      for (const { referee } of tables) referee.wake();
      await quiet();
    };

    for (let step = 0; step < sized(100, 3000); step++) {
      const table = pick(tables);
      const { documents, command, referee } = table;
      const who = pick(Object.keys(fresh));
      const edit = (changes: object, one = who) => {
        documents.snapshots[one] = { ...(documents.snapshots[one] ?? fresh[one]), ...changes };
        if (random() < 0.5) referee.editedByGM([one]);
      };
      const moves: Record<string, () => unknown> = {
        answer: async () => expect((await answerAtRandom(table, random)).filter(Boolean)).toEqual([]),
        autoPlay: async () => expect(await command({ type: "autoPlay", order: "play" })).toBeUndefined(),
        async undo() {
          const expected = canUndo(documents.fight().ledger) ? undefined : "refusal.nothingToUndo";
          expect(await command({ type: "undo" })).toBe(expected);
        },
        async overrule() {
          const { ledger } = documents.fight();
          const serial = pick(overrulable(ledger, (card) => documents.cards.get(card)))?.serial ?? 0;
          const order = pick([
            { dice: [{ index: 0 }] },
            { damage: [{ index: 0, amount: "spare" }] },
            { attack: { by: who, hit: random() < 0.5 } },
          ]);
          expect((await command({ type: "overrule", serial, ...order })) ?? "overrule.").toMatch(/^overrule\./);
        },
        typePool() {
          const [name, value] = pick(Object.entries<number>(fresh[who].pools));
          edit({ pools: { ...fresh[who].pools, [name]: Math.ceil(random() * value) } });
        },
        markDead: () => edit({ defeated: !documents.snapshots[who]?.defeated }),
        stow: () => edit({ stats: random() < 0.5 ? fresh[who].stats : { ...fresh[who].stats, weapon: [] } }),
        leaveOrJoin: () => (documents.snapshots.ally ? delete documents.snapshots.ally : edit({}, "ally")),
        surrender: () => command({ type: "leave", fighters: [who], how: random() < 0.4 ? "fled" : null }),
        async restore() {
          for (const one of Object.keys(fresh)) edit({ pools: fresh[one].pools, defeated: false }, one);
          await wakeAll();
          await command({ type: "leave", fighters: Object.keys(fresh), how: null });
        },
      };
      const move = documents.fight().over
        ? pick(["restore", "undo"])
        : random() < 0.5
          ? "answer"
          : pick(Object.keys(moves));
      await moves[move]!();
      done.add(move);
      await wakeAll();
      await wakeAll();

      const [before, where] = [writes, `step ${step}, ${move}`];
      await wakeAll();
      expect(writes, `writes stop at ${where}`).toBe(before);
      for (const one of tables) {
        const [fight, seen] = [one.documents.fight(), asNewcomerSees(one)];
        expect(fight.over || awaited(fight).length > 0, `someone is asked at ${where}`).toBe(true);
        expect(seen.ledger.board, `the stored parts make the board that was committed at ${where}`).toEqual(
          JSON.parse(JSON.stringify(one.committed().board)),
        );
        const open = [...one.documents.cards].filter(([, { entries }]) =>
          entries.some(({ state }) => state === "open"),
        );
        expect(
          open.map(([card]) => card),
          `the chat agrees at ${where}`,
        ).toEqual([seen.ledger.step.card].filter(Boolean));
        expect(one.skipped).toEqual([]);
      }
    }
    expect(done.size).toBe(10);
  },
);
