import { expect, test } from "vitest";
import { withSharedTable, FORTINBRAS, GILDENSTERN, SERGEANT } from "../shared-table.ts";
import { openTab } from "../harness/index.ts";
import {
  bar,
  expectPool,
  expectText,
  lastCard,
  openFencer,
  option,
  pick,
  row,
  run,
  sheet,
  setUpFight,
} from "../support.ts";

async function type(place, label: string, text: string): Promise<void> {
  const field = place.getByLabel(label, { exact: true });
  await field.fill(text);
  await field.press("Enter");
}

/** Drags a packed Tempo item from its compendium's window onto a sheet. */
async function drop(page, identifier: string, kind: string, onto): Promise<void> {
  const id = await run(
    page,
    `const pack = game.packs.find(({ documentName }) => documentName === "Item");
    await pack.render(true);
    const isIt = ({ type, system }) => type === "${kind}" && system.ruleset === "tempo" && system.identifier === "${identifier}";
    return (await pack.getDocuments()).find(isIt).id`,
  );
  await page.locator(`[data-entry-id="${id}"]`).dragTo(onto.locator(".tempo-figures"));
}

withSharedTable((shared) => {
  test("a new fencer gets derived statistics, and weapons and a style by drag and drop", async () => {
    const [gm] = await shared.seats("gm");
    await openTab(gm, "actors");
    await gm.getByRole("button", { name: "Create Actor" }).click();
    await gm.locator("dialog, .dialog").getByLabel("Name").fill("Novice");
    await gm.keyboard.press("Enter");
    const novice = sheet(gm);
    const figures = novice.locator(".tempo-figures");
    await novice.getByText("Statistics and orders").click();
    await novice.locator("[data-path=method]").selectOption("d20");
    const d20 = { Strength: 14, Dexterity: 16, Constitution: 15, "Base attack bonus": 5, "Sides of the hit die": 12 };
    for (const [label, value] of Object.entries(d20)) await type(novice, label, String(value));
    await expectText(figures).toMatch(/Attack ?9 ?Defense ?11.*Initiative ?2 ?Damage ?2 ?Move ?8/);
    await expectPool(gm, "Novice").toBe(54);
    await novice.getByLabel("Rank").selectOption("henchman");
    await expectPool(gm, "Novice").toBe(27);
    await novice.getByLabel("Rank").selectOption("star");
    await novice.locator("[data-path=method]").selectOption("native");
    await type(novice, "Physique", "18");
    await expectText(figures).toMatch(/Attack ?11 ?Defense ?8/);

    await drop(gm, "rapier", "weapon", novice);
    await expectText(option(novice, "parry")).toContain("Needs proficiency with Rapier.");
    await drop(gm, "rapier", "proficiency", novice);
    await expectText(option(novice, "thrust")).toContain("Thrust 12 Base attack 11, Rapier +1");
    await drop(gm, "sword-and-buckler", "proficiency", novice);
    await expectText(option(novice, "buckler-parry")).toContain("Needs a buckler in the off hand.");
    await drop(gm, "buckler", "weapon", novice);
    await expectText(novice.locator(".hand")).toBe("Main hand Rapier Off hand Buckler");
    await expectText(option(novice, "buckler-parry")).toContain("Buckler parry 10");
    await drop(gm, "mail", "armor", novice);
    await expectText(figures).toMatch(/Cut soak ?5 ?Thrust soak ?3/);
    await drop(gm, "tough", "special", novice);
    await expectPool(gm, "Novice").toBe(66);

    await novice.getByLabel("Where Buckler is").selectOption("main");
    await expect.poll(() => novice.getByLabel("Where Rapier is").inputValue()).toBe("stowed");
    await novice.getByRole("button", { name: "Delete Tough" }).click();
    await gm.locator("#tempo-confirm").getByRole("button", { name: "Delete" }).click();
    await expectPool(gm, "Novice").toBe(60);
  });

  test("a GM builds a weapon, armour, a style and a special, and they are fought with like ours", async () => {
    const [gm, a, b] = await shared.seats("gm", "player1", "player2");
    await shared.fight([FORTINBRAS, GILDENSTERN], [5, 3]);
    const fencer = await openFencer(gm, "Fortinbras");
    const item = gm.locator(".tempo-gear");
    const build = async (button: string, name: string, fill: () => Promise<unknown>) => {
      await fencer.getByRole("button", { name: button }).click();
      await type(item, "Name", name);
      await fill();
      await item.getByRole("button", { name: "Close" }).click();
      await item.waitFor({ state: "detached" });
    };
    const addMove = async (list: string, name: string, modifier: string) => {
      const rows = item.getByRole("group", { name: list });
      await rows.getByRole("button", { name: "Add a row" }).click();
      // Typed faster than they are saved.
      const held = shared.table.faults.holdWrite();
      await type(rows, "Name", name);
      await held.reached;
      await type(rows, "Modifier", modifier);
      held.release();
      return rows;
    };

    await build("New weapon", "Lantern", async () => {
      await item.getByLabel("Kind").selectOption("buckler");
      await type(item, "Damage d6s", "1");
    });
    await build("New armour", "Silk shirt", () => type(item, "Soak against thrusts", "3"));
    await build("New proficiency", "Sword and lantern", async () => {
      await type(item, "Off hand must hold", "Lantern");
      await addMove("Attacks", "Dazzling thrust", "3");
      await (await addMove("Defences", "Lantern ward", "4")).getByLabel("Made with").selectOption("off");
    });
    await build("New special", "Envelopment", async () => {
      const rows = await addMove("Defences", "Envelop", "-1");
      await rows.getByLabel("Form").selectOption("once");
      await rows.getByLabel("Effect").selectOption("bind");
    });
    await expectText(option(fencer, "lantern-ward")).toMatch(/Needs lantern in the off hand/i);
    await fencer.getByLabel("Where Lantern is").selectOption("off");
    await fencer.getByLabel("Where Silk shirt is").selectOption("worn");

    await expectText(option(bar(a), "dazzling-thrust")).toContain("Dazzling thrust 12");
    shared.table.dice(19);
    await pick(a, "dazzling-thrust");
    await expectText(row(b, "Fortinbras")).toContain("Lantern ward 14");
    shared.table.dice(5, 18, 2, 2, 2, 2);
    await pick(b, "thrust");
    await expectText(lastCard(b)).toMatch(/Lantern ward 18 of 14.*hits Fortinbras for 5\./);
    shared.table.dice(4, 8);
    await pick(b, "thrust");
    await pick(a, "envelop");
    await expectText(lastCard(b)).toMatch(/Envelop 8 of 9.*binds Gildenstern's blade/);
  });

  test("a shot meets only Void, bare hands need the block, and lighter batons are a setting", async () => {
    const [gm, a] = await shared.seats("gm", "player1", "player2");
    await setUpFight(gm, [FORTINBRAS, { from: "captain-malvern", name: "Malvern" }, SERGEANT]);
    const fencer = await openFencer(a, "Fortinbras");
    await drop(a, "metal-baton", "weapon", fencer);
    await fencer.getByLabel("Where Metal baton is").selectOption("main");
    await expectText(option(fencer, "cut")).toContain("4d6 crushing");
    await openTab(gm, "settings");
    await gm.locator("#sidebar #settings").getByRole("button", { name: "Edit" }).click();
    await gm.getByLabel("Lighter batons").check();
    await expectText(option(fencer, "cut")).toContain("3d6 crushing");
    await gm.getByLabel("Lighter batons").uncheck();
    await expectText(option(fencer, "cut")).toContain("4d6 crushing");
    await gm.getByRole("button", { name: "Close Window" }).click();

    await fencer.getByLabel("Where Metal baton is").selectOption("stowed");
    await drop(a, "unarmed-weapon-block", "special", fencer);
    await (await openFencer(gm, "Malvern")).getByLabel("Where Pistol is").selectOption("main");
    await sheet(gm).getByRole("button", { name: "Close Window" }).click();
    shared.table.dice(1, 9);
    await run(gm, "await game.combat.startCombat()");
    const offered = () =>
      fencer.locator(".tempo-prompts [data-option]").evaluateAll((all) => all.map(({ dataset }) => dataset.option));
    shared.table.dice(5, 1, 1, 1, 1);
    await pick(gm, "shoot");
    await expect.poll(offered).toEqual(["void", "decline"]);
    await option(fencer.locator(".tempo-prompts"), "decline").click();
    await expectText(lastCard(a)).toContain("Malvern hits Fortinbras");
    shared.table.dice(5, 2);
    await pick(gm, "thrust");
    await expect.poll(offered).toEqual(["unarmed-weapon-block", "void", "decline"]);
    // The list of moves answers too.
    await option(fencer.locator(".tempo-move"), "unarmed-weapon-block").click();
    await expectText(lastCard(a)).toContain("Unarmed weapon block 2 of 9");
  });
});
