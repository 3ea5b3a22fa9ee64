import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { committed } from "./duel.ts";
import { reload } from "./harness/index.ts";
import { withSharedTable } from "./shared-table.ts";
import {
  bar,
  begin,
  cards,
  expectRound,
  expectText,
  lastCard,
  openFencer,
  option,
  row,
  setUpFight,
} from "./support.ts";

const SECRETS = [
  {
    ruleset: "vigor",
    cast: ["maud", "osric"],
    subOption: ["movement", "hold-ground"],
    choice: "feint",
    reply: "parry",
    shown: "Chooser takes the Feint stance against Foe.",
  },
  {
    ruleset: "energy",
    cast: ["armand", "violaine"],
    subOption: ["bid", "2"],
    choice: "defensive",
    reply: "neutral",
    shown: /Chooser is defensive against Foe.*2 Energy/,
  },
] as const;

/** All that a seat shows, less what changes with the focus or as the odds come in. */
function screenOf(page: Page): Promise<string> {
  return page.evaluate(() => {
    const parts = [...document.querySelectorAll(".tempo-board, .tempo-card, .tempo-bar, .tempo-page")];
    const selected = parts.flatMap((part) => [...part.querySelectorAll("select")].map(({ value }) => value));
    const copies = parts.map((part) => part.cloneNode(true) as HTMLElement);
    for (const copy of copies) for (const odds of copy.querySelectorAll(".tempo-odds")) odds.remove();
    return [selected.join(), ...copies.map(({ innerHTML }) => innerHTML)].join("\n");
  });
}

withSharedTable((shared) => {
  test.each(SECRETS)("a $ruleset choice reaches nobody until all have chosen, and survives reloads", async (secret) => {
    const { ruleset, cast, choice, reply } = secret;
    const [subOption, setting] = secret.subOption;
    const { table } = shared;
    const [gm, chooser, foe] = await shared.seats("gm", "player1", "player2");
    await setUpFight(
      gm,
      [
        { from: cast[0], name: "Chooser", owner: "player1" },
        { from: cast[1], name: "Foe", owner: "player2", team: "foes" },
      ],
      { ruleset },
    );
    await begin(gm);
    await openFencer(gm, "Chooser");
    await expectText(row(foe, "Chooser").locator(".state")).toBe("Choosing");
    const heard = { gm: table.sentTo("gm").length, player2: table.sentTo("player2").length };
    const world = JSON.stringify(table.save());

    await committed(gm, () => option(bar(chooser), reply).click());
    for (const seat of [gm, foe]) await expectText(row(seat, "Chooser").locator(".state")).toBe("Ready");
    await expect.poll(() => gm.locator(".tempo-fencer .tempo-question").count()).toBe(0);
    const screens = [await screenOf(gm), await screenOf(foe)];

    // A change of mind, and then of the select beside it, shows nowhere else.
    await committed(gm, () => option(bar(chooser), choice).click());
    await option(bar(chooser), choice).and(chooser.locator("[aria-pressed=true]")).waitFor();
    await committed(gm, () => bar(chooser).locator(`[data-sub-option=${subOption}]`).selectOption(setting));
    expect([await screenOf(gm), await screenOf(foe)]).toEqual(screens);

    const telltale = new RegExp(`${choice}|${subOption}|hold-ground|option|answer|salt`, "g");
    for (const seat of ["gm", "player2"] as const) {
      // A reply holds only dice or a compendium, which names every move and may still be on its way.
      const notices = table.sentTo(seat).slice(heard[seat]);
      const traffic = JSON.stringify(notices.filter(({ kind }) => kind !== "reply")).replaceAll('"options"', "");
      expect(traffic).toContain("seals");
      expect(traffic.match(telltale)).toBeNull();
    }
    expect(JSON.stringify(table.save()).match(telltale)).toEqual(world.match(telltale));
    expect(await cards(foe).count()).toBe(0);

    await reload(chooser);
    await option(bar(chooser), choice).and(chooser.locator("[aria-pressed=true]")).waitFor();
    expect(await bar(chooser).locator(`[data-sub-option=${subOption}]`).inputValue()).toBe(setting);
    await reload(gm);
    await expectText(row(gm, "Chooser").locator(".state")).toBe("Ready");

    await option(bar(foe), reply).click();
    await expectRound(foe, 2);
    await expectText(lastCard(foe)).toMatch(secret.shown);
    expect(JSON.stringify(table.sentTo("player2").slice(heard.player2))).toContain(choice);
    expect(await cards(foe).count()).toBe(1);
  });

  test("the target of a secret choice is not marked on the map, and the GM who shares a browser is not shown it", async () => {
    const [gm, player] = await shared.seats("gm", "player1", "player2");
    await setUpFight(
      gm,
      [
        { from: "maud", name: "Maud", owner: "player1" },
        { from: "osric", name: "Osric", owner: "player2", team: "foes" },
        { from: "wolf", name: "Wolf" },
      ],
      { ruleset: "vigor" },
    );
    await begin(gm);
    await bar(player).locator("[data-aim]").selectOption({ label: "Wolf" });
    await committed(gm, () => option(bar(player), "feint").click());
    await bar(player).locator("[aria-pressed=true].tempo-option").waitFor();
    expect(await player.evaluate("game.user.targets.size")).toBe(0);

    const kept = await player.evaluate(() => Object.entries(localStorage).filter(([key]) => key.includes("letters")));
    expect(kept).toHaveLength(1);
    await gm.evaluate(([[key, letters]]) => localStorage.setItem(key, letters), kept);
    const sheet = await openFencer(gm, "Maud");
    await expectText(sheet.locator(".now")).toContain("Waiting for Osric");
    expect(await sheet.locator(".tempo-option[aria-pressed]").count()).toBe(0);
  });
});
