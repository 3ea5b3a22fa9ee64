import type { Page } from "playwright-core";
import { expect } from "vitest";
import { bar, board, ledgerOn } from "./support.ts";

export const mainOptions = (page: Page) =>
  bar(page).locator(".tempo-question > .tempo-options .tempo-option:not(.passive, [data-option=stunt])");

/** The seat that must click next, or undefined once the fight is over. */
export async function nextToClick(gm: Page, seats: Page[]): Promise<Page | undefined> {
  let found: Page | undefined;
  const isSettled = async () => {
    found = undefined;
    if (await board(gm).locator("[data-action=end]").count()) return true;
    const { step } = await ledgerOn(gm);
    const prompts = `.tempo-prompts[data-moment="${step.serial}.${step.replies.length}"]`;
    for (const seat of seats) {
      const open = bar(seat).locator(`${prompts} .tempo-question:not(:has([aria-pressed]))`);
      const [fighter] = await open.evaluateAll((questions) => questions.map(({ dataset }) => dataset.fighter));
      if (fighter && !step.seals[fighter]) found ??= seat;
    }
    return found !== undefined;
  };
  await expect.poll(isSettled).toBe(true);
  return found;
}

/** Does something at a seat, and waits until the referee has written it down. */
export async function committed(gm: Page, act: () => Promise<unknown>): Promise<void> {
  const { revision } = await ledgerOn(gm);
  await act();
  await expect.poll(async () => (await ledgerOn(gm)).revision).toBeGreaterThan(revision);
}

/** Clicks main buttons in rotation until the fight is over, and gives the serial of the step that each click was in. */
export async function fightItOut(gm: Page, seats: Page[], beforeStep?: () => Promise<unknown>): Promise<number[]> {
  const clicks: number[] = [];
  for (;;) {
    const seat = await nextToClick(gm, seats);
    if (!seat) return clicks;
    const buttons = (await mainOptions(seat).count())
      ? mainOptions(seat)
      : bar(seat).locator(".tempo-option:visible:not([data-option=stunt])");
    const button = buttons.nth(clicks.length % 3 === 1 ? Math.min(1, (await buttons.count()) - 1) : 0);
    clicks.push((await ledgerOn(gm)).step.serial);
    if (clicks.at(-1) !== clicks.at(-2)) await beforeStep?.();
    await committed(gm, () => button.click());
  }
}
