import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { committed, mainOptions, nextToClick } from "./duel.ts";
import { axeViolations, openTab } from "./harness/index.ts";
import { withSharedTable } from "./shared-table.ts";
import {
  bar,
  begin,
  board,
  cards,
  expectText,
  openFencer,
  openOptions,
  option,
  run,
  setUpFight,
  sheet,
  turnTo,
  useTool,
} from "./support.ts";

// SHOTS=folder keeps a picture of each view, and goes through both themes for every ruleset.
const { SHOTS } = process.env;
const HERO = "Don Íñigo Maximiliano de la Santísima Trinidad y Montoya-Villafranca the Younger";
const VILLAIN = "Wolfeschlegelsteinhausenbergerdorffwelchevoralternwarengewissenhaft";
const CASTS = [
  ["tempo", "isabeau", "captain-malvern", "ruffian"],
  ["vigor", "maud", "dame-aldith", "levy"],
  ["energy", "lucrezia", "armand", "cutpurse"],
  ["court", "lady-maren", "master-orsolo", "footpad"],
  ["phrase", "ysolde-marchetti", "maitre-aubrac", "footpad"],
] as const;

/** Whatever sticks out sideways from the panel that it is in. */
function overflows(page: Page): Promise<string[]> {
  return page.evaluate(() =>
    [
      ...document.querySelectorAll(
        ".tempo .window-content, .tempo-column, .tempo-page, .tempo-card, .tempo-board, .tempo-bar",
      ),
    ].flatMap((panel) => {
      const { right } = panel.getBoundingClientRect();
      const out = [...panel.querySelectorAll("*")].filter(
        (part) => part.checkVisibility() && part.getBoundingClientRect().right > right + 1,
      );
      if (panel.scrollWidth > panel.clientWidth + 1) out.push(panel);
      return out.map(({ outerHTML }) => outerHTML.slice(0, 120));
    }),
  );
}

const WINDOWS = ".tempo-window, .tempo-sheet";

function setTheme(page: Page, theme: string): Promise<void> {
  return run(
    page,
    `for (const one of ["dark", "light"]) document.body.classList.toggle("theme-" + one, one === "${theme}")`,
  );
}

/** Gathers what is wrong with each view that it is shown. Axe is slow, so it reads only the parts that are new in a view. */
function inspector(name: string) {
  const faults: string[] = [];
  const inspect = async (page: Page, view: string, parts = ".tempo") => {
    // Text that is halfway through fading has too little contrast.
    await page.emulateMedia({ reducedMotion: "reduce" });
    for (let look = 0; look < (SHOTS ? 2 : 1); look++) {
      const theme = (await page.locator("body.theme-light").count()) ? "light" : "dark";
      const found = [...(await axeViolations(page, parts)), ...(await overflows(page))];
      faults.push(...found.map((fault) => `${view}, ${theme}: ${fault}`));
      if (!SHOTS) return;
      await page.screenshot({ path: `${SHOTS}/${name}-${view}-${theme}.png` });
      await setTheme(page, theme === "light" ? "dark" : "light");
    }
  };
  return { inspect, faults };
}

function closeAll(page: Page): Promise<void> {
  const ours = `[...foundry.applications.instances.values()].filter(({ element }) => element.matches("${WINDOWS}"))`;
  return run(page, `for (const app of ${ours}) await app.close({ animate: false })`);
}

withSharedTable((shared) => {
  shared.seatOptions.player2 = { language: "fr" };

  test.each(CASTS)(
    "with very long names, %s fits and passes axe for the GM, an owner and an onlooker",
    async (...cast) => {
      const [ruleset, hero, villain, mook] = cast;
      const index = CASTS.findIndex(([id]) => id === ruleset);
      const seats = await shared.seats("gm", "player1", "player2");
      for (const [place, seat] of seats.entries()) await setTheme(seat, (index + place) % 2 ? "light" : "dark");
      const [gm, owner, onlooker] = seats;
      const { inspect, faults } = inspector(ruleset);
      const roles = [
        { from: hero, name: HERO, owner: "player1" },
        { from: villain, name: VILLAIN, system: { orders: "ask" } },
        { from: mook, count: 3, team: "players" as const, system: { spars: true } },
      ];
      await setUpFight(gm, roles, { ruleset });
      await begin(gm);
      for (let clicks = 0; clicks < 4; clicks++) {
        const seat = (await nextToClick(gm, [gm, owner]))!;
        const aim = bar(seat).locator("[data-aim]").first();
        if (await aim.count()) await aim.selectOption({ label: seat === gm ? HERO : VILLAIN });
        await committed(gm, () => mainOptions(seat).first().click());
      }
      await nextToClick(gm, [gm, owner]);
      await openTab(owner, "chat");
      await cards(owner).first().waitFor();
      await inspect(owner, "owner-cards");
      await (
        await openFencer(owner, HERO)
      )
        .locator("details")
        .evaluateAll((folds) => folds.forEach((fold: any) => (fold.open = true)));
      await openTab(owner, "combat");
      await inspect(owner, "owner-sheet", ".tempo-sheet, .tempo-board");
      // Each ruleset looks at one more page, since axe is slow.
      const page = ["gear", "character", "story", "effects", "character"][index];
      await turnTo(sheet(owner), page);
      await inspect(owner, `owner-${page}`, WINDOWS);

      await run(gm, `await game.actors.getName("${HERO}").update({ "ownership.default": 2 })`);
      await openFencer(onlooker, HERO);
      await openTab(onlooker, "combat");
      await inspect(onlooker, "onlooker");

      await openOptions(gm, VILLAIN);
      await inspect(gm, "gm-fighter");
      await closeAll(gm);
      await useTool(gm, "This fight's options");
      await run(
        gm,
        `const at = (app, left) => app.render({ force: true, position: { left, top: 10 } });
    await at(game.actors.getName("${HERO}").items.find(({ type }) => type === "weapon").sheet, 0);
    await at(new (game.settings.menus.get("tempo-fencing.tablesMenu").type)(), 700);`,
      );
      await inspect(gm, "gm-forms", WINDOWS);
      expect(faults).toEqual([]);
    },
  );

  test("the dialogs, and the cards that open and end a fight, fit and pass axe", async () => {
    const { table } = shared;
    const [gm, owner] = await shared.seats("gm", "player1");
    await setTheme(gm, "light");
    await setTheme(owner, "dark");
    const { inspect, faults } = inspector("dialogs");
    const window = async (page: Page, id: string, parts?: string) => {
      await page.locator(`#tempo-${id} button.primary, #tempo-${id} .tempo-option`).first().waitFor();
      await inspect(page, id, parts);
    };
    await setUpFight(gm, [
      { from: "isabeau", name: HERO, owner: "player1" },
      { from: "captain-malvern", name: VILLAIN },
      { from: "ruffian", count: 3 },
    ]);
    await openTab(gm, "combat");
    await board(gm).locator("[data-tool=add]").click();
    await window(gm, "add-fighters");
    await closeAll(gm);
    table.dice(10, 1);
    await begin(gm);

    await openTab(owner, "chat");
    await expectText(cards(owner)).toBe(
      `Round 1 Blades are drawn Initiative: Players Rolled 10 on 1d10 Initiative: Foes Rolled 1 on 1d10 ${HERO} goes first.`,
    );
    await option(bar(owner), "thrust").click({ modifiers: ["Shift"] });
    await window(owner, "target");
    await owner.locator("#tempo-target").getByRole("button", { name: "Ruffian 1" }).click();
    await window(owner, "modifier", WINDOWS);
    await owner.keyboard.press("Enter");
    await expect.poll(() => cards(owner).count()).toBe(2);

    await useTool(gm, "End the fight");
    await window(gm, "end");
    await gm.getByRole("button", { name: "End, keeping wounds" }).click();
    await run(gm, `await game.actors.getName("${VILLAIN}").update({ "ownership.default": 1 })`);
    await expect.poll(() => cards(owner).count()).toBe(3);
    await openFencer(owner, VILLAIN);
    await inspect(owner, "summary");
    expect(faults).toEqual([]);
  });
});
