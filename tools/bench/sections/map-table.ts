import { openTab } from "../../../test/browser/harness/pages.ts";
import { newWorld } from "../../table/server/worlds.ts";
import { costOfHit, DUELLISTS } from "../exchange.ts";
import { type Results, shown } from "../report.ts";
import { atTable, BOARD, timeClick, until } from "../seats.ts";

const WINDOW = "#tempo-balance";

/** Milliseconds from the click until the first figures, and until the last. */
function timeBalanceCheck(): Promise<[first: number, last: number]> {
  return atTable(newWorld(2), async (table) => {
    const gm = await table.seat("gm");
    await openTab(gm, "chat");
    await gm.getByRole("button", { name: "Start the brawl" }).click();
    await until(gm, `game.combats.contents[0]?.round === 1`);
    await openTab(gm, "combat");
    const hasFigures = `/\\d%/.test(document.querySelector("${WINDOW} [data-team] strong")?.textContent)`;
    await gm.locator(`${BOARD} .tempo-tools [data-action=menu]`).click();
    const first = await timeClick(gm, "#context-menu .context-item:has(.fa-scale-balanced)", gm, hasFigures);
    const ended = await until(gm, `document.querySelector("${WINDOW} .status[aria-busy=false]")`);
    return [first, ended - (await gm.evaluate<number>("clicked"))];
  });
}

/** The map's figures that need a browser. */
export default async function (): Promise<Results> {
  const [attacker, defender] = DUELLISTS;
  const step = await costOfHit([attacker!, { ...defender!, at: [5, 1] }], true);
  const [first, last] = await timeBalanceCheck();
  return {
    figures: { mapTable: { step, balanceCheck: { first, last } } },
    rows: [
      [
        "A step and a hit between players: clicks, writes, cards",
        `${step.clicks}, ${step.writes}, ${step.cards}`,
        "2, 6, 1",
      ],
      [
        "The sample brawl's balance check: first figures; last",
        `${shown(first, "ms")}; ${shown(last / 1000, "s")}`,
        "1 s; 10 s",
      ],
    ],
  };
}
