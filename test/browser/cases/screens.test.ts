import { expect, test } from "vitest";
import { withSharedTable, FORTINBRAS, GILDENSTERN, ruffians, SERGEANT } from "../shared-table.ts";
import { GENERATIONS, landDice, openTab, reload, rollingDice, token, userIdOf } from "../harness/index.ts";
import {
  bar,
  board,
  cards,
  expectOrder,
  expectPool,
  expectRound,
  expectText,
  lastCard,
  notices,
  openFencer,
  openOptions,
  option,
  orderOn,
  pick,
  row,
  run,
  sheet,
  setUpFight,
  textOf,
  turnTo,
} from "../support.ts";

withSharedTable((shared) => {
  test("case 16: 2,5 is refused with the reason, typed or imported, and the old value is kept", async () => {
    const [gm] = await shared.seats("gm");
    await setUpFight(gm, [FORTINBRAS]);
    const fencer = await openFencer(gm, "Fortinbras");
    await turnTo(fencer, "character");
    const attack = fencer.getByLabel("Base attack", { exact: true });
    const stored = () => run(gm, `return game.actors.getName("Fortinbras").system.tempo.attack`);
    for (const typed of ["2,5", "2.5"]) {
      await attack.fill(typed);
      await attack.press("Enter");
      await expectText(notices(gm)).toContain(`Base attack must be a whole number, and "${typed}" is not one.`);
      expect(await attack.inputValue()).toBe("9");
    }
    shared.table.expectError("attack");
    await run(gm, `await game.actors.getName("Fortinbras").update({ "system.tempo.attack": "2,5" })`);
    await expectText(notices(gm).locator(".error")).toMatch(/attack.*number/);
    expect(await stored()).toBe(9);
    await attack.fill("11");
    await attack.press("Enter");
    await expect.poll(stored).toBe(11);
  });

  test("case 14: every packed fencer, placed unlinked with a weapon edited, keeps its items and rolls its moves", async () => {
    const [gm] = await shared.seats("gm");
    await setUpFight(gm, []);
    const packed: { id: string; items: string[]; ruleset: string }[] = await run(
      gm,
      `const pack = game.packs.get("tempo-fencing.fencers");
      const sources = await pack.getDocuments();
      const actors = await Actor.createDocuments(sources.map((source) => game.actors.fromCompendium(source)));
      const data = await Promise.all(actors.map((actor) => actor.getTokenDocument({ actorLink: false })));
      const tokens = await game.scenes.active.createEmbeddedDocuments("Token", data.map((one) => one.toObject()));
      await Promise.all(tokens.map(({ actor: { items } }) =>
        (items.find(({ type }) => type === "weapon") ?? items.contents[0])?.update({ name: "Heirloom" })));
      return sources.map(({ items, flags }, index) =>
        ({ id: tokens[index].id, items: items.map(({ id }) => id).sort(), ruleset: flags["tempo-fencing"].ruleset }));`,
    );
    expect(new Set(packed.map(({ ruleset }) => ruleset)).size).toBe(5);
    await reload(gm);
    // Hundreds of cards are coming, and they cost less in a tab that is not in front.
    await openTab(gm, "combat");
    // A change of ruleset prepares every actor again.
    for (const { id, items, ruleset } of packed.toSorted((a, b) => a.ruleset.localeCompare(b.ruleset))) {
      const result = await run(
        gm,
        `const { actor } = game.scenes.active.tokens.get("${id}");
        if (game.settings.get("tempo-fencing", "ruleset") !== "${ruleset}")
          await game.settings.set("tempo-fencing", "ruleset", "${ruleset}");
        await actor.sheet.render({ force: true });
        const buttons = actor.sheet.element.querySelectorAll(".tempo-move:not(.idle) [data-option]");
        const moves = [...buttons].map(({ dataset }) => dataset.option);
        await actor.sheet.close({ animate: false });
        const silent = [];
        for (const move of moves) {
          const before = game.messages.size;
          await game.system.api.use(actor, move);
          if (game.messages.size === before) silent.push(move);
        }
        await ChatMessage.deleteDocuments(game.messages.map(({ id }) => id));
        const heirlooms = [actor, game.actors.get(actor.id)].map((one) => one.items.filter(({ name }) => name === "Heirloom").length);
        return { items: actor.items.map(({ id }) => id).sort(), heirlooms, silent, hasMoves: moves.length > 0 };`,
      );
      expect(result).toEqual({ items, heirlooms: [Math.min(1, items.length), 0], silent: [], hasMoves: true });
    }
  });

  test("case 15: nothing shows before a seat's 3D dice land, and a seat without them does not wait", async () => {
    const [, b] = await shared.seats("gm", "player2");
    const a = await shared.extraSeat("player1", { dice3d: true });
    await shared.fight([FORTINBRAS, GILDENSTERN], [3, 5]);
    await expect.poll(() => rollingDice(a)).toHaveLength(2);
    await landDice(a);
    await pick(b, "hold");
    const mine = await openFencer(a, "Fortinbras");
    await run(await shared.seat("gm"), `await fighter("Gildenstern").token.update({ displayBars: 50 })`);
    const hisBar = token(a, "Gildenstern").locator(".token-bar");
    await expect.poll(() => hisBar.getAttribute("data-value")).toBe("36");
    shared.table.dice(6, 15, 2, 3, 3, 4);
    await option(mine, "thrust").click();
    await expectText(lastCard(b)).toContain("hits Gildenstern for 12");
    await expectPool(a, "Gildenstern").toBe(24);
    await expect.poll(() => run(a, "return game.messages.size")).toBe(3);
    await a.evaluate("new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))");
    expect(await rollingDice(a)).toMatchObject([
      { formula: "1d20", total: 6, userId: userIdOf("player1") },
      { formula: "1d20", total: 15, userId: userIdOf("player2") },
      { formula: "4d6", total: 12, userId: userIdOf("player1") },
    ]);
    expect(await textOf(a.locator("body"))).not.toMatch(/for 12|24\/36|gains tempo|Round 2/);
    expect(await orderOn(a)).toEqual(["Gildenstern", "Fortinbras"]);
    expect(await hisBar.getAttribute("data-value")).toBe("36");

    await landDice(a);
    await expectText(lastCard(a)).toContain("hits Gildenstern for 12");
    await expectOrder(a).toEqual(["Fortinbras", "Gildenstern"]);
    await expect.poll(() => hisBar.getAttribute("data-value")).toBe("24");
  });

  test("case 19: names that look like markup or templates are shown as text everywhere", async () => {
    const [gm, a, b] = await shared.seats("gm", "player1", "player2");
    const [markup, braces] = ["<img src=x onerror=alert(1)>", "{{name}} {foe}"];
    const roles = [
      { ...FORTINBRAS, name: markup },
      { ...GILDENSTERN, name: braces },
      { ...SERGEANT, name: `${markup}!` },
    ];
    await shared.fight(roles, [9, 1]);
    await expectOrder(b).toEqual([markup, braces, `${markup}!`]);
    const fencer = await openFencer(a, markup);
    expect(await fencer.getByLabel("Name", { exact: true }).inputValue()).toBe(markup);
    await option(fencer, "thrust").click();
    await expectText(a.locator("#tempo-target")).toContain(`${markup}!`);
    shared.table.dice(5, 1, 1, 1, 1);
    await a.locator("#tempo-target").getByRole("button", { name: braces }).click();
    await expectText(bar(b)).toContain(`${braces}, your answer`);
    await expectText(board(gm)).toContain(`Waiting for ${braces}.`);
    await pick(b, "decline");
    await expectText(lastCard(gm)).toContain(`${markup} hits ${braces} for 4.`);
    await openOptions(gm, markup);
    await run(
      b,
      `await game.system.api.attack(fighter("${braces}"), "cut", { target: fighter("${markup}!") })
      .catch(({ message }) => ui.notifications.warn(foundry.utils.escapeHTML(message)))`,
    );
    await expectText(notices(b)).toContain(`${markup}! is on the same side.`);
    for (const seat of [gm, a, b]) expect(await seat.locator("img[src=x]").count()).toBe(0);
    expect(await run(gm, "return game.messages.contents.at(-1).content")).toContain("&lt;img src=x");
  });

  test("case 20: focus, typed text and scrolling stay in a sheet while blows land", async () => {
    const [gm, a] = await shared.seats("gm", "player1", "player2");
    await shared.fight([{ ...FORTINBRAS, system: { orders: "plain" } }, SERGEANT], [1, 9]);
    const fencer = await openFencer(a, "Fortinbras");
    await turnTo(fencer, "character");
    const move = fencer.getByLabel("Move", { exact: true });
    await move.fill("1");
    await fencer.locator(".character").evaluate((page) => (page.scrollTop = 40));
    const scrolled = () =>
      sheet(a).evaluate((root) => [...root.querySelectorAll("*")].map(({ scrollTop }) => scrollTop).filter(Boolean));
    const before = await scrolled();
    expect(before).not.toEqual([]);
    shared.table.dice(5, 18, 1, 1, 1, 1);
    await pick(gm, "thrust");
    await expect.poll(() => fencer.locator("[data-pool=hp]").inputValue()).toBe("31");
    await expectRound(a, 2);
    expect(await scrolled()).toEqual(before);
    await a.keyboard.type("2");
    await a.keyboard.press("Enter");
    await expect.poll(() => run(gm, `return fighter("Fortinbras").actor.system.tempo.move`)).toBe(12);
    await expectPool(gm, "Fortinbras").toBe(31);
  });

  test("case 22: players learn nothing of a hidden foe until it attacks", async () => {
    const [gm, a, b] = await shared.seats("gm", "player1", "player2");
    const roles = [FORTINBRAS, { ...SERGEANT, name: "Assassin", hidden: true }, ruffians(1)];
    await shared.fight([...roles, { ...GILDENSTERN, team: "players" }], [1, 9]);
    await expectOrder(a).toEqual(["Ruffian 1", "Fortinbras", "Gildenstern"]);
    await expectText(board(a)).toContain("Waiting for Ruffian 1");
    expect(await b.locator("#sidebar").innerHTML()).not.toMatch(/Assassin|Someone unseen/);
    await bar(gm).getByLabel("Target").selectOption({ label: "Fortinbras" });
    shared.table.dice(7);
    await pick(gm, "thrust");
    await expectText(lastCard(b)).toContain("Assassin attacks Fortinbras");
    await expectOrder(a).toContain("Assassin");
    await token(a, "Assassin").waitFor();
  });
});

withSharedTable((shared) => {
  test("case 22: with the GM's rolls private, players see no NPC's rating or odds", async () => {
    const [gm, a, b] = await shared.seats("gm", "player1", "player2");
    await openTab(gm, "chat");
    await gm.getByLabel("Roll mode").selectOption({ label: "Private GM Roll" });
    await shared.fight([FORTINBRAS, SERGEANT], [1, 9]);
    shared.table.dice(7);
    await pick(gm, "thrust");
    await expectText(lastCard(a)).toMatch(/Sergeant Thrust Rolled 7 on target/);
    await expectText(lastCard(b)).toMatch(/Sergeant Thrust \? on target/);
    await expectText(row(a, "Sergeant")).toBe("10 Sergeant Acted Parry");
    shared.table.dice(1, 1, 1, 1);
    await pick(a, "decline");
    await expectText(lastCard(a)).toContain("hits Fortinbras for 5");
    await option(bar(a), "thrust").waitFor();
    expect(await run(a, `return game.system.api.odds(fighter("Fortinbras"), "thrust")`)).toEqual({});
    shared.table.dice(4, 3);
    await pick(a, "thrust");
    await expectText(lastCard(a)).toMatch(/Rolled 4, needs 9 or less.*Sergeant Parry \? succeeds/);
    await expectText(cards(gm).last()).toContain("Rolled 3, needs 9 or less");

    // A player who rolls blind sees no number of their own.
    await a.getByLabel("Roll mode").selectOption({ label: "Blind GM Roll" });
    await expect
      .poll(() =>
        run(
          gm,
          `return game.users.get("${userIdOf("player1")}").flags["tempo-fencing"]?.rollPreferences?.rollVisibility`,
        ),
      )
      .toBe("blind");
    shared.table.dice(7, 2);
    await pick(a, "cut");
    await expectText(lastCard(gm)).toContain("Rolled 7, needs 9 or less");
    for (const seat of [a, b]) await expectText(lastCard(seat)).toContain("Fortinbras Cut ? on target");
    await a.getByLabel("Roll mode").selectOption({ label: "Public Roll" });
    await openTab(gm, "chat");
    await gm.getByLabel("Roll mode").selectOption({ label: "Public Roll" });
  });
}, GENERATIONS);
