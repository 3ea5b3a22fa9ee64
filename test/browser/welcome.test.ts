import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { newWorld } from "../../tools/table/server/worlds.ts";
import {
  axeInBothThemes,
  axeViolations,
  GENERATIONS,
  openTab,
  openTable,
  reload,
  token,
  USUAL_GENERATIONS,
} from "./harness/index.ts";
import { bar, board, cards, expectText, openFencer, option, orderOn, poolOf, press, turnTo } from "./support.ts";

const card = (page: Page) => page.locator("#sidebar .tempo-welcome");
const settled = (page: Page) => page.locator("[aria-busy] > .tempo-welcome").waitFor({ state: "detached" });
/** The scene in view, and then every active one. */
const scenesOn = (page: Page) =>
  page.evaluate("[canvas.scene, ...game.scenes.filter(({ active }) => active)].map(({ name }) => name)");
const count = (page: Page, collection: string) => page.evaluate(`game.${collection}.size`);

test.each(GENERATIONS)("a GM alone attacks on the second click in a new world, on V%i", async (generation) => {
  const table = await openTable({ generation, world: newWorld(2) });
  const gm = await table.seat("gm", { theme: generation === 13 ? "light" : "dark" });
  await card(gm).waitFor();
  expect(await axeViolations(gm, ".tempo-welcome")).toEqual([]);
  await gm.evaluate("game.togglePause(true, { broadcast: true })");

  table.dice(3, 5, 7);
  await press(card(gm), "Start the sample duel");
  await option(bar(gm), "thrust").click();
  await expectText(cards(gm).last()).toContain("Rolled 7, needs 13 or less");
  await option(bar(gm), "double-blade-parry").waitFor();
  await token(gm, "Fortinbras").waitFor();
  expect(await scenesOn(gm)).toEqual(["The Abbey Meadow", "The Abbey Meadow"]);
  expect(await gm.evaluate("game.paused")).toBe(false);

  // The card is for GMs, and does not come back.
  const player = await table.seat("player1");
  await cards(player).last().waitFor();
  expect(await card(player).count()).toBe(0);
  expect(await player.locator("[data-tempo-tool=adventure]").count()).toBe(0);
  await reload(gm);
  await card(gm).waitFor();
  expect(table.writes.filter(({ data }) => JSON.stringify(data).includes("tempo-welcome"))).toHaveLength(1);

  // Under other rules, the duel is between two of their own fencers.
  await gm.evaluate("game.settings.set('tempo-fencing', 'ruleset', 'vigor')");
  await press(card(gm), "Start the sample duel");
  await press(gm.locator("#tempo-confirm"), "End, keeping wounds");
  await gm.locator(".tempo-bar[data-ruleset=vigor] .tempo-option").first().waitFor();
  expect((await orderOn(gm)).sort()).toEqual(["Maud Ashdown", "Osric the Reeve"]);
  expect(await scenesOn(gm)).toEqual(["The Abbey Meadow (Vigor)", "The Abbey Meadow (Vigor)"]);
  await gm.locator("#board .floor img[src$='duel.svg']").waitFor();
  await token(gm, "Maud Ashdown").waitFor();
  await settled(gm);
  const actors = await count(gm, "actors");
  await press(card(gm), "Start the sample duel");
  await settled(gm);
  expect([await count(gm, "actors"), await count(gm, "scenes")]).toEqual([actors, 4]);
});

test.each(USUAL_GENERATIONS)("pressing again keeps what the GM has changed, on V%i", async (generation) => {
  const table = await openTable({ generation, world: newWorld(2) });
  const gm = await table.seat("gm");
  // The world's ruleset is not the sample's, and the button is pressed twice at once.
  await gm.evaluate("game.settings.set('tempo-fencing', 'ruleset', 'vigor')");
  await card(gm).getByLabel("Duel under").selectOption("Tempo");
  await card(gm)
    .locator("[data-action=duel]:enabled")
    .evaluate((button: HTMLElement) => (button.click(), button.click()));
  await option(bar(gm), "thrust").waitFor();
  await settled(gm);
  expect(await count(gm, "combats")).toBe(1);

  await gm.evaluate(async () => {
    const { game } = globalThis as any;
    await game.actors.getName("Tomoe").update({ name: "Kaede", "system.tempo.attack": 15 });
    await game.actors.getName("Fortinbras").update({ "system.tempo.hp.value": 5 });
    await game.scenes.getName("The Cracked Bell").update({ name: "My inn" });
    await game.journal.contents[0].delete();
  });
  const before = table.save();
  await press(card(gm), "Start the sample duel");
  await expect.poll(() => count(gm, "journal")).toBe(1);
  await settled(gm);
  const after = table.save();
  expect([after.actors, after.scenes]).toEqual([before.actors, before.scenes]);
  expect(after.combats.map(({ _id }) => _id)).toEqual(before.combats.map(({ _id }) => _id));

  // Going on to the brawl asks before it ends the duel.
  await press(card(gm), "Start the brawl");
  await press(gm.locator("#tempo-confirm"), "Cancel");
  await settled(gm);
  expect(table.save().scenes).toEqual(before.scenes);
  await press(card(gm), "Start the brawl");
  await press(gm.locator("#tempo-confirm"), "End, keeping wounds");
  await expect.poll(() => orderOn(gm)).toContain("Malvern");
  await expectText(board(gm).locator("h2")).toBe("Round 1");
  await settled(gm);
  await expect.poll(() => gm.evaluate("game.combats.map(({ combatants }) => combatants.size)")).toEqual([19]);
  expect(await poolOf(gm, "Fortinbras")).toBe(5);
  expect(await scenesOn(gm)).toEqual(["My inn", "My inn"]);

  // And a second duel asks before it heals.
  await press(card(gm), "Start the sample duel");
  await press(gm.locator("#tempo-confirm"), "End, keeping wounds");
  await expectText(gm.locator("#tempo-wounds p")).toBe("Hurt or short of points: Fortinbras.");
  await press(gm.locator("#tempo-wounds"), "Restore them");
  await option(bar(gm), "thrust").waitFor();
  expect(await poolOf(gm, "Fortinbras")).toBe(36);
});

test.each(USUAL_GENERATIONS)("the sample fencers are handed to players, on V%i", async (generation) => {
  const table = await openTable({ generation, world: newWorld(3), players: 3 });
  const gm = await table.seat("gm");
  const player = await table.seat("player3");
  const owned = () => player.evaluate("game.actors.filter(({ isOwner }) => isOwner).map(({ name }) => name)");
  await press(card(gm), "Hand out fencers");
  const window = gm.locator("#tempo-hand-out");
  await press(window, "Deal one to each player");
  // The player who is online is dealt to first.
  await expect.poll(owned).toEqual(["Fortinbras", "Isabeau de Lys"]);
  const shown = () => window.locator("option:checked").allTextContents();
  const [one, two, three, kept] = ["Player 1", "Player 2", "Player 3", "The GM"];
  await expect.poll(shown).toEqual([three, one, three, one, two, kept, kept, kept]);
  expect(await axeInBothThemes(gm, "#tempo-hand-out")).toEqual([]);

  await window.getByLabel("Fortinbras").selectOption({ label: kept });
  await window.getByLabel("Gildenstern").selectOption({ label: three });
  await expect.poll(owned).toEqual(["Gildenstern", "Isabeau de Lys"]);
  await press(window, "Done");
  table.dice(3, 5);
  await press(card(gm), "Start the sample duel");
  await option(bar(player), "thrust").waitFor();
});

test.each(USUAL_GENERATIONS)(
  "a world in use gets no card, and has the adventure in a tab, on V%i",
  async (generation) => {
    const table = await openTable({ generation, world: "duel" });
    const used = await openTable({ generation, world: { ...table.save(), settings: [] } });
    const gm = await used.seat("gm");
    await openTab(gm, "compendium");
    await press(gm, "Sample adventure");
    const window = gm.locator("#tempo-welcome");
    await press(window, "Read the tour");
    await expectText(gm.locator(".journal-sheet h1").last()).toBe("Before you begin");
    expect(await gm.locator(".journal-sheet .content-link.broken").count()).toBe(0);
    await gm.evaluate("game.journal.contents[0].sheet.close()");
    await press(window, "Go to the tournament");
    await token(gm, "Doña Inés").waitFor();
    expect(await gm.evaluate("game.scenes.active.tokens.size")).toBe(8);
    expect(await count(gm, "messages")).toBe(0);
    const draw = gm.locator("#tempo-tournament-draw");
    await expect.poll(() => draw.locator("[data-actor]:checked").count()).toBe(8);
    await press(draw, "Make the draw");
    await expectText(gm.locator("#tempo-tournament")).toContain("Doña Inés");
  },
);

test.each(USUAL_GENERATIONS)(
  "a new actor's token suits its rank and the world's ruleset, on V%i",
  async (generation) => {
    const table = await openTable({ generation, world: "empty" });
    const gm = await table.seat("gm");
    const tokenOf = (rank: string) =>
      gm.evaluate(async (rank) => {
        const { Actor, foundry } = globalThis as any;
        const actor = await Actor.create({ name: rank, type: "fencer", system: { rank } });
        const { actorLink, disposition, bar1, texture } = await actor.getTokenDocument();
        const { value, max } = foundry.utils.getProperty(actor.system, bar1.attribute);
        const drawn = texture.src.includes("/tokens/") && (await fetch(texture.src)).ok;
        return { actorLink, disposition, bar: bar1.attribute, full: value === max && max > 0, drawn };
      }, rank);
    const common = { bar: "tempo.hp", full: true, drawn: true };
    expect(await tokenOf("star")).toEqual({ ...common, actorLink: true, disposition: 1 });
    expect(await tokenOf("boss")).toEqual({ ...common, actorLink: true, disposition: -1 });
    expect(await tokenOf("henchman")).toEqual({ ...common, actorLink: false, disposition: -1 });
    expect(await tokenOf("mook")).toEqual({ ...common, actorLink: false, disposition: -1 });

    // Create Actor asks for no rank, so it is set on the sheet afterwards.
    const sheet = await openFencer(gm, "star");
    await turnTo(sheet, "character");
    await sheet.locator("[data-path=rank]").selectOption("mook");
    await expect
      .poll(() => gm.evaluate("game.actors.getName('star').toObject().prototypeToken"))
      .toMatchObject({
        actorLink: false,
        disposition: -1,
        texture: { src: expect.stringMatching(/fencer-mook.svg$/) },
      });
    await gm.evaluate("game.settings.set('tempo-fencing', 'ruleset', 'energy')");
    expect(await tokenOf("star")).toMatchObject({ bar: expect.stringMatching(/^energy\./), full: true });
  },
);
