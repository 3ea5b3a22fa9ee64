import { expect, test } from "vitest";
import { summaryOn } from "../../src/features/record/fight-record.ts";
import { eventsSeen } from "../../src/referee/visibility.ts";
import { RULESETS } from "../../src/rulesets/index.ts";
import { inEnglish } from "../../tools/english.ts";
import { GM, player, quiet } from "./documents.ts";
import { refereed } from "./refereed.ts";

const ANN = player("ann");

async function fight(ruleset = "tempo", roles = {}, more = {}) {
  const [first, second] = RULESETS.find(({ id }) => id === ruleset)!.samples;
  const cast = { hero: { from: first, team: "players", owners: ["ann"] }, villain: { from: second }, ...roles };
  const table = await refereed(ruleset, cast, more);
  const { documents, command } = table;
  if (ruleset === "tempo") documents.dice.push(10, 1);
  await command({ type: "begin" });
  const leave = (id, how, sender = GM) => command({ type: "leave", fighters: [id], how }, sender);
  const end = async (victor?) => {
    expect(await command({ type: "finish", restore: false, victor })).toBeUndefined();
    const summary = [...documents.cards.values()].map(summaryOn).find(Boolean)!;
    const text = eventsSeen(ANN, summary).map((event: any) => inEnglish(event.text));
    return { ...summary.ending!, summary, text: text.join(" ") };
  };
  return { ...table, leave, end };
}

test.each(RULESETS.map(({ id }) => id))("%s: a foe who flees leaves no victor, and one who yields does", async (id) => {
  const { documents, leave, command, told, end } = await fight(id);
  expect(await leave("villain", "yielded")).toBeUndefined();
  expect(documents.snapshots.villain.statuses).toContain("tempo-fencing-surrendered");
  await command({ type: "undo" });
  expect(documents.fight().over).toBe(false);
  await leave("villain", "fled");
  expect(told(ANN)).toMatch(/yields\..* flees\./);
  const { text, victor, fighters } = await end();
  expect(text).toMatch(/and fled\. Players hold the field/);
  expect([victor, fighters.find((one) => one.id === "villain")!.left]).toEqual([undefined, "fled"]);
  const other = await fight(id);
  await other.leave("villain", "yielded");
  expect((await other.end()).victor).toBe("players");
});

test("a player flees or yields for their own fighter alone, and cannot slip a capture", async () => {
  const { leave, documents } = await fight();
  expect(await leave("villain", "fled", ANN)).toBe("refusal.notYours");
  expect(await leave("hero", "taken", ANN)).toBe("leaving.refusal.taken");
  expect(await leave("hero", "fled", ANN)).toBeUndefined();
  expect(await leave("hero", null, ANN)).toBeUndefined();
  documents.snapshots.hero.pools = { hp: 0, fate: 0 };
  expect(await leave("hero", "fled", ANN)).toBe("leaving.refusal.down");
  expect(await leave("hero", "taken")).toBeUndefined();
  expect(await leave("hero", null, ANN)).toBe("leaving.refusal.taken");
});

test("someone whom the players have fought keeps their name when hidden or deleted, and a lurker stays unseen", async () => {
  const { documents, referee, answer, leave, end, told } = await fight("tempo", {
    lurker: { from: "gildenstern", hidden: true },
    coward: { from: "gildenstern" },
  });
  documents.dice.push(5, 7);
  await answer("hero", "thrust", { target: "villain" });
  documents.snapshots.villain = { ...documents.snapshots.villain, hidden: true };
  for (const id of ["coward", "villain", "lurker"]) await leave(id, "fled");
  expect([ANN, GM].map((viewer) => told(viewer).match(/flees/g)!.length)).toEqual([2, 3]);
  delete documents.snapshots.coward;
  referee.wake();
  await quiet();
  const { text, summary, fighters } = await end();
  expect(text.match(/and fled/g)).toHaveLength(2);
  expect(text).toContain("coward dealt 0");
  expect([summary.participants.villain!.hidden, summary.participants.lurker!.hidden]).toEqual([false, true]);
  expect(fighters.filter(({ hidden }) => hidden).map(({ id }) => id)).toEqual(["lurker"]);
});

test("the GM may name any team the victor, or none", async () => {
  const first = await fight();
  await first.leave("villain", "fled");
  expect(await first.command({ type: "finish", restore: false, victor: "pirates" })).toBe("leaving.refusal.noTeam");
  expect(await first.end("foes")).toMatchObject({ victor: "foes", text: expect.stringContaining("victor: villain.") });
  const second = await fight();
  await second.leave("villain", "taken");
  const { victor, text } = await second.end(null);
  expect([victor, text]).toEqual([undefined, expect.stringMatching(/taken prisoner\. Neither side has won/)]);
});

test("to flee from a duel is to lose it, unless the GM says otherwise", async () => {
  const agreed = { place: "", time: "", seconds: [], judge: null, blade: null, first: "hero", armourAside: false };
  const agreement = { ...agreed, terms: { terms: "first-blood", touches: 3 }, duellists: ["hero", "villain"] };
  for (const [named, victor] of [
    [undefined, "players"],
    ["foes", "foes"],
    [null, undefined],
  ]) {
    const { leave, end } = await fight("tempo", {}, { agreement });
    await leave("villain", "fled");
    expect((await end(named)).victor).toBe(victor);
  }
});
