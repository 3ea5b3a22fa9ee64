import { expect, test } from "vitest";
import { fightRecordOf } from "../../src/features/record/fight-record.ts";
import { exportScript } from "../../src/features/script/export.ts";
import { nextRevision } from "../../src/referee/ledger.ts";
import { exchangeIn, lands } from "../../src/referee/overrule/exchange.ts";
import { overrulable } from "../../src/referee/overrule/latest.ts";
import { RULESETS, rulesetNamed } from "../../src/rulesets/index.ts";
import { toStats } from "../../tools/packs/catalogue.ts";
import { linesOf } from "../scenarios/play.ts";
import { setUpRuleset } from "../support/bouts.ts";
import { sized } from "../support/sample-size.ts";
import { fightIn } from "./fought.ts";

const KINDS = ["hit", "miss", "damage", "spare", "set", "reroll"];

test.each(RULESETS.map((ruleset) => [ruleset.id, ruleset] as const))(
  "%s: every kind of ruling holds, is one Undo, and leaves a record whose script plays to the same end",
  async (_id, ruleset) => {
    const { loadedRuleset, shelf } = await setUpRuleset(ruleset);
    const [ann, bea] = ruleset.samples.map((id) => toStats(shelf.fencers.find(({ identifier }) => identifier === id)!));
    const done = new Set<string>();
    for (let seed = 1; seed <= sized(2, 40); seed++) {
      const terms = seed % 2 === 0 ? { terms: "competition", touches: 3 } : undefined;
      const fight = fightIn(loadedRuleset, { Ann: { stats: ann }, Bea: { stats: bea } }, { seed, terms });
      const cardOf = (id) => fight.cards.get(id);
      const latest = () => {
        const now = fight.read();
        const [address] = overrulable(now.ledger, cardOf);
        return address && exchangeIn(now, nextRevision(now.ledger), cardOf, address.serial);
      };
      const state = () => {
        const { start, ledger } = fight.read();
        const standing = [...fight.cards.values()]
          .flatMap(({ entries }) => entries)
          .filter((one) => one.state === "done");
        const fighters = start.fighters.map(({ id, pools, state }) => [id, pools, state]);
        return [fighters, start.round, ledger.board.exchanges, ledger.step.replies, standing.length];
      };
      await fight.command({ type: "begin" });
      for (let turn = 0; turn < sized(7, 30) && fight.read().progress; turn++) {
        await fight.answer();
        const exchange = latest();
        if (!exchange) continue;
        const { attacks, dice, losses, address } = exchange;
        const index = losses.findIndex(({ spare }) => spare !== undefined);
        const orders = {
          hit: attacks[0] && { attack: { by: attacks[0].by, hit: true } },
          miss: attacks[0] && { attack: { by: attacks[0].by, hit: false } },
          damage: losses[0] && { damage: [{ index: 0, amount: 1 }] },
          spare: index >= 0 && { damage: [{ index, amount: "spare" }] },
          set: dice[0] && { dice: [{ index: 0, total: dice[0].dice.count }] },
          reroll: dice[0] && { dice: [{ index: dice.length - 1 }] },
        };
        const kinds = KINDS.filter((kind) => orders[kind]);
        const kept = kinds[turn % kinds.length];
        for (const kind of [...kinds, ...(kept ? [kept] : [])]) {
          const before = state();
          const where = `seed ${seed}, turn ${turn}, ${kind}`;
          const { serial } = latest()?.address ?? address;
          await fight.command({ type: "overrule", serial, ...orders[kind] });
          const after = exchangeIn(
            fight.read(),
            nextRevision(fight.read().ledger),
            cardOf,
            serialOn(fight, address.id),
          );
          if (kind === "miss" || (kind === "hit" && !after.progress.needed))
            expect(lands(attacks[0]!, after.progress), where).toBe(kind === "hit");
          if (kind === "damage")
            expect(after.losses.find(({ target }) => target === losses[0]!.target)!.amount, where).toBe(1);
          if (kind === "set") expect(after.dice[0]!.total, where).toBe(dice[0]!.dice.count);
          if (kind === "spare" && !terms) {
            const { target, pool, spare } = losses[index]!;
            const victim = after.progress.bout.fighters.find(({ id }) => id === target)!;
            if (spare! > 0) expect(victim.pools[pool], where).toBe(1);
          }
          done.add(kind);
          if (done.has(`${seed} ${turn} ${kind}`)) break;
          done.add(`${seed} ${turn} ${kind}`);
          await fight.command({ type: "undo" });
          expect(state(), where).toEqual(before);
        }
      }
      await fight.play(1);
      const record = await fight.finish();
      expect(record.missing).toBe(0);
      const script = JSON.parse(JSON.stringify(exportScript(record, loadedRuleset, shelf, "")));
      const [own, theirs] = ["Ann", "Bea"].map((id) => record.ending.fighters.find((one) => one.id === id)!.pools);
      expect((await linesOf(script)).at(-1)).toMatchObject({ pools: { ann: own, bea: theirs } });
    }
    expect([...done]).toEqual(expect.arrayContaining(KINDS));
  },
);

function serialOn(fight, card: string): number {
  return fight.cards.get(card).entries.at(-1).serial;
}

test.each([
  ["names the loser", "foes", { victor: "foes" }],
  ["names nobody", null, { victor: null }],
  ["lets the one who is left hold the field", null, {}],
])("a script's winner follows a GM who %s", async (_name, winner, named: any) => {
  const { loadedRuleset, shelf, fencer } = await setUpRuleset(rulesetNamed("tempo"));
  const stats = fencer({ main: "rapier", knows: ["rapier"] });
  const fight = fightIn(loadedRuleset, { Ann: { stats }, Bea: { stats } });
  await fight.command({ type: "begin" });
  await fight.play(1);
  await fight.command({ type: "leave", fighters: ["Bea"], how: "victor" in named ? "yielded" : "fled" });
  await fight.command({ type: "finish", restore: false, ...named });
  const record = fightRecordOf("combat", [...fight.cards.values()])!;
  const script = JSON.parse(JSON.stringify(exportScript(record, loadedRuleset, shelf, "")));
  const lines = await linesOf({ ...script, steps: [...script.steps, {}] });
  expect(lines.slice(-3)).toMatchObject([{ winner: "players" }, { over: true, winner }, { refused: true }]);
  await expect(linesOf({ ...script, steps: [{ verdict: "guards" }] })).rejects.toThrow('no team is called "guards"');
});
