import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { newWorld } from "../../tools/table/server/worlds.ts";
import { openTab, openTable, USUAL_GENERATIONS } from "./harness/index.ts";
import { bar, begin, cards, expectText, openFencer, option, setUpFight, textOf, turnTo } from "./support.ts";

const gearOf = (page: Page, name: string) =>
  expect.poll(() => page.evaluate(`game.actors.getName("${name}").items.map(({ name }) => name)`));

/** Core hears Escape only while no control has the focus. */
async function closeWindows(page: Page) {
  await page.evaluate("document.activeElement.blur()");
  await page.keyboard.press("Escape");
}

async function packsOn(page: Page) {
  await openTab(page, "compendium");
  return (await page.locator("#sidebar [data-pack]").allTextContents()).map((title) => title.trim());
}

test.each(USUAL_GENERATIONS)(
  "each seat reads an English GM's world in its own language, on V%i",
  async (generation) => {
    const table = await openTable({ generation, world: "empty" });
    const gm = await table.seat("gm");
    const player = await table.seat("player1", { language: "fr", viewport: { width: 1366, height: 650 } });
    await setUpFight(gm, [{ from: "isabeau", owner: "player1" }, { from: "sergeant" }]);
    await gm.evaluate(`Promise.all([
    game.actors.getName("Isabeau de Lys").items.getName("Cloak").update({ name: "Dagger" }),
    game.actors.getName("Isabeau de Lys").items.getName("Parry-riposte").update({ "system.description": "<p>Mine.</p>" }),
  ])`);
    expect(await packsOn(gm)).toEqual(["Fencers", "Armoury", "Rules", "Adventure"]);
    expect(await packsOn(player)).toEqual(["Escrimeurs", "Armurerie", "Règles"]);

    // What a user changed stays theirs, even where it is another shipped item's name.
    await gearOf(player, "Isabeau de Lys").toEqual(expect.arrayContaining(["Rapière", "Dagger", "Parade-riposte"]));
    const sheet = await openFencer(player, "Isabeau de Lys");
    await turnTo(sheet, "gear");
    await expectText(sheet).toContain("Une fine épée de cour");
    expect(await textOf(sheet)).toMatch(/Mine\..*vous prendre l’épée/);

    await sheet.locator("[data-action=lookUp]").click();
    const lookup = player.locator("#tempo-lookup");
    for (const query of ["rapiere", "rapier"]) {
      await lookup.getByRole("searchbox").fill(query);
      await expectText(lookup.locator(".tempo-found .name").first()).toBe("Rapière");
    }
    await lookup.getByRole("searchbox").fill("cottes de maille");
    await expectText(lookup.locator(".tempo-found .name").first()).toBe("Cotte de mailles");
    await lookup.locator("[data-action=add]").first().click();
    await gearOf(gm, "Isabeau de Lys").toContain("Mail");
    await gm.evaluate(`void game.actors.getName("Isabeau de Lys").items.getName("Mail").sheet.render({ force: true })`);
    await expectText(gm.locator(".tempo-page.description")).toContain("Rings turn an edge");
    for (const page of [gm, player]) await closeWindows(page);

    table.dice(9, 1, 3);
    await begin(gm);
    await bar(player).locator("[data-option=thrust]").waitFor();
    await option(bar(player), "thrust").click();
    const drawn = (page: Page) => expect.poll(() => cards(page).last().innerHTML());
    await drawn(player).toContain("Rapière");
    await drawn(gm).toContain("Rapier");
    await openTab(player, "chat");
    await cards(player).last().locator("[data-action=rule]").first().click();
    await expectText(player.locator(".journal-sheet h1").last()).toBe("Attaques et dégâts");
  },
);

test.each(USUAL_GENERATIONS)(
  "a French GM gets the French adventure, and reads any roster, on V%i",
  async (generation) => {
    const table = await openTable({ generation, world: newWorld(1) });
    const gm = await table.seat("gm", { language: "fr" });
    await gm.locator("#sidebar .tempo-welcome [data-action=tour]").click();
    await expectText(gm.locator(".journal-sheet")).toContain("Avant de commencer");
    await closeWindows(gm);

    await openTab(gm, "actors");
    await gm.locator("[data-tempo-tool=roster]").click();
    const roster = gm.locator("#tempo-roster");
    const rows = [
      "Nom;Rang;Arme;Armour;Compétences;Consignes",
      "Anne;Homme de main;épée large;Mail;Équitation (bonus=4), Wit;Prudent",
      "Ben;Chef;Fouet (dice=2);;;",
    ].join("\n");
    await roster.locator("[name=rows]").fill(rows);
    await expectText(roster).toContain("Cotte de mailles");

    // Escape closes only the export, and even the import's own rows come back.
    await roster.locator("[data-action=export]").click();
    await gm.locator("#tempo-roster-export select:focus").press("Escape");
    await gm.locator("#tempo-roster-export").waitFor({ state: "detached" });
    await closeWindows(gm);
    await roster.waitFor({ state: "detached" });
    await gm.locator("[data-tempo-tool=roster]").click();
    await expectText(roster).toContain("Cotte de mailles");
    await roster.locator("[data-action=add]").click();
    await roster.waitFor({ state: "detached" });

    const player = await table.seat("player1", { canvas: false });
    await gearOf(player, "Anne").toEqual(["Broadsword", "Mail", "Broadsword proficiency", "Riding", "Wit"]);
    const made = `((anne, ben) => [anne.system.orders, anne.system.tempo.hp.max, anne.items.getName("Riding").system.bonus,
    ben.items.getName("Fouet").system.tempo.dice])(game.actors.getName("Anne"), game.actors.getName("Ben"))`;
    expect(await player.evaluate(made)).toEqual(["cautious", 18, 4, 2]);
  },
);
