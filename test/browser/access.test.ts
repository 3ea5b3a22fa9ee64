import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { openTab, openTable, token } from "./harness/index.ts";
import { bar, begin, expectOrder, expectRound, expectText, lastCard, openFencer, option } from "./support.ts";

const news = (page: Page) => page.locator("#tempo-news[aria-live=polite]");
const focused = (page: Page) => page.evaluate(() => (document.activeElement as HTMLElement).dataset.option);

/** From now on, notes each element that is set moving by a script. */
function watchMotion(page: Page): Promise<unknown> {
  return page.evaluate(`{
    const { animate } = Element.prototype;
    globalThis.moved = 0;
    Element.prototype.animate = function (...frames) {
      if (this.closest(".tempo")) moved++;
      return animate.apply(this, frames);
    };
  }`);
}

test("an exchange is played by keyboard, is announced, and holds still for those who ask", async () => {
  const table = await openTable({ generation: 13 });
  const [gm, fortinbras, gildenstern] = [
    await table.seat("gm"),
    await table.seat("player1"),
    await table.seat("player2"),
  ];
  await fortinbras.emulateMedia({ reducedMotion: "reduce" });
  table.dice(3, 5, 3, 12);
  await begin(gm);
  for (const seat of [fortinbras, gildenstern]) {
    await openTab(seat, "combat");
    await expectOrder(seat).toEqual(["Gildenstern", "Fortinbras"]);
    await watchMotion(seat);
  }
  await expectText(news(gildenstern)).toContain("Gildenstern, your phase");
  await expectText(news(fortinbras)).toBe("Gildenstern goes first.");

  await gildenstern.keyboard.press("b");
  for (let stops = 0; (await focused(gildenstern)) !== "thrust"; stops++) {
    expect(stops).toBeLessThan(8);
    await gildenstern.keyboard.press("Tab");
  }
  await gildenstern.keyboard.press("Space");
  await expectText(news(fortinbras)).toMatch(/Gildenstern.* Fortinbras.* Rolled 3, needs 13 or less.* Fortinbras, /);
  await fortinbras.keyboard.press((await option(bar(fortinbras), "double-blade-parry").getAttribute("data-key"))!);
  await expectRound(gm, 2);
  for (const seat of [gm, fortinbras, gildenstern]) {
    await expectText(news(seat)).toContain("Fortinbras parries. Fortinbras gains tempo.");
    await expectOrder(seat).toEqual(["Fortinbras", "Gildenstern"]);
  }
  expect(await gm.evaluate("game.paused")).toBe(false);

  expect(await gildenstern.evaluate("moved")).toBeGreaterThan(0);
  expect(await fortinbras.evaluate("moved")).toBe(0);
  const fade = (page: Page) =>
    page.locator(".tempo-result").evaluate((line) => getComputedStyle(line).animationDuration);
  expect([await fade(gildenstern), await fade(fortinbras)]).toEqual(["0.6s, 0s", "0s, 0s"]);
});

test("moves link to their rules, the bar keeps out of the way, and our styles reach nothing else", async () => {
  const table = await openTable({ generation: 14 });
  const [gm, player] = [await table.seat("gm"), await table.seat("player2")];
  table.dice(3, 5, 3);
  await begin(gm);
  const box = async (locator) => (await locator.boundingBox())!;
  const figure = await box(token(player, "Gildenstern"));
  expect((await box(bar(player))).y).toBeGreaterThan(figure.y + figure.height);

  const opens = async (page: Page, link, title: string) => {
    await link.click();
    const heading = page.locator(".application:not(.tempo)").getByRole("heading", { name: title, exact: true });
    await heading.waitFor();
    await page.evaluate(
      `Promise.all([...foundry.applications.instances.values()].map((app) => app.document?.pages && app.close()))`,
    );
  };
  await option(bar(player), "hold").hover();
  await opens(player, bar(player).getByRole("link", { name: "Read the rule for Hold" }), "Initiative and the round");
  const sheet = await openFencer(player, "Gildenstern");
  await sheet.locator("input.name").focus();
  await opens(player, sheet.locator('.tempo-move [data-move="void"]'), "Defences and guards");
  await option(sheet, "thrust").click();
  await openTab(gm, "chat");
  await opens(gm, lastCard(gm).locator(".tempo-roll a"), "Attacks and damage");

  const { rules, loose, changed } = await player.evaluate(() => {
    const ours = [...document.styleSheets].filter(({ href, cssRules }) =>
      [href, ...[...cssRules].map((rule: any) => rule.href)].some((address) =>
        address?.includes("systems/tempo-fencing"),
      ),
    );
    const topmost = (list): CSSStyleRule[] =>
      [...list].flatMap((rule) =>
        rule.selectorText ? [rule] : topmost(rule.styleSheet?.cssRules ?? rule.cssRules ?? []),
      );
    const selectors = ours.flatMap(({ cssRules }) => topmost(cssRules)).map(({ selectorText }) => selectorText);
    const alternatives = selectors.flatMap((selector) => selector.split(/,(?![^(]*\))/));
    const others = [...document.querySelectorAll("body, body *")].filter((one) => !one.closest("[class*=tempo]"));
    const PAINT = ["color", "background", "font", "padding", "border", "display", "color-scheme"];
    const looks = () => others.map((one) => PAINT.map((name) => getComputedStyle(one).getPropertyValue(name)).join());
    const before = looks();
    for (const sheet of ours) sheet.disabled = true;
    const after = looks();
    return {
      rules: selectors.length,
      loose: alternatives.filter((selector) => !/[.#]tempo/.test(selector)),
      changed: others
        .filter((_, index) => before[index] !== after[index])
        .map(({ outerHTML }) => outerHTML.slice(0, 80)),
    };
  });
  expect(rules).toBeGreaterThan(50);
  expect([loose, changed]).toEqual([[], []]);
});
