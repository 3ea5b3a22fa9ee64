import type { Page } from "playwright-core";
import { expect } from "vitest";
import { parseLedger } from "../../src/referee/stored-ledger.ts";

export { type FighterSetup, setUpFight } from "./harness/fight-setup.ts";

export const bar = (page: Page) => page.locator("#tempo-prompt-bar .tempo-bar");
export const bench = (page: Page) => page.locator("#tempo-bench");
export const press = (place, name: string) => place.getByRole("button", { name, exact: true }).click();
export const board = (page: Page) => page.locator("#sidebar .tempo-board");
export const cards = (page: Page) => page.locator("#sidebar .tempo-card");
export const sheet = (page: Page) => page.locator(".tempo-fencer");
export const option = (place, id: string) => place.locator(`[data-option="${id}"]`);
export const row = (page: Page, name: string) =>
  board(page).locator(".tempo-fighter", { has: page.locator(".name").and(page.getByText(name, { exact: true })) });

/** Text with its white space folded, whether or not its tab is in front. */
export async function textOf(locator): Promise<string> {
  return (await locator.allTextContents()).join(" ").replace(/\s+/g, " ").trim();
}

export async function orderOn(page: Page): Promise<string[]> {
  return (await board(page).locator(".tempo-fighter .name").allTextContents()).map((name) => name.trim());
}

export function expectText(locator) {
  return expect.poll(() => textOf(locator));
}

export function expectFocusIn(page: Page, selector: string): Promise<void> {
  const isInside = () => page.evaluate((selector) => document.activeElement!.closest(selector) !== null, selector);
  return expect.poll(isInside, { message: `The focus is in ${selector}` }).toBe(true);
}

/** A pool of the fighter with this name, as this seat's documents have it. */
export function poolOf(page: Page, name: string, pool = "tempo.hp"): Promise<number> {
  return page.evaluate(
    ([name, pool]) => {
      const { game, foundry } = globalThis as any;
      const combatant = game.combats.contents
        .flatMap((combat) => combat.combatants.contents)
        .find((one) => one.name === name);
      return foundry.utils.getProperty((combatant?.actor ?? game.actors.getName(name)).system, pool).value;
    },
    [name, pool],
  );
}

export async function ledgerOn(page: Page): Promise<any> {
  const { ledger, parts } = await page.evaluate<any>(`game.combats.contents.at(-1).flags["tempo-fencing"]`);
  return parseLedger(ledger, parts);
}

export async function openFencer(page: Page, name: string) {
  await page.evaluate(`void game.actors.getName(${JSON.stringify(name)}).sheet.render({ force: true })`);
  await sheet(page).locator(".tempo-sheet-head").last().waitFor();
  return sheet(page).last();
}

/** Clicks the tracker's one button, and waits for round 1. */
export async function begin(gm: Page): Promise<void> {
  await gm.locator("#sidebar-tabs [data-tab=combat]").click();
  await board(gm).getByRole("button", { name: "Roll the teams" }).click();
  await expectText(board(gm).locator("h2")).toBe("Round 1");
}

export const notices = (page: Page) => page.locator("#notifications");
export const lastCard = (page: Page) => cards(page).last();

export function expectRound(page: Page, round: number): Promise<void> {
  return expectText(board(page).locator("h2")).toBe(`Round ${round}`);
}

export function expectPool(page: Page, name: string, pool?: string) {
  return expect.poll(() => poolOf(page, name, pool));
}

export function expectOrder(page: Page) {
  return expect.poll(() => orderOn(page));
}

/** Clicks an option on the prompt bar, unfolding "More" if it is there. */
export async function pick(page: Page, id: string): Promise<void> {
  const button = option(bar(page), id);
  await button.waitFor({ state: "attached" });
  // A button that does not fit goes under "More" in the frame after it is drawn.
  await page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))");
  if (!(await button.isVisible())) await bar(page).locator(".tempo-more summary").click();
  await button.click();
}

/** Uses a tool of the tracker by its label, from its own button or from the menu. */
export async function useTool(page: Page, name: string): Promise<void> {
  if (!(await board(page).isVisible())) await page.locator("#sidebar-tabs [data-tab=combat]").click();
  const tools = board(page).locator(".tempo-tools");
  const entry = page.locator("#context-menu").getByText(name, { exact: true });
  const found = async () => {
    const button = tools.getByRole("button", { name, exact: true });
    if (await button.count()) return (await button.click(), true);
    if (await tools.locator("[data-action=menu]").count()) await tools.locator("[data-action=menu]").click();
    return (await entry.count()) > 0 && (await entry.click(), true);
  };
  await expect.poll(found, { message: `The tracker offers "${name}"` }).toBe(true);
}

/** Picks an entry of a tracker row's menu. */
export async function pickForRow(page: Page, name: string, entry: string): Promise<void> {
  await page.locator("#sidebar-tabs [data-tab=combat]").click();
  await row(page, name).locator("[data-action=menu]").click();
  await page.locator("#context-menu").getByText(entry).click();
}

/** Opens the window behind a tracker row's options button. */
export async function openOptions(page: Page, name: string) {
  await pickForRow(page, name, "Orders and options");
  const window = page.locator("#tempo-fighter");
  await expectText(window.locator(".window-content h2").first()).toContain(name.replace(/ ×\d+$/, ""));
  return window;
}

/** Runs a script at a seat, with `fighter(name)` for a combatant. */
export function run<T = any>(page: Page, script: string): Promise<T> {
  const fighter = `(name) => game.combats.contents.flatMap((combat) => combat.combatants.contents).find((one) => one.name === name)`;
  return page.evaluate(`(async (fighter) => { ${script} })(${fighter})`);
}

/** Sends the referee a request as this seat, and gives the key of its refusal. */
export function ask(page: Page, combat: string, body: object): Promise<string | undefined> {
  return page.evaluate(
    ([combat, body]) =>
      new Promise<string | undefined>((resolve) => {
        const { game, foundry } = globalThis as any;
        const id = foundry.utils.randomID();
        game.socket.on("system.tempo-fencing", (reply) => {
          if (reply.type === "reply" && reply.id === id) resolve(reply.refusal?.key);
        });
        game.socket.emit("system.tempo-fencing", { type: "request", id, combat, attempt: 1, body });
      }),
    [combat, body] as const,
  );
}

/** Turns a fencer's sheet to a tab. An NPC's small sheet is opened out first. */
export async function turnTo(fencer, tab: string): Promise<void> {
  if (await fencer.locator(".tempo-page.small").count()) await fencer.locator("[data-action=toggleSize]").click();
  await fencer.locator(`.tempo-tabs [data-tab=${tab}]`).click();
}

/** Puts an item in a place from the Gear tab, and turns back to the Fight tab. */
export async function carry(fencer, item: string, place: string): Promise<void> {
  await turnTo(fencer, "gear");
  await fencer
    .getByRole("group", { name: `Where ${item} is` })
    .locator(`[data-place=${place}]`)
    .click();
  await turnTo(fencer, "fight");
}
