import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { withSharedTable, FORTINBRAS, GILDENSTERN, ruffians } from "../shared-table.ts";
import { target } from "../harness/index.ts";
import { expectOrder, expectText, lastCard, ledgerOn, row, run } from "../support.ts";

const api = (page, call: string) => run(page, `return game.system.api.${call}`);

const LISTEN = `globalThis.heard = [];
  globalThis.ears ??= [
    Hooks.on("tempo-fencing.tempoGained", (combat, gainer, loser) => heard.push([combat.id, gainer.name, loser.name])),
    Hooks.on("tempo-fencing.exchangeResolved", (combat, blows) =>
      heard.push([combat.id, blows.map(({ by, target, amount, blood }) => [by.name, target.name, amount, blood])])),
  ]`;

withSharedTable((shared) => {
  test("macros ask for odds, attack and answer, and every seat hears the hooks once", async () => {
    const seats = await shared.seats("gm", "player1", "player2");
    const [gm, a, b] = seats;
    const combat = await shared.fight([FORTINBRAS, GILDENSTERN], [3, 5]);
    for (const seat of seats) await run(seat, LISTEN);
    await expectText(row(b, "Gildenstern")).toContain("To act");
    expect(await api(b, `options(fighter("Gildenstern"))`)).toContainEqual({ id: "cut", label: "Cut", rating: 12 });
    // He hits on 13 of 20, unless Fortinbras then rolls 13 or less.
    const odds = await api(b, `odds(fighter("Gildenstern").token, "thrust", { target: fighter("Fortinbras").uuid })`);
    expect(odds.hits).toBeCloseTo(0.65 * 0.35);

    const { revision } = await ledgerOn(gm);
    for (const [seat, call, reason] of [
      [a, `attack(fighter("Fortinbras"), "thrust")`, "It is not this fighter's phase."],
      [a, `attack(fighter("Gildenstern"), "thrust")`, "You do not control that fighter."],
      [b, `attack(fighter("Gildenstern"), "lunge")`, `"lunge" is not among this fighter's moves now.`],
      [b, `attack(fighter("Gildenstern"), "thrust", { modifier: 2.5 })`, /modifier/i],
      [b, `attack(fighter("Gildenstern"), "thrust", { dials: { guard: "hat" } })`, `"hat" is not among`],
      [b, `attack("Actor.nobody", "thrust")`, "That fighter is not in this fight."],
      [b, `attack(undefined, "thrust")`, "That fighter is not in this fight."],
    ] as const)
      await expect(api(seat, call)).rejects.toThrow(reason);
    expect((await ledgerOn(gm)).revision).toBe(revision);

    shared.table.dice(3);
    await api(b, `attack(game.actors.getName("Gildenstern"), "thrust", { modifier: -2, dials: { guard: "void" } })`);
    await expectText(lastCard(a)).toContain("Rolled 3, needs 11 or less");
    await expectText(row(a, "Gildenstern")).toContain("Void 4");
    expect(await api(a, `odds(fighter("Fortinbras"), "parry")`)).toMatchObject({ stops: expect.closeTo(0.5) });
    shared.table.dice(9);
    await api(a, `answer(fighter("Fortinbras").actor.uuid, "parry")`);
    await expectOrder(b).toEqual(["Fortinbras", "Gildenstern"]);
    shared.table.dice(5, 1, 2, 3, 4);
    await api(a, `attack(fighter("Fortinbras"), "cut")`);
    await api(gm, `answer(fighter("Gildenstern"), "decline")`);
    await run(gm, "await game.combat.previousTurn()");
    for (const seat of seats) {
      await expectText(lastCard(seat)).toContain("Taken back.");
      expect(await run(seat, "return heard")).toEqual([
        [combat, "Fortinbras", "Gildenstern"],
        [combat, []],
        [combat, [["Fortinbras", "Gildenstern", 10, true]]],
      ]);
    }
  });

  test("a combatant means that one mook, even where several share an actor", async () => {
    const [gm] = await shared.seats("gm", "player1", "player2");
    await shared.fight([FORTINBRAS, ruffians(1)], [1, 9]);
    await run(
      gm,
      `const actorId = game.actors.getName("Ruffian").id;
      await game.combat.createEmbeddedDocuments("Combatant", [{ actorId, name: "Tom" }, { actorId, name: "Dick" }])`,
    );
    await expect.poll(async () => (await ledgerOn(gm)).board.order).toHaveLength(4);
    await api(gm, `attack(fighter("Ruffian 1"), "hold")`);
    await expect(api(gm, `attack(fighter("Dick"), "hold")`)).rejects.toThrow("It is not this fighter's phase.");
    await api(gm, `attack(fighter("Tom"), "hold")`);
    await api(gm, `attack(fighter("Dick"), "hold")`);
    shared.table.dice(19);
    await api(gm, `attack(fighter("Fortinbras"), "cut", { target: fighter("Dick").uuid })`);
    await expectText(lastCard(gm)).toContain("Fortinbras attacks Dick");
  });

  test("the manual's examples run", async () => {
    const [gm, a, b] = await shared.seats("gm", "player1", "player2");
    const manual = readFileSync(new URL("../../../docs/api.md", import.meta.url), "utf8");
    const [attack, answer, hook] = [...manual.matchAll(/```js\n(.*?)```/gs)].map(([, code]) => code);
    await shared.fight([FORTINBRAS, GILDENSTERN], [3, 5]);
    await run(gm, hook);
    await target(b, "Fortinbras");
    shared.table.dice(3, 12);
    await run(b, attack);
    await expectText(row(a, "Fortinbras")).toContain("To answer");
    await run(a, answer);
    await expectText(lastCard(a)).toMatch(/Rolled 3, needs 11 or less.*Double-blade parry Rolled 12, needs 13 or less/);
    await expectText(gm.locator("#notifications")).toContain("Round 2: the lead has changed.");
  });
});
