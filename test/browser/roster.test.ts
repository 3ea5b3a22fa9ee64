import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { axeInBothThemes, openTab, openTable, USUAL_GENERATIONS } from "./harness/index.ts";
import { expectText, openFencer } from "./support.ts";

const roster = (page: Page) => page.locator("#tempo-roster");
const box = (page: Page) => roster(page).getByLabel("Rows to import");
const status = (page: Page) => roster(page).getByRole("status");
const preview = (page: Page) => roster(page).getByRole("region", { name: "Preview" });
const add = (page: Page) => roster(page).locator("[data-action=add]");
const actors = (page: Page) => page.evaluate<number>("game.actors.size");

async function openRoster(gm: Page) {
  await openTab(gm, "actors");
  await gm.getByRole("button", { name: "Roster" }).click();
  await box(gm).waitFor();
}

async function openFile(gm: Page, buffer: Buffer) {
  const chooser = gm.waitForEvent("filechooser");
  await roster(gm).getByRole("button", { name: "Open a file" }).click();
  await (await chooser).setFiles({ name: "roster.csv", mimeType: "text/csv", buffer });
}

async function downloadFrom(gm: Page, button): Promise<Buffer> {
  const download = gm.waitForEvent("download");
  await button.click();
  return readFileSync(await (await download).path());
}

const MARKUP = "<img src=x onerror=alert(1)> {{name}}";
const PASTED = [
  "The Cardinal's men",
  "Name\tRank\tAttack\tStr\tBAB\tHP\tWeapon\tOff hand\tStyle",
  `${MARKUP}\tboss\t12\t\t\t44\tRapier\tCloak\tSword and cloak`,
  "=Jussac\tStar\t\t16\t6\t71\tsabre",
  "Bicarat\tMook\tnine\t\t\t1\tRapeir",
].join("\n");

test.each(USUAL_GENERATIONS)("a GM pastes a roster, mends it, adds it and exports it on V%i", async (generation) => {
  const table = await openTable({ generation, world: "empty" });
  const gm = await table.seat("gm");
  await openRoster(gm);
  const written = table.writes.length;
  await box(gm).fill(PASTED);
  await expectText(status(gm)).toContain("Errors to fix: 1.");
  await expectText(preview(gm)).toMatch(/Row 5, column C Attack must be a whole number.*Row 5, column G .*"Rapeir"/);
  await expectText(preview(gm)).toContain(MARKUP);
  expect(await axeInBothThemes(gm, "#tempo-roster")).toEqual([]);
  await add(gm).press("Enter");

  await box(gm).fill(PASTED.replace("nine", "9").replace("Rapeir", "Rapier"));
  await expectText(status(gm)).toBe("Fencers read: 3. No errors.");
  await expectText(preview(gm)).toMatch(/=Jussac Star Hit points 71 Attack 11/);
  expect(table.writes.length).toBe(written);
  await roster(gm).getByLabel("Folder").fill("Guards");
  await add(gm).dblclick();
  await roster(gm).waitFor({ state: "detached" });
  const summary = `game.actors.map(({ name, folder, system, prototypeToken }) =>
    [name, folder.name, system.tempo.hp.value, prototypeToken.actorLink])`;
  expect(await gm.evaluate(summary)).toEqual([
    [MARKUP, "Guards", 44, true],
    ["=Jussac", "Guards", 71, true],
    ["Bicarat", "Guards", 1, false],
  ]);
  await expectText(await openFencer(gm, MARKUP)).toContain("Cloak entangle");

  await openRoster(gm);
  await roster(gm).getByRole("button", { name: "Export" }).click();
  const download = gm.locator("#tempo-roster-export").getByRole("button", { name: "Download" });
  await download.waitFor();
  expect(await axeInBothThemes(gm, "#tempo-roster-export")).toEqual([]);
  const file = await downloadFrom(gm, download);
  expect(file.toString()).toContain(`"'=Jussac",Star`);

  await openFile(gm, file);
  await expectText(preview(gm)).toContain("=Jussac Star, already here");
  await expectText(add(gm)).toBe("Add fencers: 0");
  expect(await axeInBothThemes(gm, "#tempo-roster")).toEqual([]);
  await roster(gm).getByRole("checkbox").uncheck();
  await add(gm).click();
  await expect.poll(() => actors(gm)).toBe(6);
  const twins = await gm.evaluate<object[]>(`game.actors.filter(({ name }) => name === "=Jussac").map((actor) =>
    ({ system: actor.toObject().system, items: actor.items.map((item) => item.toObject().system) }))`);
  expect(twins).toEqual([twins[0], twins[0]]);
});

test.each(USUAL_GENERATIONS)(
  "bad files are refused, and a failed save goes on without doubles on V%i",
  async (generation) => {
    const table = await openTable({ generation, world: "empty" });
    const gm = await table.seat("gm", { canvas: false });
    const guards = (count: number) =>
      Buffer.from(["Name;Rank", ...Array.from({ length: count }, (_, n) => `Guard ${n};Mook`)].join("\r\n"));
    await openRoster(gm);
    await openFile(gm, await downloadFrom(gm, roster(gm).getByRole("button", { name: "Download a template" })));
    await expectText(status(gm)).toBe("Fencers read: 3. No errors.");
    for (const [file, cause] of [
      [Buffer.alloc(1_000_001, "a"), "at most 1 MB"],
      [Buffer.from("Name,Rank\nBrünn,Star", "latin1"), "not UTF-8"],
      [guards(1001), "at most 1,000 rows"],
    ] as const) {
      await openFile(gm, file);
      await expectText(status(gm)).toContain(cause);
      await add(gm).press("Enter");
    }
    expect(await actors(gm)).toBe(0);

    await openFile(gm, guards(120));
    await expectText(preview(gm)).toContain("And 20 more.");
    table.faults.failWrite(2, ({ type }) => type === "Actor");
    await add(gm).click();
    await expectText(status(gm)).toBe("Saving failed. Added: 100 (rows 2–101). Not added: 20 (rows 102–121).");
    await roster(gm).getByRole("button", { name: "Add the rest: 20" }).click();
    await roster(gm).waitFor({ state: "detached" });
    expect(await actors(gm)).toBe(120);
    await gm.locator("#sidebar").getByText("Guard 119", { exact: true }).waitFor();
  },
);
