import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "playwright-core";
import { openTab } from "../../test/browser/harness/pages.ts";
import { type FighterSetup, setUpFight } from "../../test/browser/harness/fight-setup.ts";
import { Table, type TableOptions } from "../../test/browser/harness/table.ts";

export const BOARD = "#sidebar .tempo-board";
export const FIRST_OPTION = "#tempo-prompt-bar [data-action=choose]";
const PATIENCE = 300_000;

export async function atTable<T>(
  world: TableOptions["world"],
  use: (table: Table) => Promise<T>,
  players = 2,
): Promise<T> {
  const table = await Table.open({ generation: 14, world, players, root: process.cwd() });
  try {
    return await use(table);
  } finally {
    await table.close();
  }
}

export interface Seats {
  readonly table: Table;
  readonly gm: Page;
  readonly players: readonly [Page, Page];
}

/** The GM looks at the tracker, and two players at the chat. */
export async function sitDown(table: Table, gm?: Page): Promise<Seats> {
  gm ??= await table.seat("gm");
  const players = [await table.seat("player1"), await table.seat("player2")] as const;
  await openTab(gm, "combat");
  for (const player of players) await openTab(player, "chat");
  return { table, gm, players };
}

/** Stages a fight and begins it. `dice` are the teams' initiative rolls. */
export async function beginFight(
  table: Table,
  roles: FighterSetup[],
  ruleset = "tempo",
  dice = [10, 1],
  grid = false,
): Promise<Seats> {
  const gm = await table.seat("gm");
  await setUpFight(gm, roles, { ruleset, grid });
  const seats = await sitDown(table, gm);
  table.dice(...dice);
  await gm.locator(`${BOARD} [data-action=begin]`).click();
  await until(gm, `document.querySelector("${BOARD} [data-action=undo]")`);
  await quiet(seats);
  return seats;
}

/** Waits until nothing is being written and every seat is idle, as it is when a person clicks. */
export async function quiet({ table, gm, players }: Seats): Promise<void> {
  for (let writes = -1; writes !== table.writes.length;) {
    writes = table.writes.length;
    await sleep(60);
    await Promise.all(
      [gm, ...players].map((page) =>
        page.evaluate("new Promise((idle) => requestIdleCallback(() => idle(), { timeout: 500 }))"),
      ),
    );
  }
}

/** A promise, in a page, of the time at which a change to the page makes `condition` true. */
function watching(condition: string): string {
  return `new Promise((resolve, reject) => {
    const look = () => { if (${condition}) { observer.disconnect(); resolve(Date.now()); } };
    const observer = new MutationObserver(look);
    observer.observe(document.body, { subtree: true, childList: true, characterData: true, attributes: true });
    setTimeout(reject, ${PATIENCE}, new Error("Never saw: " + ${JSON.stringify(condition)}));
    look();
  })`;
}

export function until(page: Page, condition: string): Promise<number> {
  return page.evaluate<number>(watching(condition));
}

/** Milliseconds from a click arriving at one seat until `condition` holds at another, by the pages' own clocks. */
export async function timeClick(from: Page, selector: string, at: Page, condition: string): Promise<number> {
  if (await at.evaluate(`Boolean(${condition})`)) throw new Error(`This holds before the click: ${condition}`);
  await at.evaluate(`void (globalThis.seen = ${watching(condition)})`);
  await from.evaluate(
    `addEventListener("click", () => (globalThis.clicked = Date.now()), { capture: true, once: true })`,
  );
  await from.locator(selector).first().click();
  return (await at.evaluate<number>("seen")) - (await from.evaluate<number>("clicked"));
}

/** Milliseconds from running `action` in a page until the first frame after `condition` holds. */
export function timeAction(page: Page, action: string, condition: string): Promise<number> {
  return page.evaluate<number>(`(async () => {
    const began = Date.now();
    ${action};
    await ${watching(condition)};
    await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
    return Date.now() - began;
  })()`);
}

/** Each player takes the first option of every prompt, until this round begins or the fight ends. Gives their clicks. */
export async function playUntil(seats: Seats, round: number): Promise<number> {
  const { gm, players } = seats;
  const autoplay = `{
    const answered = (globalThis.answered = new Set());
    const click = () => {
      const button = document.querySelector("${FIRST_OPTION}");
      const moment = button?.closest("[data-moment]").dataset.moment;
      if (!button || answered.has(moment) || game.combats.contents[0].round >= ${round}) return;
      answered.add(moment);
      button.click();
    };
    globalThis.player = new MutationObserver(click);
    player.observe(document.querySelector("#tempo-prompt-bar"), { subtree: true, childList: true, attributes: true });
    click();
  }`;
  for (const player of players) await player.evaluate(autoplay);
  await until(gm, `game.combats.contents[0].round >= ${round} || document.querySelector("${BOARD} [data-action=end]")`);
  await quiet(seats);
  const clicks = await Promise.all(players.map((page) => page.evaluate<number>("player.disconnect(), answered.size")));
  return clicks[0]! + clicks[1]!;
}

export function cardsIn(writes: Table["writes"]): number {
  return writes.flatMap((write) => (write.type === "ChatMessage" && write.action === "create" ? write.data : []))
    .length;
}
