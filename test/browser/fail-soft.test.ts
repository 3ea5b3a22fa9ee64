import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { seeded } from "../../src/core/random.ts";
import { damaged, damagedJson } from "../support/damage.ts";
import { committed } from "./duel.ts";
import { axeViolations, openTab, openTable, reload } from "./harness/index.ts";
import {
  bar,
  begin,
  board,
  cards,
  expectPool,
  expectRound,
  expectText,
  lastCard,
  notices,
  pickForRow,
  pick,
  poolOf,
  press,
  row,
  run,
  setUpFight,
  useTool,
} from "./support.ts";

const DUEL = [
  { from: "fortinbras", owner: "player1" },
  { from: "gildenstern", owner: "player1", team: "foes" as const },
];
const dialog = (page: Page) => page.locator("#tempo-damage");
const statusesOf = (page: Page, actor: string) => expect.poll(() => run(page, `return [...${actor}.statuses]`));

async function expectIdle(table) {
  await new Promise((resolve) => setTimeout(resolve, 300));
  const before = table.writes.length;
  await new Promise((resolve) => setTimeout(resolve, 400));
  expect(table.writes.slice(before)).toEqual([]);
}

/** Gives `second`, a running combat with the same tokens as the first. */
const SECOND_COMBAT = `
  const [first] = game.combats.contents;
  const second = await Combat.create({});
  await second.createEmbeddedDocuments("Combatant", first.combatants.map(({ tokenId, sceneId, actorId }) => ({ tokenId, sceneId, actorId })));
  await second.startCombat();`;

test("damaged data is set aside untouched, the GM may delete it, and a healthy fight goes on", async () => {
  const table = await openTable({ generation: 14, world: "empty" });
  const [gm, player] = [
    await table.seat("gm", { viewport: { width: 1366, height: 650 } }),
    await table.seat("player1"),
  ];
  const healthy = await setUpFight(gm, DUEL);
  table.dice(5, 3);
  await begin(gm);
  const sound = await run(
    gm,
    `${SECOND_COMBAT}
    const message = game.messages.contents.at(-1);
    return { second: second.id, message: message.id, ...second.flags["tempo-fencing"], ...message.flags["tempo-fencing"] };`,
  );
  const tournament = {
    format: 2,
    name: "Cup",
    ruleset: "tempo",
    terms: { terms: "death", touches: 0 },
    bouts: {},
    draw: [0, 1, 2, null],
    entrants: ["a", "b", "c"].map((name) => ({ actor: name, name })),
  };
  const flag = (document: string, key: string) => (value) =>
    `await ${document}.update({ flags: { "tempo-fencing": { ${key}: ${JSON.stringify(value)} } } });`;
  const setting = (key: string) => (value) =>
    `await game.settings.set("tempo-fencing", "${key}", ${JSON.stringify(value ?? null)});`;
  const places = [
    [flag(`game.combats.get("${sound.second}")`, "ledger"), sound.ledger],
    [flag(`game.messages.get("${sound.message}")`, "card"), sound.card],
    [flag(`game.messages.get("${sound.message}")`, "challenge"), sound.card],
    [setting("tournament"), JSON.stringify(tournament)],
    [setting("tables"), { tempo: { lightBatons: true }, saved: { format: 2 } }],
    [setting("timer"), 0],
    [setting("ruleset"), "tempo"],
    [flag("game.user", "rollPreferences"), { rollVisibility: "public", manualDice: [] }],
  ] as const;
  const asked = bar(player).and(player.locator(`[data-combat="${healthy}"]`));
  const random = seeded(7);
  for (let trial = 0; trial < 24; trial++) {
    const [write, whole] = places[trial % places.length];
    const isJson = typeof whole === "string" && whole.startsWith("{");
    await run(gm, write((isJson ? damagedJson(whole, random) : damaged(whole, random)).value ?? null));
    await expectText(asked).toContain("Thrust");
    await expectText(board(gm)).toContain("Fortinbras");
  }

  // The worst of each kind, met on loading.
  const worst = [sound.ledger.slice(0, 50), "{", "[", '{"format":2', { tempo: { lightBatons: "yes" } }, 0, "tempo"];
  await run(gm, worst.map((value, index) => places[index][0](value)).join("\n"));
  await Promise.all([gm, player].map(reload));
  await expectText(dialog(gm)).toMatch(/A combat \(.*Fortinbras/);
  await expectText(dialog(gm)).toContain('rule option "lightBatons"');
  await expectText(dialog(gm)).toContain("A chat card");
  await expectText(dialog(gm)).toContain("The tournament");
  await expectText(cards(player).or(player.locator("#sidebar .tempo-notice"))).toContain("This card cannot be read");
  expect(await dialog(player).count()).toBe(0);
  expect(await axeViolations(gm, "#tempo-damage")).toEqual([]);
  await openTab(gm, "combat");
  await press(dialog(gm), "Keep for now");
  await pick(player, "hold");
  await expectText(row(gm, "Fortinbras")).toContain("Held");
  const left = `return [game.combats.get("${sound.second}")?.flags["tempo-fencing"].ledger, game.messages.get("${sound.message}")?.flags["tempo-fencing"].card, game.settings.get("tempo-fencing", "tournament"), game.settings.get("tempo-fencing", "tables").tempo]`;
  expect(await run(gm, left)).toEqual([worst[0], "{", worst[3], { lightBatons: "yes" }]);
  await expectIdle(table);

  await press(board(gm), "Review it");
  for (const name of ["A combat", "A chat card", "The tournament", "lightBatons"]) {
    const item = dialog(gm).locator("li", { hasText: name });
    await press(item, "Delete");
    await item.waitFor({ state: "detached" });
  }
  await expect.poll(() => run(gm, left)).toEqual([undefined, undefined, "", {}]);
  await expectText(board(gm)).not.toContain("damaged");

  // A row that cannot be drawn leaves the tab's tools, and the tab recovers.
  table.expectError(/No picture/);
  await run(
    gm,
    `Object.defineProperty(fighter("Fortinbras"), "img", { configurable: true, get() { throw new Error("No picture"); } }); await ui.combat.render();`,
  );
  await expectText(board(gm)).toContain("This could not be shown: No picture");
  expect(await board(gm).locator("[data-tool=end]").count()).toBe(1);
  await run(gm, `Object.defineProperty(fighter("Fortinbras"), "img", { value: "" }); await ui.combat.render();`);
  await expectText(row(gm, "Fortinbras")).toContain("Held");
});

test("an actor behind several fighters, a pasted token, a disguise and a deleted token", async () => {
  const table = await openTable({ generation: 14, world: "empty" });
  const gm = await table.seat("gm");
  await setUpFight(gm, [
    { from: "fortinbras", team: "players" },
    { from: "gildenstern" },
    { from: "ruffian", name: "Ruffian", count: 1 },
  ]);
  const [fortinbras, gildenstern] = ["Fortinbras", "Gildenstern"].map((name) => `game.actors.getName("${name}")`);

  await run(
    gm,
    `await fighter("Fortinbras").token.update({ name: "Masked man" }); await game.system.api.use(${fortinbras}, "thrust");`,
  );
  await expectText(gm.locator("#sidebar .chat-message").last()).toContain("Masked man");
  await expectText(lastCard(gm)).not.toContain("Fortinbras");

  // Gildenstern gets a second token, and everyone is in two combats.
  await run(
    gm,
    `const { token } = fighter("Gildenstern");
    const [twin] = await token.parent.createEmbeddedDocuments("Token", [{ ...token.toObject(), name: "Twin", y: 500 }]);
    await game.combats.contents[0].createEmbeddedDocuments("Combatant", [{ tokenId: twin.id, sceneId: twin.parent.id, actorId: twin.actorId }]);`,
  );
  table.dice(5, 3);
  await begin(gm);
  await run(gm, SECOND_COMBAT);
  await pickForRow(gm, "Twin", "Yield");
  await statusesOf(gm, gildenstern).toEqual(["tempo-fencing-surrendered"]);
  await expectText(row(gm, "Twin")).toContain("Yielded");
  await expectText(row(gm, "Gildenstern")).not.toContain("Yielded");
  await expectIdle(table);
  expect(table.writes.filter(({ type }) => type === "ActiveEffect")).toHaveLength(1);
  await pickForRow(gm, "Twin", "Return to the fight");
  await statusesOf(gm, gildenstern).toEqual([]);

  // A module that deletes each status is not fought for ever.
  await run(gm, `window.veto = Hooks.on("createActiveEffect", (effect) => void effect.delete());`);
  await pickForRow(gm, "Twin", "Yield");
  await expectText(notices(gm)).toContain("keeps changing Gildenstern's statuses");
  await expectIdle(table);
  await run(gm, `Hooks.off("createActiveEffect", window.veto); await game.combats.contents[1].delete();`);
  await pickForRow(gm, "Twin", "Return to the fight");
  await gm.keyboard.press("Escape");

  await run(gm, `await fighter("Ruffian 1").actor.update({ "system.tempo.hp.value": 0 });`);
  await statusesOf(gm, `fighter("Ruffian 1").actor`).toEqual(["tempo-fencing-down"]);
  await run(
    gm,
    `const { token } = fighter("Ruffian 1");
    [window.pasted] = await token.parent.createEmbeddedDocuments("Token", [{ ...token.toObject(), x: 900 }]);`,
  );
  await statusesOf(gm, "pasted.actor").toEqual([]);
  await statusesOf(gm, `fighter("Ruffian 1").actor`).toEqual(["tempo-fencing-down"]);

  const whole = await poolOf(gm, "Gildenstern");
  table.dice(2, 20, 3, 3, 3, 3);
  await run(gm, `await game.system.api.attack(${fortinbras}, "thrust", { target: fighter("Gildenstern") });`);
  await expectPool(gm, "Gildenstern").toBeLessThan(whole);
  await run(
    gm,
    `for (const actor of [${fortinbras}, ${gildenstern}]) await actor.toggleStatusEffect("dead", { active: true });
    for (const name of ["Twin", "Gildenstern"]) await fighter(name).token.delete();`,
  );
  await expectText(board(gm)).not.toContain("Gildenstern");
  await useTool(gm, "End the fight");
  await press(gm.locator("#tempo-end"), "End, and restore everyone");
  await expectPool(gm, "Gildenstern").toBe(whole);
  for (const actor of [fortinbras, gildenstern]) await statusesOf(gm, actor).toEqual([]);
});

test("fencers from another ruleset are fitted out, and a sealed choice lost with its browser is asked again", async () => {
  const table = await openTable({ generation: 14 });
  const [gm, a, b] = [
    await table.seat("gm", { viewport: { width: 1366, height: 650 } }),
    await table.seat("player1"),
    await table.seat("player2"),
  ];
  await openTab(gm, "combat");
  await expectText(board(gm)).toContain("Fortinbras");
  await expectText(board(gm)).not.toContain("Fit them out");
  const inTempo = `const actor = game.actors.getName("Fortinbras"); return [actor.toObject().system.tempo, actor.items.filter((item) => item.system.ruleset === "tempo").length]`;
  const before = await run(gm, inTempo);
  await run(gm, `await game.settings.set("tempo-fencing", "ruleset", "energy");`);
  await openTab(gm, "actors");
  await gm.getByRole("button", { name: "Roster" }).click();
  await gm.locator("#tempo-roster").getByRole("button", { name: "Export" }).click();
  await expectText(gm.locator("#tempo-roster-export")).toMatch(/Left out.*Fortinbras/);
  expect(await gm.locator("#tempo-roster-export [type=submit]").isDisabled()).toBe(true);
  await run(
    gm,
    `for (const id of ["tempo-roster-export", "tempo-roster"]) await foundry.applications.instances.get(id)?.close();`,
  );
  await openTab(gm, "combat");
  await expectText(board(gm)).toMatch(/No Energy statistics or arms yet: .*Fortinbras/);
  await press(board(gm), "Fit them out");
  await expectText(notices(gm)).toContain("Fitted out");
  await expectText(board(gm)).not.toContain("Fit them out");
  expect(await run(gm, inTempo)).toEqual(before);
  const held = `return game.actors.getName("Fortinbras").items.filter(({ system }) => system.ruleset === "energy" && system.carry === "main").map(({ name }) => name)`;
  expect(await run(gm, held)).toEqual(["Longsword"]);

  await begin(gm);
  await committed(gm, () => pick(a, "defensive"));
  await a.close();
  const elsewhere = await table.seat("player1");
  await elsewhere.evaluate(`localStorage.setItem("tempo-fencing.letters." + game.user.id, "{")`);
  await expectText(bar(elsewhere)).toContain("Locked in from another browser");
  const heard = table.sentTo("player1").length;
  await pick(b, "neutral");
  await expectText(board(b)).toMatch(/Waiting for .*Fortinbras/);
  await expectText(bar(elsewhere)).toContain("Nobody sees it until all have chosen");
  await expectText(board(b)).toContain("Waiting for Fortinbras.");
  expect(JSON.stringify(table.sentTo("player1").slice(heard))).not.toContain("neutral");
  await pick(elsewhere, "defensive");
  await expectRound(b, 2);
});
