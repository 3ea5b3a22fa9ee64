import { expect, test } from "vitest";
import { openTab, openTable, target, USUAL_GENERATIONS } from "./harness/index.ts";
import { bar, begin, board, cards, expectText, openFencer, option, orderOn, poolOf, row } from "./support.ts";

test.each(USUAL_GENERATIONS)("two players click through the source's worked duel on V%i", async (generation) => {
  const table = await openTable({ generation });
  const gm = await table.seat("gm");
  const fortinbras = await table.seat("player1", { theme: "light" });
  const gildenstern = await table.seat("player2");
  const seats = [gm, fortinbras, gildenstern];
  const leader = async (name: string) => {
    for (const seat of seats) await expect.poll(async () => (await orderOn(seat))[0]).toBe(name);
  };
  const round = (number: number) => expectText(board(gildenstern).locator("h2")).toBe(`Round ${number}`);

  table.dice(3, 5);
  await begin(gm);
  await leader("Gildenstern");
  await openTab(fortinbras, "chat");
  await target(fortinbras, "Gildenstern");
  await target(gildenstern, "Fortinbras");
  const hisSheet = await openFencer(gildenstern, "Gildenstern");

  // Round 1: an attack from the sheet, answered on the card.
  table.dice(7, 5);
  await option(hisSheet, "thrust").click();
  await expectText(option(cards(fortinbras).last(), "double-blade-parry")).toContain("stops 65%, tempo 30%");
  await option(cards(fortinbras).last(), "double-blade-parry").click();
  await round(2);

  // Round 2: the higher parry takes tempo, answered on the sheet.
  const theOtherSheet = await openFencer(fortinbras, "Fortinbras");
  table.dice(3, 12);
  await option(hisSheet, "thrust").click();
  await option(theOtherSheet.locator(".tempo-prompts"), "double-blade-parry").click();
  await leader("Fortinbras");
  await expectText(cards(gm).last()).toContain("Fortinbras parries. Fortinbras gains tempo.");

  // Round 3: nobody is asked about the miss, or about the guard that must meet the reply.
  table.dice(17, 11, 10);
  await option(bar(fortinbras), "cut").click();
  await expectText(row(gm, "Fortinbras")).toContain("Dagger parry 11");
  await option(hisSheet, "thrust").click();
  await round(4);
  await leader("Gildenstern");

  // Round 4: first blood.
  table.dice(14, 9, 9, 2, 3, 3, 4);
  await option(hisSheet, "thrust").click();
  await option(bar(fortinbras), "cut").click();
  await round(5);
  await leader("Fortinbras");
  for (const seat of seats) {
    await expect.poll(() => poolOf(seat, "Gildenstern")).toBe(24);
    await expectText(cards(seat).last()).toContain("Fortinbras hits Gildenstern for 12. Fortinbras gains tempo.");
    expect(await cards(seat).count()).toBe(7);
  }
  await expectText(row(fortinbras, "Gildenstern")).toContain("24/36");
  expect(table.queuedDice).toEqual([]);
});
