import { describe, expect, test } from "vitest";
import { firstToPick } from "../../src/features/duel/challenge.ts";
import { RULESETS } from "../../src/rulesets/index.ts";
import { GM } from "../referee/documents.ts";
import { refereed } from "../referee/refereed.ts";
import { agreed, ANN, BOB, duel, JUDY, ONLOOKER } from "./duel.ts";

test.each([
  ["common", "challenger", 0],
  ["common", "challenged", 1],
  ["challenger-home", "challenger", 1],
  ["challenged-home", "challenged", 0],
])("on %s ground with the %s senior, side %i picks first", (ground, senior, side) => {
  expect(firstToPick({ ground, senior } as any)).toBe(side);
});

test("house blades are picked in order, and armour is set aside, with no change to an actor", async () => {
  const { blade } = await duel();
  const { documents, act, command, hit, hp } = await duel("mercy", {
    from: "sergeant",
    begin: false,
    blade,
    armourAside: true,
  });
  const own = documents.snapshots.a.stats;
  expect(await act(ANN, "pick", { fighter: "a", blade: 1 })).toBe("duel.refusal.notYourPick");
  expect(await act(ANN, "pick", { fighter: "b", blade: 1 })).toBe("refusal.notYours");
  await act(BOB, "pick", { fighter: "b", blade: 1 });
  expect(await act(ANN, "pick", { fighter: "a", blade: 1 })).toBe("duel.refusal.bladeTaken");
  documents.dice.push(1, 10);
  await command({ type: "begin" });
  expect(documents.fight().snapshots.get("a")!.stats.weapon[0]).toMatchObject({ id: "house-2", name: blade.name });
  // His armour would have soaked 2.
  await hit(10);
  expect(hp("a")).toBe(17);
  expect(documents.snapshots.a.stats).toBe(own);
});

describe("the judge", () => {
  test("alone may halt, and a halt keeps the open exchange", async () => {
    const { documents, act, answer, hp } = await duel();
    documents.dice.push(5, 20, 9);
    await answer("b", "thrust", { target: "a" });
    for (const sender of [ANN, ONLOOKER]) expect(await act(sender, "halt")).toBe("refusal.notYours");
    await act(JUDY, "halt");
    expect(await answer("a", "void")).toBe("duel.refusal.halted");
    await act(JUDY, "resume");
    await answer("a", "void");
    expect(hp("a")).toBe(27);
  });

  test("may set first blood aside, or give the duel to the one who bled", async () => {
    const { documents, act, hit, command, told } = await duel("first-blood");
    await hit(4);
    expect(documents.fight().over).toBe(true);
    await act(JUDY, "resume");
    expect(documents.fight().over).toBe(false);
    await act(JUDY, "verdict", { winner: "a", words: "So be it." });
    await command({ type: "finish", restore: false });
    expect(told(ONLOOKER)).toMatch(/a wins, by the judge's word\. So be it\.$/);
  });

  test("ends the duel on a foul for poison, but not for spoiling the art", async () => {
    const { documents, act, state } = await duel();
    await act(JUDY, "foul", { fighter: "b", foul: "art" });
    expect(documents.fight().over).toBe(false);
    await act(JUDY, "foul", { fighter: "b", foul: "poison" });
    expect([documents.fight().over, state().verdict?.winner]).toEqual([true, "a"]);
  });
});

test("nobody grants their own plea for mercy", async () => {
  const { documents, act } = await duel();
  await act(ANN, "plead", { fighter: "a" });
  expect(await act(ANN, "mercy", { given: true })).toBe("refusal.notYours");
  await act(BOB, "mercy", { given: true });
  expect(documents.fight().over).toBe(true);
});

describe("poison", () => {
  test("spends a dose on each wound, and a save of 14 stops it", async () => {
    const { envenom, hit, act, hp, told, state, command } = await duel();
    await envenom({ doses: 2, damageDice: 3 });
    await hit(4, 14);
    await hit(4, 13, 11);
    await hit(4);
    expect([hp("a"), state().poison?.coated]).toEqual([24, 0]);
    expect(await act(BOB, "onset")).toBe("refusal.notYours");
    await command({ type: "finish", restore: false });
    expect(hp("a")).toBe(13);
    for (const viewer of [ANN, BOB, JUDY, ONLOOKER]) expect(told(viewer)).not.toMatch(/poison/i);
  });

  test("leaves traces when it is spent, until the GM takes it away", async () => {
    const { documents, envenom, hit, act, told } = await duel();
    const search = () => (documents.dice.push(1), act(JUDY, "check", { fighter: "b", care: "searching" }));
    await envenom({});
    await hit(4, 1, 7);
    await search();
    expect(told(JUDY)).toMatch(/there is poison on the blade of b\.$/);
    await act(GM, "wipe");
    await search();
    expect(told(JUDY)).toMatch(/nothing amiss with the blade of b\.$/);
  });

  test("is not delivered by a blunted blade", async () => {
    const { envenom, hit, state, hp } = await duel("competition");
    await envenom({});
    await hit(12);
    expect([state().poison?.coated, hp("a")]).toEqual([1, 36]);
  });

  test.each([
    ["casual", 17, false],
    ["casual", 18, true],
    ["inspecting", 7, false],
    ["inspecting", 8, true],
    ["searching", 1, true],
  ])("%s, with a %i, finds it: %s", async (care, roll, found) => {
    const [foul, clean] = [await duel(), await duel()];
    await foul.envenom({});
    for (const { documents, act } of [foul, clean]) {
      documents.dice.push(roll);
      await act(JUDY, "check", { fighter: "b", care });
    }
    expect(foul.told(JUDY) !== clean.told(JUDY)).toBe(found);
    for (const viewer of [ANN, BOB, ONLOOKER]) expect(foul.told(viewer)).toBe(clean.told(viewer));
  });

  test("is palmed only in a pause, at Use Poison less 10, and a fumble may be seen", async () => {
    const { documents, envenom, act, state, told } = await duel();
    const palm = (...totals) => (documents.dice.push(...totals), act(BOB, "palm", { fighter: "b" }));
    await envenom({ applied: "palmed", doses: 2, palming: 60, usePoison: 50 });
    expect(await palm()).toBe("duel.refusal.noPause");
    await act(JUDY, "halt");
    expect(await act(ANN, "palm", { fighter: "a" })).toBe("duel.refusal.noVial");
    await palm(60, 41);
    expect(state().poison).toMatchObject({ coated: 0, vial: 1 });
    expect(told(JUDY)).not.toContain("tamper");
    await palm(61, 40, 8);
    expect(state().poison).toMatchObject({ coated: 1, vial: 0 });
    expect(told(JUDY)).toContain("you see b tamper with the blade");
    expect(told(ANN)).not.toMatch(/dose|tamper/);
  });

  test("needs a blade that is there", async () => {
    const { act } = await duel();
    expect(await act(GM, "envenom", { fighter: null, weapon: "house-1", venom: {} })).toBe("duel.refusal.noBlade");
  });
});

test.each(RULESETS)("a competition under $id costs real health only where a blade pierces", async ({ id, samples }) => {
  let pierced = 0;
  for (let seed = 1; seed <= 12; seed++) {
    const spar = (from, team) => ({ from, team, spars: true });
    const roles = { a: spar(samples[0], "players"), b: spar(samples[1], "foes") };
    const { documents, command } = await refereed(id, roles, agreed({ terms: "competition" }));
    const health = () => Object.values(documents.snapshots).map(({ pools }) => [pools.hp, pools.wounds]);
    const before = health();
    documents.seed = seed;
    let real = 0;
    documents.write = async (name, apply) => {
      apply();
      const blows = name.startsWith("commit")
        ? (documents.fight().ledger.resolved ?? []).flatMap((step) => step.blows)
        : [];
      for (const blow of blows) real += blow.pierces ?? 0;
    };
    await command({ type: "begin" });
    expect(documents.fight().over).toBe(true);
    await command({ type: "finish", restore: false });
    const sum = (pools) => pools.flat().reduce((total, value = 0) => total + value, 0);
    expect(sum(before) - sum(health())).toBe(real);
    pierced += real;
  }
  expect(pierced > 0).toBe(id === "court");
});
