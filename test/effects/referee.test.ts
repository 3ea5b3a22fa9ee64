import { expect, test } from "vitest";
import { oddsOf } from "../../src/core/odds.ts";
import { planFrom, positionOf } from "../../src/features/balance/position.ts";
import { exportScript } from "../../src/features/script/export.ts";
import { runCommand } from "../../src/referee/commands.ts";
import { stepFor } from "../../src/referee/fight.ts";
import { nextRevision } from "../../src/referee/ledger.ts";
import { drain } from "../../src/referee/outbox.ts";
import { RULESETS } from "../../src/rulesets/index.ts";
import { toStats } from "../../tools/packs/catalogue.ts";
import { fightIn } from "../record/fought.ts";
import { GM, player } from "../referee/documents.ts";
import { refereed } from "../referee/refereed.ts";
import { linesOf } from "../scenarios/play.ts";
import { setUpRuleset } from "../support/bouts.ts";

/** Ann goes first. Bea answers by herself. */
async function duel() {
  const table = await refereed("tempo", {
    ann: { from: "fortinbras", team: "players", owners: ["a"] },
    bea: { from: "gildenstern" },
  });
  const { documents, command } = table;
  documents.dice.push(9, 1);
  await command({ type: "begin" });
  const give = (fighter, name, bonus, more = {}, sender?) =>
    command({ type: "effects", fighters: [fighter], give: { name, bonus, ...more } }, sender);
  const on = (fighter) =>
    (documents.snapshots[fighter].stats.effects ?? []).map(({ name, rounds }) => name + (rounds ?? ""));
  return { ...table, give, on, undo: () => command({ type: "undo" }) };
}

test("an effect reaches the actor and the odds, is used up by its roll, and comes back with an undo", async () => {
  const { documents, give, on, answer, undo } = await duel();
  const hits = () => {
    const { loadedRuleset, start } = documents.fight();
    const pending = { rules: loadedRuleset.rules, step: stepFor(loadedRuleset, {}), start, replies: [] };
    return oddsOf(pending, "ann", { option: "thrust", target: "bea" })!.hits!;
  };
  const plain = hits();
  await give("ann", "Set up", { attack: 3 }, { lasts: "roll" });
  expect(hits() / plain).toBeCloseTo(12 / 9);
  const { start } = await planFrom(structuredClone(positionOf(documents.fight())));
  expect((start.fighters[0]!.profile as any).fencer.effects).toHaveLength(1);
  documents.dice.push(12, 20, 4);
  await answer("ann", "thrust", { target: "bea" });
  expect([on("ann"), documents.snapshots.bea.pools.hp]).toEqual([[], 32]);
  await undo();
  expect(on("ann")).toEqual(["Set up"]);
  await undo();
  expect(on("ann")).toEqual([]);
});

test("rounds count down, and hit points survive their maximum's changes and the undoing of them", async () => {
  const { documents, give, on, answer, undo, hp } = await duel();
  await give("bea", "Hale", { hitPoints: 10 }, { lasts: "rounds", rounds: 2 });
  expect(hp("bea")).toBe(46);
  await answer("ann", "hold");
  await answer("bea", "hold");
  expect(on("bea")).toEqual(["Hale1"]);
  // Her failed defence is her action, so the blow and the end of the effect are one change.
  documents.dice.push(5, 20, 15);
  await answer("ann", "thrust", { target: "bea" });
  expect([on("bea"), hp("bea")]).toEqual([[], 31]);
  await undo();
  expect([on("bea"), hp("bea")]).toEqual([["Hale1"], 46]);
});

test("an overruled exchange is played again with the effect that it used up, and uses it up again", async () => {
  const { documents, give, on, answer, command, undo, hp } = await duel();
  await give("ann", "Set up", { attack: 3 }, { lasts: "roll" });
  await give("bea", "Hale", { hitPoints: 10 }, { lasts: "rounds", rounds: 1 });
  const { serial } = documents.fight().ledger.step;
  documents.dice.push(12, 20, 4);
  await answer("ann", "thrust", { target: "bea" });
  expect(hp("bea")).toBe(36);
  expect(await command({ type: "overrule", serial, damage: [{ index: 0, amount: 15 }] })).toBeUndefined();
  expect([on("ann"), on("bea"), hp("bea")]).toEqual([[], [], 31]);
  await undo();
  expect([on("ann"), on("bea"), hp("bea")]).toEqual([[], [], 36]);
  await undo();
  expect([on("ann"), on("bea"), hp("bea")]).toEqual([["Set up"], ["Hale1"], 46]);
});

test.each(["effects", "pools"])("a failed write of %s is made good, and nothing counts twice", async (kind) => {
  const { documents, give, on, hp } = await duel();
  documents.snapshots.bea = { ...documents.snapshots.bea, pools: { hp: 30, fate: 0 } };
  await give("bea", "Frail", { hitPoints: -10 });
  let failed = false;
  documents.write = async (name, apply) => {
    if (failed || !name.startsWith(kind)) return apply();
    failed = true;
    throw new Error("The write failed");
  };
  await runCommand(documents.fight(), documents.store(), nextRevision(documents.fight().ledger), GM, {
    type: "undo",
    revision: documents.fight().ledger.revision,
  }).then((ledger) => documents.store().commit(ledger));
  await expect(drain(documents.fight(), documents.store())).rejects.toThrow("The write failed");
  expect(documents.fight().start.fighters[1]!.pools.hp).toBe(30);
  await drain(documents.fight(), documents.store());
  expect([on("bea"), hp("bea")]).toEqual([[], 30]);
});

test.each([false, true])("the end of a fight ends what lasts no longer (restoring: %s)", async (restore) => {
  const { give, on, command } = await duel();
  for (const lasts of ["roll", "rounds", "fight", "rest", "removed"]) await give("ann", lasts, { check: 1 }, { lasts });
  await give("ann", "Removed", { check: 2 }, { lasts: "removed" });
  await command({ type: "finish", restore });
  expect(on("ann")).toEqual(restore ? ["Removed"] : ["rest", "Removed"]);
});

test("a player has charge of their own effects only, and a bad request changes nothing", async () => {
  const { give, on, command, snapshot } = await duel();
  await give("bea", "Drunk", { attack: -2 });
  const before = snapshot();
  expect(await give("bea", "Blind", { attack: -9 }, {}, player("a"))).toBe("refusal.notYours");
  expect(await command({ type: "effects", fighters: ["bea"], end: "given drunk" }, player("a"))).toBe(
    "refusal.notYours",
  );
  expect(await command({ type: "assign", fighters: ["ann"], impose: "bound" }, player("a"))).toBe("refusal.gmOnly");
  expect(await command({ type: "assign", fighters: ["ann"], impose: "prone" })).toBe("effects.refusal.noCondition");
  expect(await give("ann", "Lucky", { luck: 1 })).toBe("refusal.malformed");
  expect(snapshot()).toBe(before);
  await give("ann", "Cover", { defence: 2 }, {}, player("a"));
  expect(on("ann")).toEqual(["Cover"]);
});

test.each(RULESETS)("a fight in $id with effects exports, and replays to the same end", async (ruleset) => {
  const { loadedRuleset, shelf } = await setUpRuleset(ruleset);
  const [a, b] = ruleset.samples.map((id) => ({
    stats: toStats(shelf.fencers.find(({ identifier }) => identifier === id)!),
  }));
  const fight = fightIn(loadedRuleset, { a, b }, { seed: 3 });
  const give = (id, name, bonus, more) =>
    fight.command({ type: "effects", fighters: [id], give: { name, bonus, ...more } });
  await give("a", "Hale", { hitPoints: 9, attack: 1, initiative: 2 }, { lasts: "rounds", rounds: 3 });
  await fight.command({ type: "begin" });
  await fight.play(1);
  await give("b", "Inspired", { attack: 2, defence: 2 }, { lasts: "roll" });
  await give("b", "Stout", { hitPoints: 4, damage: 1 }, { lasts: "fight" });
  await fight.play(12);
  const record = await fight.finish();
  const script = JSON.parse(JSON.stringify(exportScript(record, loadedRuleset, shelf, "")));
  expect(script.fighters.find(({ id }) => id === "a").effects).toMatchObject([{ name: "Hale" }]);
  const lines = await linesOf(script);
  expect(lines.filter(({ refused }) => refused)).toEqual([]);
  expect(lines.at(-1).pools).toEqual(Object.fromEntries(record.ending.fighters.map(({ id, pools }) => [id, pools])));
});
