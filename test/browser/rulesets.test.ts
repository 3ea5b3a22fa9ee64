import { expect, test } from "vitest";
import type { Card } from "../../src/referee/card.ts";
import { unpack } from "../../src/referee/packed.ts";
import { committed, fightItOut, mainOptions, nextToClick } from "./duel.ts";
import { openTab, openTable, token } from "./harness/index.ts";
import { withSharedTable } from "./shared-table.ts";
import {
  begin,
  board,
  cards,
  expectPool,
  expectRound,
  expectText,
  lastCard,
  ledgerOn,
  notices,
  openFencer,
  option,
  pick,
  run,
  setUpFight,
  textOf,
  useTool,
} from "./support.ts";

/** With `weary` for both fencers, a duel takes only a few blows. */
const DUELS = [
  {
    ruleset: "vigor",
    one: "maud",
    two: "osric",
    weary: { vigor: { value: 2 }, wounds: { value: 3 } },
    french: "Les postures",
    english: "The stances",
  },
  {
    ruleset: "energy",
    one: "armand",
    two: "violaine",
    weary: { energy: { value: 4 }, hp: { value: 2 } },
    french: "Les postures",
    english: "postures",
  },
  {
    ruleset: "court",
    one: "sir-fenry",
    two: "lady-maren",
    weary: { sdc: { value: 4 }, hp: { value: 4 } },
    french: "Dégâts",
    english: "Damage",
  },
  { ruleset: "phrase", one: "pierre", two: "peter", weary: { hp: { value: 1 } }, french: "Dégâts", english: "Damage" },
] as const;

withSharedTable((shared) => {
  shared.seatOptions.player2 = { language: "fr", theme: "light" };

  test.each(DUELS)("an English seat and a French one fight a whole $ruleset duel", async (duel) => {
    const { ruleset } = duel;
    const [gm, ...seats] = await shared.seats("gm", "player1", "player2");
    const system = { [ruleset]: duel.weary };
    await setUpFight(
      gm,
      [
        { from: duel.one, owner: "player1", system, at: [6, 3] },
        { from: duel.two, owner: "player2", team: "foes", system, at: [7, 3] },
      ],
      { ruleset, grid: true },
    );
    // A blow at court can end the duel at once, so the first two are wide.
    if (ruleset === "court") shared.table.dice(20, 1, 1, 1);
    await begin(gm);
    const pools = async () => (await board(gm).locator(".tempo-fighter .pool").allTextContents()).sort();
    let beforeLast: string[] = [];
    const clicks = await fightItOut(gm, seats, async () => (beforeLast = await pools()));
    await expectText(board(gm).locator(".tempo-waiting")).toMatch(/win\.|Neither side/);

    // The last card is written after the end of the fight is. A long card is stored compressed.
    const storedSerials = () =>
      shared.table.save().messages.map(({ flags }) => (unpack(flags["tempo-fencing"].card) as Card).entries[0].serial);
    const { board: end, outbox } = await ledgerOn(gm);
    const due = outbox.cards.map(({ entry }) => entry.serial);
    await expect.poll(storedSerials).toEqual(expect.arrayContaining([...clicks, ...due]));
    const serials = storedSerials();
    expect(new Set(serials).size, "one card a step").toBe(serials.length);
    if (ruleset === "vigor") expect([serials.length, clicks.length]).toEqual([end.round, 2 * end.round]);
    if (ruleset !== "phrase")
      for (const serial of serials) expect(clicks.filter((one) => one === serial).length).toBeLessThanOrEqual(2);

    for (const seat of seats) await expect.poll(() => cards(seat).count()).toBe(serials.length);
    await expectText(cards(seats[0])).toContain(duel.english);
    await expectText(cards(seats[1])).toContain(duel.french);
    const [english, french] = [await textOf(cards(seats[0])), await textOf(cards(seats[1]))];
    expect(french).not.toContain(`${duel.english} are`);
    expect(english + french).not.toMatch(/[{}]|undefined|NaN|\b[a-z]+\.[a-z]+\.[a-z]/);

    await committed(gm, () => board(gm).getByRole("button", { name: "Undo" }).click());
    await board(gm).locator("[data-action=end]").waitFor({ state: "detached" });
    expect(await nextToClick(gm, seats)).toBeDefined();
    await expect.poll(pools).toEqual(beforeLast);
    await expectText(cards(seats[0])).toContain("Taken back.");
  });

  test("Energy follows the GM's chart, moves the tokens, takes a round back, and recovers", async () => {
    const { table } = shared;
    const [gm, player] = await shared.seats("gm", "player1");
    await setUpFight(
      gm,
      [
        { from: "armand", name: "Armand", owner: "player1", at: [6, 3] },
        { from: "violaine", name: "Violaine", at: [7, 3], system: { orders: "reckless" } },
      ],
      { ruleset: "energy", grid: true },
    );
    await openTab(gm, "settings");
    await gm.evaluate(`void new (game.settings.menus.get("tempo-fencing.tablesMenu").type)().render({ force: true })`);
    const loss = gm.locator('#tempo-tables [data-path="chart.1.loss"]');
    await loss.fill("2,5");
    await loss.press("Enter");
    await expectText(notices(gm)).toContain("must be a whole number");
    await loss.fill("7");
    await loss.press("Enter");
    await expect
      .poll(() => run(player, `return game.settings.get("tempo-fencing", "tables").energy?.chart[1].loss`))
      .toBe(7);
    await gm.keyboard.press("Escape");
    await begin(gm);

    // One click plays the round: the NPC's standing orders choose alongside.
    const squares = () => run(player, `return ["Armand", "Violaine"].map((name) => fighter(name).token.x / 100)`);
    table.dice(1, 20);
    await pick(player, "neutral");
    await expectRound(player, 2);
    await expectText(lastCard(player)).toContain("Armand loses 7 Energy");
    await expectPool(player, "Armand", "energy.energy").toBe(6);
    await expect.poll(squares).toEqual([4, 5]);
    expect(await cards(player).count()).toBe(1);

    await board(gm).getByRole("button", { name: "Undo" }).click();
    await expectRound(player, 1);
    await expectPool(player, "Armand", "energy.energy").toBe(13);
    await expect.poll(squares).toEqual([6, 7]);

    table.dice(1, 20);
    await pick(player, "neutral");
    await expectPool(player, "Armand", "energy.energy").toBe(6);
    await useTool(gm, "End the fight");
    await gm.getByRole("button", { name: "End, keeping wounds" }).click();
    await expectPool(player, "Armand", "energy.energy").toBe(13);

    const sheet = await openFencer(player, "Armand");
    await sheet.locator("[data-pool=energy]").fill("4");
    await player.keyboard.press("Enter");
    await expectPool(player, "Armand", "energy.energy").toBe(4);
    await expect.poll(() => option(sheet, "short-rest").getAttribute("aria-disabled")).toBeNull();
    await option(sheet, "short-rest").click();
    await expectPool(player, "Armand", "energy.energy").toBe(13);
  });

  test("in every ruleset, NPCs alone wait for the GM, and one click plays one round by their orders", async () => {
    const [gm] = await shared.seats("gm");
    for (const { ruleset, one, two } of DUELS) {
      const cast = [
        { from: one, team: "players" as const, system: { orders: "master" } },
        { from: two, system: { orders: "cautious" } },
      ];
      const combat = await setUpFight(gm, cast, { ruleset });
      await begin(gm);
      await board(gm).getByRole("button", { name: "Play the NPCs" }).click();
      await expectRound(gm, 2);
      await mainOptions(gm).first().waitFor();
      expect(await ledgerOn(gm)).toMatchObject({ autoPlay: null, board: { round: 2 } });
      await run(gm, `await game.combats.get("${combat}").delete()`);
    }
  });
});

test("a sheet and a token's bar show the world's ruleset, or their fight's, and a switch loses nothing", async () => {
  const table = await openTable({ generation: 13, world: "empty" });
  const gm = await table.seat("gm");
  const player = await table.seat("player1");
  const hurt = { vigor: { vigor: { value: 5 }, wounds: { value: 1 } } };
  const cast = [{ from: "maud", name: "Maud", owner: "player1", system: hurt }, { from: "osric" }];
  const combat = await setUpFight(gm, cast, { ruleset: "vigor" });
  const stored = () => run(gm, `return game.actors.getName("Maud").toObject()`);
  const before = await stored();
  const sheet = await openFencer(player, "Maud");
  const shows = async (ruleset: string, bar: number) => {
    await expect.poll(() => sheet.locator(".fight").getAttribute("data-ruleset")).toBe(ruleset);
    await expect.poll(() => token(player, "Maud").locator("[data-value]").getAttribute("data-value")).toBe(String(bar));
    expect(await option(sheet, "fast").count()).toBe(Number(ruleset === "vigor"));
    await sheet.locator("nav [data-tab=gear]").click();
    await expect
      .poll(() => sheet.getByRole("link", { name: "Sword", exact: true }).count())
      .toBe(Number(ruleset === "vigor"));
    await sheet.locator("nav [data-tab=fight]").click();
  };
  const full = (pool: string) => run<number>(gm, `return game.actors.getName("Maud").system.${pool}.max`);
  await shows("vigor", 5);

  await openTab(gm, "combat");
  await board(gm).getByLabel("Ruleset").selectOption("court");
  await shows("court", await full("court.hp"));
  await run(gm, `await game.settings.set("tempo-fencing", "ruleset", "energy")`);
  await shows("court", await full("court.hp"));
  await run(gm, `await game.combats.get("${combat}").delete()`);
  await shows("energy", await full("energy.energy"));
  await run(gm, `await game.settings.set("tempo-fencing", "ruleset", "vigor")`);
  await shows("vigor", 5);
  expect(await stored()).toEqual(before);

  // Vigor comes back only to the unwounded, and a wound takes a week.
  await expectText(option(sheet, "meal")).toMatch(/wound/i);
  await option(sheet, "week").click();
  await expectPool(player, "Maud", "vigor.wounds").toBe(0);
  await expectPool(player, "Maud", "vigor.vigor").toBe(13);
  const recover = async (move: string, to: number) => {
    await sheet.locator("[data-pool=vigor]").fill("2");
    await player.keyboard.press("Enter");
    await expect.poll(() => option(sheet, move).getAttribute("aria-disabled")).toBeNull();
    await option(sheet, move).click();
    await expectPool(player, "Maud", "vigor.vigor").toBe(to);
  };
  await recover("meal", 13);
  table.dice(4);
  await recover("drink", 6);
  await expectPool(player, "Maud", "vigor.doses").toBe(1);
  await sheet.getByLabel("Strained").check();
  await expectPool(player, "Maud", "vigor.strain").toBe(1);
  await option(sheet, "sleep").click();
  await expectPool(player, "Maud", "vigor.strain").toBe(0);
});
