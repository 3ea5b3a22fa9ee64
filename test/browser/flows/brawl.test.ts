import { expect, test } from "vitest";
import { withSharedTable, FORTINBRAS, GILDENSTERN, ruffians, SERGEANT } from "../shared-table.ts";
import { openTab, target, token } from "../harness/index.ts";
import {
  bar,
  board,
  cards,
  expectOrder,
  expectPool,
  expectRound,
  expectText,
  lastCard,
  ledgerOn,
  openFencer,
  openOptions,
  pickForRow,
  option,
  orderOn,
  pick,
  poolOf,
  row,
  run,
  textOf,
} from "../support.ts";

const NO_FATE = { tempo: { fatePoints: 0 } };
const ISABEAU = { from: "isabeau", name: "Isabeau", owner: "player1" };
const statusesOf = (page, name: string) => run(page, `return [...fighter("${name}").actor.statuses].sort()`);

withSharedTable((shared) => {
  test("undo takes back twenty exchanges exactly, one click each", async () => {
    const [gm] = await shared.seats("gm");
    const hardy = { orders: "reckless", tempo: { hitPoints: 900, fatePoints: 3 } };
    await shared.fight(
      [
        { ...ISABEAU, system: hardy },
        { from: "captain-malvern", name: "Malvern", system: { ...hardy, orders: "plain" } },
      ],
      [5, 4],
    );
    const state = async () => ({
      board: (await ledgerOn(gm)).board,
      ...(await run(
        gm,
        `const fighters = game.combat.turns.map(({ actor }) => [actor.system.tempo.hp.value, actor.system.tempo.fate.value, [...actor.statuses]]);
        return { fighters, clock: [game.combat.round, game.combat.turn] }`,
      )),
    });
    const before = [];
    // A miss, a Fate Point, a failed parry and a wound; seeded dice after that.
    shared.table.dice(18, 5, 18, 18, 1, 1, 1, 1);
    for (let exchange = 0; exchange < 20; exchange++) {
      before.push(await state());
      const move = exchange < 17 ? "thrust" : "close-in";
      await run(
        gm,
        `const { api } = game.system;
        const ids = (await api.options(game.combat.combatant)).map(({ id }) => id);
        await api.attack(game.combat.combatant, ids.includes("pommel") ? "pommel" : "${move}")`,
      );
    }
    const end = await state();
    expect(end.fighters.every(([, fate]) => fate < 3)).toBe(true);
    expect(end.fighters.some(([hp]) => hp < 900)).toBe(true);
    expect(new Set(before.map(({ board }) => board.order[0])).size).toBe(2);
    for (const earlier of before.toReversed()) {
      await board(gm).getByRole("button", { name: "Undo" }).click();
      await expect.poll(state).toEqual(earlier);
    }
    await expect.poll(() => board(gm).getByRole("button", { name: "Undo" }).isDisabled()).toBe(true);
    for (const seat of [gm, await shared.seat("player1")])
      await expect.poll(() => cards(seat).getByText("Taken back.").count()).toBe(20);
  });

  test("the GM hides a band, drops an actor in, calls a free attack, lets orders answer and stops the NPCs' play", async () => {
    const [gm, a] = await shared.seats("gm", "player1");
    await shared.fight([FORTINBRAS, ruffians(12)], [1, 9]);
    const band = await openOptions(gm, "Ruffian ×12");
    await expectText(cards(a)).toContain("Initiative");
    const before = shared.table.writes.length;
    await band.getByLabel("Hidden").check();
    await expectOrder(a).toEqual(["Fortinbras"]);
    await token(a, "Ruffian 12").waitFor({ state: "hidden" });
    // The third write takes the turn's marker off the hidden ruffian.
    const written = () => shared.table.writes.slice(before).map(({ type }) => type);
    await expect.poll(written).toEqual(["Combatant", "Token", "Combat"]);
    await band.getByLabel("Defeated").check();
    await expectText(board(a)).toContain("Players win.");
    await expect.poll(() => gm.locator("#board").getByAltText("Dead").count()).toBe(12);
    await band.getByLabel("Defeated").uncheck();
    await expect.poll(() => gm.locator("#board").getByAltText("Dead").count()).toBe(0);
    await band.getByLabel("Hidden").uncheck();
    await expectText(row(a, "Ruffian ×12")).toContain("12 ready");

    const id = await run(
      gm,
      `const pack = game.packs.get("tempo-fencing.fencers");
      await pack.render(true);
      return (await pack.getDocuments()).find(({ system }) => system.identifier === "sergeant").id`,
    );
    await gm.locator(`[data-entry-id="${id}"]`).dragTo(board(gm).locator(".tempo-order"));
    await expectOrder(a).toEqual(["Sergeant 1", "Ruffian ×12", "Fortinbras"]);

    const his = await openOptions(gm, "Fortinbras");
    await his.getByLabel("Leaves the reach of").selectOption({ label: "Sergeant 1" });
    shared.table.dice(5, 2);
    await his.getByRole("button", { name: "Leaves the reach of" }).click();
    await expectText(lastCard(a)).toContain("Sergeant 1 strikes as Fortinbras leaves");
    await openTab(gm, "chat");
    await lastCard(gm).locator(".tempo-more summary").click();
    await lastCard(gm).getByRole("button", { name: "Let standing orders answer" }).click();
    await expectText(lastCard(a)).toContain("Double-blade parry Rolled 2, needs 13 or less");

    // With a Fate Point to be asked about, he holds the NPCs up long enough for them to be stopped.
    await run(gm, `await game.settings.set("tempo-fencing", "asideTimer", 0)`);
    await run(gm, `await fighter("Fortinbras").actor.update({ "system.tempo.fatePoints": 1 })`);
    await openTab(gm, "combat");
    shared.table.dice(5, 18, 2);
    await board(gm).getByRole("button", { name: "Play the NPCs" }).click();
    await option(bar(a), "spend-fate").waitFor();
    await board(gm).getByRole("button", { name: "Stop playing the NPCs" }).click();
    await board(gm).getByRole("button", { name: "Play the NPCs" }).waitFor();
    await pick(a, "spend-fate");
    // Ruffian 1 kept his phase when the sergeant joined, so the sergeant's is next.
    await expectText(lastCard(gm)).toContain("Ruffian 1 attacks");
    await expectText(bar(gm)).toContain("Sergeant 1, your phase");
  });

  test("a player may decline tempo, and guarded flanks keep attackers off", async () => {
    const [gm, a] = await shared.seats("gm", "player1");
    await shared.fight([{ ...FORTINBRAS, system: { tempo: { asksTempo: true } } }, SERGEANT, ruffians(1)], [1, 9]);
    const flanks = (await openOptions(gm, "Fortinbras")).getByLabel("Guarded flanks and back");
    await flanks.fill("3");
    await flanks.press("Enter");
    await expect.poll(async () => JSON.stringify((await ledgerOn(gm)).board)).toContain('"flanks":3');
    await gm.getByRole("button", { name: "Close Window" }).click();
    shared.table.dice(3, 9);
    await pick(gm, "thrust");
    await pick(a, "parry");
    await expectText(bar(a)).toContain("take tempo from Sergeant?");
    await a.keyboard.press("0");
    await expectText(lastCard(gm)).toContain("Fortinbras lets the tempo go.");
    expect(await orderOn(gm)).toEqual(["Sergeant", "Ruffian 1", "Fortinbras"]);
    await expectText(bar(gm)).toContain("Ruffian 1, your phase");
    expect(await option(bar(gm), "thrust").count()).toBe(0);
    await run(gm, `await game.system.api.use(fighter("Ruffian 1"), "thrust")`);
    await expectText(gm.locator("#notifications")).toContain("No more can get at Fortinbras this round.");
  });

  test("mooks fold into a row, one who swaps splits out, and each goes for its assigned or nearest foe", async () => {
    const [gm, a] = await shared.seats("gm", "player1", "player2");
    await shared.fight([FORTINBRAS, ruffians(4), { ...GILDENSTERN, team: "players", at: [9, 1] }], [9, 1]);
    await expectOrder(a).toEqual(["Fortinbras", "Gildenstern", "Ruffian ×4"]);
    await target(a, "Ruffian 4");
    shared.table.dice(2, 8);
    await pick(a, "thrust");
    await expectOrder(a).toEqual(["Ruffian 4", "Gildenstern", "Ruffian ×3", "Fortinbras"]);
    await row(gm, "Ruffian ×3").locator(".name").click();
    await expect.poll(() => board(gm).locator(".member").count()).toBe(3);
    expect(await board(a).locator(".member").count()).toBe(0);

    await (await openOptions(gm, "Ruffian 2")).getByLabel("Goes for").selectOption({ label: "Gildenstern" });
    await expect.poll(async () => JSON.stringify((await ledgerOn(gm)).board)).toContain("assignedFoe");
    await run(gm, "await game.combat.nextTurn()");
    shared.table.dice(19, 20, 19);
    await board(gm).getByRole("button", { name: "Play the NPCs" }).click();
    await expectRound(a, 2);
    await expectText(cards(a).filter({ hasText: "Ruffian 1 misses" })).toMatch(/Fortinbras.*Ruffian 3 misses/);
    await expectText(lastCard(a)).toContain("Ruffian 2 attacks Gildenstern");
  });

  test("latecomers, a third team, surrender, changing sides, defeat from the token, and the end", async () => {
    const [gm, a, b] = await shared.seats("gm", "player1", "player2");
    await shared.fight([{ ...FORTINBRAS, system: { tempo: { fatePoints: 1 } } }, GILDENSTERN], [5, 3]);
    shared.table.dice(15, 5, 2, 2, 2, 2);
    await pick(a, "thrust");
    await pick(a, "spend-fate");
    await option(bar(b), "decline").waitFor();

    // One who comes in mid-exchange waits for it, and then uses their team's roll.
    await run(
      gm,
      `const pack = game.packs.get("tempo-fencing.fencers");
      const source = (await pack.getDocuments()).find(({ name }) => name === "Sergeant");
      const actor = await game.actors.importFromCompendium(pack, source.id);
      for (const [name, disposition, x] of [["Ally", 1, 500], ["Watchman", 0, 700]])
        await game.scenes.active.createEmbeddedDocuments("Token", [(await actor.getTokenDocument({ name, disposition, x, y: 100 })).toObject()]);`,
    );
    await token(gm, "Ally").click();
    await gm.locator("#token-hud").getByRole("button", { name: "In combat" }).click();
    await expectText(row(a, "Ally")).toContain("Joining");
    await pick(b, "decline");
    await expectOrder(a).toEqual(["Fortinbras", "Ally", "Gildenstern"]);
    await token(gm, "Watchman").click();
    shared.table.dice(10);
    await board(gm).getByRole("button", { name: "Add fighters" }).click();
    await expectOrder(a).toEqual(["Watchman", "Fortinbras", "Ally", "Gildenstern"]);
    await expectText(lastCard(a)).toContain("Initiative: Others");
    // Ally keeps the phase in progress, and may already attack the newcomer.
    await expectText(bar(gm).getByLabel("Target")).toMatch(/Watchman.*Gildenstern/);

    await (await openOptions(gm, "Ally")).getByLabel("Team").selectOption("foes");
    await expect.poll(() => row(a, "Ally").getAttribute("data-team")).toBe("foes");
    await gm.getByRole("button", { name: "Close Window" }).click();
    for (const name of ["Watchman", "Ally"]) {
      await token(gm, name).click();
      await gm.locator("#token-hud").getByRole("button", { name: "Dead" }).click();
      await expectText(row(a, name)).toContain("Down");
    }
    await expectText(row(a, "Gildenstern")).toContain("To act");

    await pickForRow(b, "Gildenstern", "Yield");
    await expectText(board(a)).toContain("Players win.");
    await token(a, "Gildenstern").getByAltText("Yielded").waitFor({ state: "attached" });
    await pickForRow(b, "Gildenstern", "Return to the fight");
    await expectText(row(a, "Gildenstern")).toContain("To act");
    await pickForRow(b, "Gildenstern", "Yield");

    expect([await poolOf(gm, "Gildenstern"), await poolOf(gm, "Fortinbras", "tempo.fate")]).toEqual([28, 0]);
    await board(gm).locator(".tempo-foot").getByRole("button", { name: "End the fight" }).click();
    await gm.getByRole("button", { name: "End, and restore everyone" }).click();
    await expectText(lastCard(a)).toMatch(
      /Fortinbras dealt 8 and took 0\..*Gildenstern dealt 0, took 8.*Players win\./,
    );
    await expectText(board(a).locator("h2")).toBe("No fight");
    await expectPool(a, "Gildenstern").toBe(36);
    await expectPool(a, "Fortinbras", "tempo.fate").toBe(1);
    await expect.poll(() => a.locator("#board .token-effects img").count()).toBe(0);
  });

  test("a trapped weapon, close quarters and a hood show on the token, and each offers its way out", async () => {
    const [gm, a, b] = await shared.seats("gm", "player1", "player2");
    await shared.fight([{ ...ISABEAU, system: NO_FATE }, GILDENSTERN], [1, 9]);
    const his = await openFencer(b, "Gildenstern");
    shared.table.dice(3, 8);
    await option(his, "thrust").click();
    await pick(a, "cloak-entangle");
    await expectText(lastCard(gm)).toContain("Isabeau traps Gildenstern's Rapier. Isabeau gains tempo.");
    await token(a, "Gildenstern").getByAltText("Weapon trapped").waitFor({ state: "attached" });
    await expectText(his).toContain("Free it in your phase, or ready another.");
    await expectText(option(his, "thrust")).toContain("Rapier is trapped.");
    await pick(a, "hold");
    await expectText(his).toContain("Gildenstern, your phase");
    shared.table.dice(10, 4);
    await option(his, "escape-trap").click();
    await expectText(lastCard(gm)).toContain("Gildenstern pulls the weapon free.");
    await expect.poll(() => statusesOf(a, "Gildenstern")).toEqual([]);

    shared.table.dice(4);
    await pick(a, "close-in");
    await option(his, "decline").first().press("Enter");
    await expect.poll(() => statusesOf(b, "Isabeau")).toEqual(["tempo-close"]);
    shared.table.dice(5, 18, 3, 3);
    await option(his, "pommel").first().press("Enter");
    await expectText(lastCard(gm)).toContain("Gildenstern hits Isabeau for 6. Gildenstern gains tempo.");
    await option(his, "hold").first().press("Enter");
    shared.table.dice(2, 18);
    await pick(a, "hoodwink");
    await expect.poll(() => statusesOf(a, "Gildenstern")).toEqual(["tempo-close", "tempo-hoodwinked"]);
    await expectText(row(a, "Gildenstern")).toContain("Close quarters Hoodwinked");
    await pick(a, "hold");
    await expectText(his).toContain("Gildenstern, your phase");
    shared.table.dice(5, 2);
    await option(his, "escape-hood").first().press("Enter");
    await expectText(lastCard(gm)).toContain("Gildenstern can see again.");
    shared.table.dice(4);
    await pick(a, "break-away");
    await option(his, "decline").first().press("Enter");
    for (const name of ["Isabeau", "Gildenstern"]) await expect.poll(() => statusesOf(a, name)).toEqual([]);

    await option(his, "drop-main").first().press("Enter");
    await expectText(his.locator(".hand").first()).toContain("Bare hand");
    await board(gm).getByRole("button", { name: "Undo" }).click();
    await expectText(his.locator(".hand").first()).toContain("Rapier");
    await board(gm).getByRole("button", { name: "Undo" }).click();
    await expect.poll(() => statusesOf(a, "Isabeau")).toEqual(["tempo-close"]);
    await (await openOptions(gm, "Isabeau")).getByRole("button", { name: "Lift: Close quarters" }).click();
    await expect.poll(() => statusesOf(a, "Gildenstern")).toEqual([]);
  });

  test("four players meet a boss, two henchmen and twelve mooks: one GM click, and one card a target", async () => {
    const [gm, ...players] = await shared.seats("gm", "player1", "player2", "player3", "player4");
    const party = ["isabeau", "brother-anselm", "tomoe", "ulric"].map((from, index) => ({
      from,
      owner: `player${index + 1}`,
      system: { tempo: { hitPoints: 200 } },
    }));
    await shared.fight([...party, { from: "captain-malvern" }, { ...SERGEANT, count: 2 }, ruffians(12)], [1, 10]);
    await run(gm, `await game.settings.set("tempo-fencing", "asideTimer", 0)`);
    await board(gm).getByRole("button", { name: "Play the NPCs" }).click();

    const revisionNow = async () => (await ledgerOn(gm)).revision;
    let answers = 0;
    while ((await textOf(board(gm).locator("h2"))) === "Round 1") {
      const revision = await revisionNow();
      for (const player of players) {
        const answered = await player.evaluate(() => {
          const prompt = (globalThis as any).document.querySelector("#tempo-prompt-bar .tempo-question");
          prompt?.querySelector(/your phase/.test(prompt.ariaLabel) ? "[data-option=hold]" : "[data-option]").click();
          return prompt !== null;
        });
        if (!answered) continue;
        answers += 1;
        await expect.poll(revisionNow).toBeGreaterThan(revision);
        break;
      }
    }
    expect(answers).toBeGreaterThanOrEqual(4);
    await openTab(gm, "chat");
    const attacks = await cards(gm).evaluateAll((all) =>
      all.map((card) =>
        [...card.querySelectorAll(".tempo-title")].flatMap(
          ({ textContent }) => textContent.split(" attacks ")[1] ?? [],
        ),
      ),
    );
    const attacksByCard = attacks.filter((targets) => targets.length > 0);
    expect(attacksByCard.map((targets) => new Set(targets).size)).toEqual([1, 1, 1, 1]);
    expect(attacksByCard.flat()).toHaveLength(15);
    expect(await gm.locator("#sidebar .tempo-card.compact").count()).toBe(4);
    await openTab(gm, "combat");
    await board(gm).getByRole("button", { name: "Play the NPCs" }).waitFor();
  });
});
