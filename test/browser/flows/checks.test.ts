import { expect, test } from "vitest";
import { axeViolations, openTab, token } from "../harness/index.ts";
import { FORTINBRAS, GILDENSTERN, SERGEANT, withSharedTable } from "../shared-table.ts";
import {
  ask,
  cards,
  expectPool,
  expectText,
  lastCard,
  notices,
  openFencer,
  press,
  run,
  turnTo,
  useTool,
} from "../support.ts";

const button = (place, name: RegExp) => place.getByRole("button", { name });

withSharedTable((shared) => {
  test("every ruleset's sheet rolls its own attributes, and a home-made skill", async () => {
    const [gm] = await shared.seats("gm");
    await shared.placeTokens([FORTINBRAS]);
    await openTab(gm, "chat");
    await run(
      gm,
      `await game.actors.getName("Fortinbras").createEmbeddedDocuments("ActiveEffect", [{ name: "Drunk", ...(game.release.generation < 14 ? { changes: [{ key: "system.bonus.check", mode: 2, value: "-1" }] } : { system: { changes: [{ key: "system.bonus.check", type: "add", value: -1 }] } }) }])`,
    );
    const sheet = await openFencer(gm, "Fortinbras");
    await turnTo(sheet, "character");
    await press(sheet, "New skill");
    const item = gm.locator(".tempo-sheet:not(.tempo-fencer)");
    await item.getByLabel("Attribute").selectOption("will");
    await expectText(button(sheet, /^New skill Will/)).toContain("Will +2 15");
    await item.locator("[data-action=close]").click();
    await press(sheet, "Open Riding");
    await item.locator("[data-edits=name]").fill("Falconry");
    await gm.keyboard.press("Enter");
    await expectText(sheet.getByLabel("Add a skill…")).toMatch(/^(?!.*Falconry).*Riding/);
    await item.locator("[data-action=close]").click();
    const needs = { court: "11 or less", energy: "9 or more", vigor: "11 or less", phrase: "11 or less" };
    for (const [index, [ruleset, text]] of Object.entries(needs).entries()) {
      await sheet.locator("[data-edits=ruleset]").selectOption(ruleset);
      await sheet.locator(`[data-attribute=${["iq", "wisdom", "archer", "health"][index]}]`).waitFor();
      shared.table.dice(...(ruleset === "phrase" ? [3, 3, 4] : [10]));
      await sheet.locator(".roll", { hasText: "New skill" }).click();
      await expect.poll(() => cards(gm).count()).toBe(index + 1);
      await expectText(lastCard(gm)).toContain(`Rolled 10, needs ${text} succeeds`);
      expect(await lastCard(gm).locator(".tempo-roll").getAttribute("title")).toMatch(/New skill \+2, Drunk −1$/);
    }
  });

  test("links in a journal roll and hurt, and in a fight the GM's damage is undone", async () => {
    const [gm, player] = await shared.seats("gm", "player1");
    const combat = await shared.fight([FORTINBRAS, GILDENSTERN], [9, 1]);
    const content =
      "<p>[[/check riding hard]]{Leap} [[/damage 2d6+1]] [[/heal 3]] [[/damage 2d]] [[/contest wit wins=3]]</p>";
    const journal = {
      name: "Road",
      ownership: { default: 2 },
      pages: [{ name: "Ditch", type: "text", text: { content } }],
    };
    await run(gm, `await JournalEntry.create(${JSON.stringify(journal)})`);
    await token(gm, "Gildenstern").click();
    await useTool(gm, "Deal damage or heal");
    await gm.getByLabel("Dice or a number").fill("2x6");
    await gm.keyboard.press("Enter");
    await expectText(notices(gm)).toContain('"2x6" is not dice or a number');
    await gm.getByLabel("Dice or a number").fill("10");
    await gm.keyboard.press("Enter");
    await expectPool(gm, "Gildenstern").toBe(26);

    await openTab(gm, "chat");
    const open = `await game.journal.getName("Road").sheet.render({ force: true, position: { left: 0, width: 600 } })`;
    for (const seat of [gm, player]) await run(seat, open);
    const link = (seat, text) => seat.locator(".tempo-link", { hasText: text });
    shared.table.dice(9);
    await link(player, "Leap").press("Enter");
    await expectText(lastCard(player)).toMatch(/Riding \(Hard\).*Rolled 9, needs 9 or less/);
    await link(gm, "/damage 2d").click();
    await expectText(notices(gm)).toContain('"2d" is not dice or a number');
    shared.table.dice(3, 4);
    await link(gm, "2d6+1 damage").click();
    await expectPool(gm, "Gildenstern").toBe(18);
    await expectText(lastCard(player)).toMatch(/Gildenstern takes 8 damage. \(2d6\+1\)$/);
    await button(lastCard(gm), /Undo/).click();
    await expectPool(gm, "Gildenstern").toBe(26);

    await run(gm, `await game.combats.get("${combat}").delete()`);
    await link(gm, "3 healing").click();
    await expectText(lastCard(gm)).toMatch(/Gildenstern is healed for 3.*from 26 to 29/);
    await expectPool(gm, "Gildenstern").toBe(29);
    await link(gm, "Contest: Wit, first to 3").click();
    expect(await gm.getByLabel("Wins needed").inputValue()).toBe("3");
    await run(gm, `await game.journal.getName("Road").delete()`);
  });

  test("a click on a sheet is a check, under the token's name and the roll mode", async () => {
    const [gm, player, other] = await shared.seats("gm", "player1", "player2");
    await shared.placeTokens([FORTINBRAS, SERGEANT]);
    await run(gm, `await canvas.scene.tokens.getName("Fortinbras").update({ name: "A friar" })`);
    const sheet = await openFencer(player, "Fortinbras");
    await turnTo(sheet, "character");
    await sheet.getByLabel("Agility", { exact: true }).fill("13");
    await player.keyboard.press("Enter");
    await expectText(button(sheet, /^Riding/)).toMatch(/Agility \+2 15/);
    shared.table.dice(15);
    await press(sheet, "Agility");
    await expectText(lastCard(other)).toMatch(/A friar makes a check: Agility.*Rolled 15, needs 13 or less fails/);
    expect(await cards(other).count()).toBe(1);

    await sheet.getByLabel("Add a skill…").selectOption({ label: "Surgery" });
    await button(sheet, /^Surgery/).click({ modifiers: ["Shift"] });
    await player.getByLabel("Difficulty").selectOption("hard");
    shared.table.dice(9);
    await press(player.locator("#tempo-difficulty"), "Roll");
    await expectText(lastCard(other)).toMatch(/Surgery \(Hard\).*Rolled 9, needs 9 or less succeeds/);
    expect(await axeViolations(player, ".tempo-fencer")).toEqual([]);
    await lastCard(other).getByRole("link", { name: "Surgery" }).click();
    await expectText(other.locator(".journal-entry-page h1")).toBe("Checks and contests");

    const npc = await openFencer(gm, "Sergeant");
    await npc.getByText("Checks", { exact: true }).click();
    shared.table.dice(1);
    await button(npc, /^Observation/).click();
    await expectText(lastCard(other)).toMatch(/Sergeant makes a check: Observation/);

    const mode = shared.generation === 13 ? `"rollMode", "blindroll"` : `"messageMode", "blind"`;
    shared.table.dice(2);
    const blind = `const before = game.settings.get("core", ${mode.split(",")[0]});
      await game.settings.set("core", ${mode});
      await game.system.api.use(game.actors.getName("Fortinbras"), "save-will");
      await game.settings.set("core", ${mode.split(",")[0]}, before);`;
    await run(player, blind);
    await openTab(gm, "chat");
    await expectText(lastCard(gm)).toMatch(/Will.*Rolled 2, needs 14 or less/);
    expect([await cards(player).count(), await cards(other).count()]).toEqual([3, 3]);
    const unknown = `return game.system.api.check(game.actors.getName("Fortinbras"), "luck").catch(({ message }) => message)`;
    expect(await run(player, unknown)).toContain('No attribute or skill is called "luck"');
  });

  test("the GM asks for a check, and runs a chase, each on one card", async () => {
    const [gm, player, other] = await shared.seats("gm", "player1", "player2");
    await shared.placeTokens([FORTINBRAS, GILDENSTERN, SERGEANT]);
    await openTab(gm, "actors");
    await press(gm.locator("#sidebar"), "Ask for a check");
    const form = gm.locator("#tempo-ask-check");
    await form.getByLabel("Attribute or skill").selectOption({ label: "Riding" });
    await form.getByLabel("Difficulty").selectOption("tricky");
    await form.getByLabel("What it is for").fill("<b>The ditch</b> [[/damage 5]]");
    expect(await axeViolations(gm, "#tempo-ask-check")).toEqual([]);
    await press(form, "Ask");
    await expectText(lastCard(player)).toMatch(
      /Riding \(Tricky\)\. ?<b>The ditch<\/b> \[\[\/damage 5]] ?Roll for Fortinbras needs 11 or less \(55%\) ?Waiting for Gildenstern/,
    );
    shared.table.dice(11, 11);
    await Promise.all([player, other].map((seat) => button(lastCard(seat), /^Roll for/).click()));
    await expectText(lastCard(player)).toMatch(
      /needs 11 or less succeeds.*needs 11 or less succeeds.*Successes: 2 of 2/,
    );

    await press(gm.locator("#sidebar"), "Ask for a check");
    await form.getByLabel("Gildenstern").uncheck();
    await form.getByLabel("Sergeant").check();
    await press(form, "Make it a contest…");
    const contest = gm.locator("#tempo-contest");
    await contest.getByLabel("Wins needed").fill("many");
    await press(contest, "Begin");
    await expectText(notices(gm)).toContain("Wins needed must be a whole number");
    await contest.getByLabel("Wins needed").fill("2");
    await press(contest, "Begin");
    for (const [own, foe, news] of [
      [9, 4, "1 to 0"],
      [20, 19, "Neither gains"],
      [2, 11, "Fortinbras wins, 2 to 0"],
    ] as const) {
      await expectText(lastCard(other)).toContain("Waiting for Fortinbras");
      shared.table.dice(own, foe);
      await button(lastCard(player), /^Roll for Fortinbras/).click();
      await expectText(lastCard(player)).toContain(news);
    }
    expect([await cards(other).count(), await lastCard(player).getByRole("button").count()]).toEqual([2, 0]);
  });

  test("macros do the same, and a card keeps its secrets and its rolls", async () => {
    const [gm, player, other] = await shared.seats("gm", "player1", "player2");
    await shared.placeTokens([FORTINBRAS, GILDENSTERN, { ...SERGEANT, hidden: true }]);
    await openTab(gm, "chat");
    const call = (seat, code) =>
      run(
        seat,
        `const [api, [f, g, s]] = [game.system.api, canvas.scene.tokens.contents];
        return (async () => ${code})().then((result) => result ?? "done", ({ message }) => message)`,
      );
    shared.table.dice(14);
    expect(await call(player, `api.check(f, "Riding", { modifier: 1 })`)).toEqual({
      roll: 14,
      needs: 14,
      success: true,
    });
    expect(await call(player, `api.askCheck([f], "will")`)).toBe("Only the GM can do that.");
    expect(await call(player, `api.damage([f, g], 5)`)).toBe("You do not control that fighter.");
    expect(await call(gm, `api.check(f, "will", { difficulty: "silly" })`)).toContain('cannot be "silly"');
    expect(await call(gm, `api.contest(f, f, "wit")`)).toContain("two different fencers");
    expect(await call(gm, `api.damage(s, 4)`)).toBe("done");
    await expectPool(gm, "Sergeant").toBe(23);
    await expectPool(gm, "Fortinbras").toBe(36);

    expect(await call(gm, `api.askCheck([f, g, s], "stealth")`)).toBe("done");
    await expectText(lastCard(other)).toMatch(/Stealth.*Waiting for Fortinbras\.$/);
    expect(await cards(other).count()).toBe(2);
    const card = await run(gm, `return game.messages.contents.at(-1).id`);
    const roll = { card, roller: 0, round: 0, total: 1 };
    expect(await ask(other, "checks", roll)).toBe("refusal.notYours");
    expect(await ask(player, "checks", { ...roll, total: 21 })).toBe("refusal.impossibleRoll");
    shared.table.dice(20, 20, 1);
    await press(lastCard(gm), "Roll for all of them");
    await expectText(lastCard(gm)).toContain("Successes: 1 of 3.");
    await expectText(lastCard(other)).toMatch(/^(?!.*Sergeant).*Successes: 0 of 2/);
    expect(await ask(player, "checks", roll)).toBe("check.refusal.rolled");
  });
});
