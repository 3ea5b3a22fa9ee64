import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { committed, mainOptions, nextToClick } from "./duel.ts";
import { axeViolations, openTab, openTable, token } from "./harness/index.ts";
import {
  bar,
  begin,
  board,
  cards,
  expectFocusIn,
  expectText,
  lastCard,
  openFencer,
  option,
  pick,
  run,
  setUpFight,
  textOf,
} from "./support.ts";

// SHOTS=folder keeps a picture of each view.
const { SHOTS } = process.env;
const LAPTOP = { width: 1366, height: 650 };
const TABLET = { width: 1024, height: 768 };
const CASTS = [
  ["tempo", "isabeau", "captain-malvern", [3, 5, 3]],
  ["vigor", "maud", "dame-aldith", []],
  ["energy", "lucrezia", "armand", []],
  ["court", "lady-maren", "master-orsolo", [1, 20, 12]],
  ["phrase", "ysolde-marchetti", "maitre-aubrac", []],
] as const;

const box = async (locator) => (await locator.boundingBox())!;
const bottomOf = async (locator) => box(locator).then(({ y, height }) => y + height);

/** Holds a real finger on the screen until `meanwhile` is done. */
async function hold(page: Page, locator, meanwhile: () => Promise<unknown>) {
  const { x, y, width, height } = await box(locator);
  const screen = await page.context().newCDPSession(page);
  const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
  await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
  await meanwhile();
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

async function shoot(page: Page, name: string) {
  if (!SHOTS) return;
  await page.waitForTimeout(1200);
  await page.screenshot({ path: `${SHOTS}/${name}.png` });
}

test("in every ruleset an attack and an answer are one row, above the hotbar", async () => {
  const table = await openTable({ generation: 14, world: "empty" });
  const gm = await table.seat("gm", { viewport: LAPTOP });
  const player = await table.seat("player1", { viewport: LAPTOP, theme: "light", language: "fr" });
  for (const [ruleset, hero, foe, dice] of CASTS) {
    const roles = [
      { from: hero, owner: "player1", system: { orders: "ask" }, at: [6, 4] },
      { from: foe, system: { orders: "ask" }, at: [7, 4] },
    ];
    const combat = await setUpFight(gm, roles as any, { ruleset, grid: true });
    table.dice(...dice);
    await begin(gm);
    for (let click = 0; click < 3; click++) {
      const seat = (await nextToClick(gm, [player, gm]))!;
      // A resize draws everything again, so the size that the seat has goes first.
      const sizes = seat.viewportSize()!.width === LAPTOP.width ? [LAPTOP, TABLET] : [TABLET, LAPTOP];
      for (const viewport of sizes) {
        if (viewport !== sizes[0]) await seat.setViewportSize(viewport);
        await shoot(seat, `${ruleset}-${click}-${viewport.width}`);
        const rows = () =>
          bar(seat)
            .locator(".tempo-question > .tempo-options > *")
            .evaluateAll((buttons) => new Set(buttons.map((one) => one.getBoundingClientRect().top)).size);
        await expect.poll(rows).toBe(1);
        const row = bar(seat).locator(".tempo-question > .tempo-options");
        await expect.poll(() => row.evaluate((one) => one.scrollWidth - one.clientWidth)).toBeLessThan(8);
        await row.locator(".tempo-chance > span").first().waitFor();
        const cut = await row
          .locator(".tempo-chance > span > span")
          .evaluateAll((all) => all.filter((one) => one.scrollWidth > one.clientWidth).map((one) => one.textContent));
        expect.soft(cut, `${ruleset} ${click}`).toEqual([]);
        const { y, height } = await box(bar(seat));
        expect.soft(height, `${ruleset} ${click}`).toBeLessThanOrEqual(viewport === LAPTOP ? 120 : 160);
        expect(y + height).toBeLessThanOrEqual((await box(seat.locator("#hotbar"))).y);
      }
      await committed(gm, () => mainOptions(seat).first().click());
    }
    await run(gm, `await game.combats.get("${combat}").delete()`);
    await bar(player).waitFor({ state: "detached" });
  }

  // The map pans for a foe under the bar, and no further for a hidden one who stands lower still.
  await player.setViewportSize(LAPTOP);
  // With reduced motion it jumps, and so needs no animation.
  await player.emulateMedia({ reducedMotion: "reduce" });
  await player.evaluate("canvas.animatePan = undefined");
  const low = [
    { from: "isabeau", name: "Hero", owner: "player1", system: { orders: "ask" }, at: [6, 6] },
    { from: "captain-malvern", name: "Foe", at: [6, 7] },
    { from: "ruffian", hidden: true, at: [7, 7.9] },
  ];
  await setUpFight(gm, low as any, { grid: true });
  const [foe, root] = [token(player, "Foe"), player.locator("#tempo-prompt-bar")];
  const unpanned = await bottomOf(foe);
  table.dice(10, 1);
  await begin(gm);
  await option(bar(player), "thrust").waitFor();
  expect(unpanned).toBeGreaterThan((await box(root)).y);
  await expect.poll(async () => Math.round((await box(root)).y - (await bottomOf(foe)))).toBe(20);
  await shoot(player, "panned");

  // Once the player has dragged the map back, it stays there when the bar is drawn again.
  await player.mouse.move(100, 200);
  await player.mouse.down({ button: "right" });
  await player.mouse.move(100, 280);
  await player.mouse.up({ button: "right" });
  const dragged = await bottomOf(foe);
  expect(dragged).toBeGreaterThan((await box(root)).y);
  await player.setViewportSize({ ...LAPTOP, width: 1300 });
  await player.waitForTimeout(600);
  expect(await bottomOf(foe)).toBeCloseTo(dragged, 0);
});

test("a duel is played by touch and from the chat, with the focus never lost", async () => {
  const table = await openTable({ generation: 13 });
  const gm = await table.seat("gm", { viewport: LAPTOP });
  const a = await table.seat("player1", { viewport: TABLET });
  const b = await table.seat("player2", { viewport: TABLET, theme: "light", touch: true });
  table.dice(3, 5, 20, 4, 12);
  await begin(gm);
  for (const name of ["Fortinbras", "Gildenstern"]) {
    const { y, height } = await box(token(b, name));
    expect(y + height).toBeLessThan((await box(bar(b))).y);
  }

  // A long press shows the rest, and chooses nothing.
  const thrust = option(bar(b), "thrust");
  const shown = () => thrust.locator(".tempo-details").evaluate((strip) => getComputedStyle(strip).opacity);
  expect(await shown()).toBe("0");
  await hold(b, thrust, () => expect.poll(shown).toBe("1"));
  await shoot(b, "held");

  const modifier = bar(b).getByRole("button", { name: "Situational modifier" });
  const size = await box(modifier);
  expect(Math.min(size.width, size.height)).toBeGreaterThanOrEqual(44);
  await modifier.tap();
  await b.locator("#tempo-modifier:focus").waitFor();
  await shoot(b, "modifier");
  await b.locator("#tempo-modifier").getByRole("button", { name: "−2" }).tap();
  await expectText(thrust.locator(".terms")).toMatch(/^Rating 11: .* −2$/);
  await bar(b).locator(".tempo-more summary").tap();
  await shoot(b, "more");
  await b.keyboard.press("Escape");

  const { height } = await box(bar(b));
  await run(b, `await game.settings.set("core", "uiConfig", { colorScheme: { applications: "light" }, uiScale: 0.7 })`);
  await expect.poll(async () => (await box(bar(b))).height).toBeLessThanOrEqual(height * 0.71);
  await run(b, `await game.settings.set("core", "uiConfig", { colorScheme: { applications: "light" }, uiScale: 1.3 })`);
  // Enlarged, it gives up buttons to More and stays one row.
  await option(bar(b).locator(".tempo-more"), "double-blade-cut").waitFor({ state: "attached" });
  await shoot(b, "enlarged");
  await run(b, `await game.settings.set("core", "uiConfig", { colorScheme: { applications: "light" } })`);

  // A window lies over the bar.
  const sheet = await openFencer(b, "Gildenstern");
  const { x, y } = await box(thrust);
  await run(b, `fighter("Gildenstern").actor.sheet.setPosition({ left: 0, top: 700 })`);
  expect(await b.evaluate(`document.elementFromPoint(${x + 9}, ${y + 9}).closest(".tempo-fencer") !== null`)).toBe(
    true,
  );
  await sheet.locator('.tempo-move [data-move="void"]').click();
  await expectFocusIn(b, ".application:not(.tempo)[data-tempo-opened]");
  await b.locator(".application:not(.tempo)[data-tempo-opened] [data-action=close]").click();
  await expectFocusIn(b, ".tempo-fencer");
  // A window that Foundry itself opens from the sheet takes the focus too.
  await sheet.locator("[data-action=editImage]").click();
  await expectFocusIn(b, ".application:not(.tempo)[data-tempo-opened]");
  await b.locator(".application:not(.tempo) [data-action=close]").click();
  await expectFocusIn(b, ".tempo-fencer");
  await sheet.locator("[data-action=close]").click();

  await openTab(b, "chat");
  const before = await cards(b).count();
  await option(b.locator("#tempo-chat-prompt"), "thrust").waitFor();
  await shoot(b, "chat");
  // Text that is halfway through fading has too little contrast.
  await b.emulateMedia({ reducedMotion: "reduce" });
  expect(await axeViolations(b, ".tempo")).toEqual([]);
  await option(b.locator("#tempo-chat-prompt"), "thrust").click();
  await expect.poll(() => cards(b).count()).toBe(before + 1);
  await expectText(lastCard(b).locator(".tempo-roll").first()).toMatch(/20\D+11/);
  await expectFocusIn(b, "#sidebar");

  // An attack that gives up the guard beside it says so.
  await expectText(option(bar(a), "double-blade-thrust").locator(".cost")).toBe("Guard: Void 8");
  const [details, result] = await Promise.all(
    [option(bar(a), "thrust").locator(".tempo-details"), a.locator(".tempo-result")].map((part) =>
      part.evaluate((one) => one.getBoundingClientRect().toJSON()),
    ),
  );
  expect(details.bottom).toBeLessThanOrEqual(result.top);
  expect(details.height).toBeLessThan(35);
  await expectText(lastCard(gm).locator(".tempo-second-thoughts .hint")).toMatch(/^Takes back: .*Gildenstern/);
  await shoot(a, "cost");
  const clicked = await option(bar(a), "thrust").elementHandle();
  await pick(a, "thrust");
  await expect.poll(() => clicked!.evaluate((button) => button.isConnected)).toBe(false);
  await expectFocusIn(a, "#tempo-prompt-bar");
  await openTab(b, "chat");
  await shoot(b, "card");
  await shoot(gm, "tracker");
  expect(await textOf(board(gm).locator(".tempo-tools"))).toBe("Add fighters End the fight More");
});
