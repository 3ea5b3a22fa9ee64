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
  begin,
  carry,
  notices,
  press,
  turnTo,
  useTool,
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
  await page.locator(`[data-entry-id="${id}"]`).dragTo(onto.locator(".tempo-portrait"));
}

withSharedTable((shared) => {
  test("a tab that is picked while the sheet is first being drawn is shown", async () => {
    const [gm] = await shared.seats("gm");
    await run(
      gm,
      `const { sheet } = await Actor.create({ name: "Novice", type: "fencer" });
      const prepare = sheet._preparePartContext;
      sheet._preparePartContext = function (part, ...rest) {
        if (part === "story") this.changeTab("character", "primary");
        return prepare.call(this, part, ...rest);
      };
      await sheet.render({ force: true })`,
    );
    await sheet(gm).locator("[data-path=method]").waitFor();
    expect(await sheet(gm).locator(".tempo-page:visible").count()).toBe(1);
  });

  test("a new fencer gets derived statistics, and weapons and a style by drag and drop", async () => {
    const [gm] = await shared.seats("gm");
    await openTab(gm, "actors");
    await gm.getByRole("button", { name: "Create Actor" }).click();
    await gm.locator("dialog, .dialog").getByLabel("Name").fill("Novice");
    await gm.keyboard.press("Enter");
    const novice = sheet(gm);
    const figures = novice.locator(".tempo-figures");
    await turnTo(novice, "character");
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
    await expectText(option(novice, "thrust")).toContain("Thrust 11 Base attack 11, Rapier +1, No proficiency −1");
    await press(novice.locator(".offer"), "Add it");
    await expectText(option(novice, "thrust")).toContain("Thrust 12 Base attack 11, Rapier +1");
    await drop(gm, "sword-and-buckler", "proficiency", novice);
    await expectText(option(novice, "buckler-parry")).toContain("Needs a buckler in the off hand.");
    await drop(gm, "sword-and-buckler", "proficiency", novice);
    await expectText(notices(gm)).toContain("Novice already has Sword and buckler.");
    await drop(gm, "buckler", "weapon", novice);
    await expectText(novice.locator(".hand")).toBe("Main hand Rapier Off hand Buckler");
    await expectText(option(novice, "buckler-parry")).toContain("Buckler parry 10");
    await drop(gm, "mail", "armor", novice);
    await expectText(figures).toMatch(/Cut soak ?5 ?Thrust soak ?3/);
    await drop(gm, "tough", "special", novice);
    await expectPool(gm, "Novice").toBe(66);

    await carry(novice, "Buckler", "main");
    await expectText(novice.locator(".hand")).toBe("Main hand Buckler Off hand Rapier");
    await turnTo(novice, "character");
    await novice.getByRole("button", { name: "Delete Tough" }).click();
    await gm.locator("#tempo-confirm").getByRole("button", { name: "Delete" }).click();
    await expectPool(gm, "Novice").toBe(60);
  });

  test("amounts add and subtract, the unhurt stay so, notes outlive the window, and possessions stack", async () => {
    const [gm, a] = await shared.seats("gm", "player1");
    await shared.placeTokens([FORTINBRAS]);
    const fencer = await openFencer(a, "Fortinbras");
    const stored = () => run(gm, `return game.actors.getName("Fortinbras").toObject().system`);
    const enter = async (selector: string, text: string) => {
      await fencer.locator(selector).fill(text);
      await a.keyboard.press("Enter");
    };
    for (const [typed, left] of [
      ["-8", 28],
      ["+5", 33],
      ["5", 5],
      ["+99", 36],
    ] as const) {
      await enter("[data-pool=hp]", typed);
      await expectPool(gm, "Fortinbras").toBe(left);
    }
    await turnTo(fencer, "character");
    await enter("[data-path=hitPoints]", "44");
    await expectPool(gm, "Fortinbras").toBe(44);
    await enter("[data-path=fatePoints]", "3");
    await press(fencer, "Fate: 3 of 3");
    await expectPool(gm, "Fortinbras", "tempo.fate").toBe(2);

    await turnTo(fencer, "gear");
    await enter("[data-edits=purse]", "+12.5");
    await expect.poll(stored).toMatchObject({ purse: 12.5 });
    await run(
      gm,
      `await game.actors.getName("Fortinbras").items.getName("Broadsword").update({ "system.tempo.broken": true })`,
    );
    await expectText(fencer.locator(".gear .tempo-item").first()).toMatch(/^Broadsword .*Broken$/);
    expect(await fencer.locator(".hand").first().textContent()).not.toContain("Broadsword");
    const wine = { name: "Wine", type: "possession", system: { quantity: 2, price: 1.5 }, ownership: { default: 2 } };
    const uuid = await run(gm, `return (await Item.create(${JSON.stringify(wine)})).uuid`);
    const dataTransfer = await a.evaluateHandle((uuid) => {
      const carried = new DataTransfer();
      carried.setData("text/plain", JSON.stringify({ type: "Item", uuid }));
      return carried;
    }, uuid);
    await expect.poll(() => run(a, "return game.items.size")).toBe(1);
    // His two blades are worth 23.
    for (const worth of [26, 29]) {
      await fencer.dispatchEvent("drop", { dataTransfer });
      await expectText(fencer.locator(".gear")).toContain(`worth ${worth} crowns`);
    }
    expect(await fencer.getByLabel("How many of Wine").inputValue()).toBe("4");

    await run(gm, `await game.actors.getName("Fortinbras").update({ "system.gmNotes": "<p>A spy.</p>" })`);
    await turnTo(fencer, "story");
    await press(fencer, "Edit");
    await fencer.getByRole("textbox", { name: "Text" }).fill("Born at sea.");
    await run(gm, `await game.actors.getName("Fortinbras").update({ "system.experience.earned": 7, name: "Fort" })`);
    await expect.poll(() => fencer.locator("input.name").inputValue()).toBe("Fort");
    expect(await fencer.innerHTML()).not.toContain("A spy");
    await fencer.getByRole("button", { name: "Close Window" }).click();
    const notes = () => run(gm, `return game.actors.getName("Fort").toObject().system`);
    await expect
      .poll(notes)
      .toMatchObject({ description: expect.stringContaining("Born at sea."), gmNotes: "<p>A spy.</p>" });
  });

  test("a GM builds a weapon, armour, a style and a special, and they are fought with like ours", async () => {
    const [gm, a, b] = await shared.seats("gm", "player1", "player2");
    await setUpFight(gm, [FORTINBRAS, GILDENSTERN]);
    const fencer = await openFencer(gm, "Fortinbras");
    const item = gm.locator(".tempo-gear");
    const build = async (button: string, name: string, fill: () => Promise<unknown>) => {
      await turnTo(fencer, /weapon|armour/.test(button) ? "gear" : "character");
      await fencer.getByRole("button", { name: button }).click();
      await type(item.locator(".tempo-sheet-head"), "Name", name);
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
      await item.getByRole("combobox", { name: "Off hand must hold" }).selectOption({ label: "Lantern" });
      await item.getByRole("checkbox", { name: "Lantern" }).waitFor();
      await addMove("Attacks", "Dazzling thrust", "3");
      await expectText(item.locator(".preview")).toContain("Dazzling thrust 12");
      await (await addMove("Defences", "Lantern ward", "4")).getByLabel("Made with").selectOption("off");
    });
    await build("New special", "Envelopment", async () => {
      const rows = await addMove("Defences", "Envelop", "-1");
      await rows.getByLabel("Form").selectOption("once");
      await rows.getByLabel("Effect").selectOption("bind");
    });
    await expectText(fencer.locator(".refused [data-label='Lantern ward']")).toMatch(/Needs lantern in the off hand/i);
    await carry(fencer, "Lantern", "off");
    await carry(fencer, "Silk shirt", "worn");

    const idOf = (move: string) => fencer.locator(`[data-label="${move}"]`).getAttribute("data-drags-move");
    const [dazzle, envelop] = [await idOf("Dazzling thrust"), await idOf("Envelop")];
    await fencer.getByRole("button", { name: "Close Window" }).click();
    shared.table.dice(5, 3);
    await begin(gm);

    await expectText(option(bar(a), dazzle)).toContain("Dazzling thrust 12");
    // A home-made move's book opens the item that teaches it.
    await option(bar(a), dazzle).hover();
    await bar(a).getByRole("link", { name: "Read the rule for Dazzling thrust" }).click();
    await expectText(a.locator(".tempo-gear .window-title")).toContain("Sword and lantern");
    await a.locator(".tempo-gear").getByRole("button", { name: "Close Window" }).click();
    shared.table.dice(19);
    await pick(a, dazzle);
    await expectText(row(b, "Fortinbras")).toContain("Lantern ward 14");
    shared.table.dice(5, 18, 2, 2, 2, 2);
    await pick(b, "thrust");
    await expectText(lastCard(b)).toMatch(/Lantern ward Rolled 18, needs 14 or less.*hits Fortinbras for 5\./);
    shared.table.dice(4, 8);
    await pick(b, "thrust");
    await pick(a, envelop);
    await expectText(lastCard(b)).toMatch(/Envelop Rolled 8, needs 9 or less.*binds Gildenstern/);
  });

  test("a shot meets only Void, bare hands need the block, and lighter batons are a setting", async () => {
    const [gm, a] = await shared.seats("gm", "player1", "player2");
    await setUpFight(gm, [FORTINBRAS, { from: "captain-malvern", name: "Malvern" }, SERGEANT]);
    const fencer = await openFencer(a, "Fortinbras");
    await drop(a, "metal-baton", "weapon", fencer);
    await carry(fencer, "Metal baton", "main");
    await expectText(option(fencer, "cut")).toContain("4d6 crushing");
    await openTab(gm, "settings");
    await gm.locator("#sidebar #settings").getByRole("button", { name: "Edit" }).click();
    await gm.getByLabel("Lighter batons").check();
    await expectText(option(fencer, "cut")).toContain("3d6 crushing");
    await gm.getByLabel("Lighter batons").uncheck();
    await expectText(option(fencer, "cut")).toContain("4d6 crushing");
    // The window grows for a ruleset with charts, and stays on the screen.
    const options = gm.locator("#tempo-tables");
    await options.locator("[name=ruleset]").selectOption("court");
    await options.getByLabel("Attacks untrained").waitFor();
    await expect
      .poll(() => options.evaluate((one) => innerHeight - one.getBoundingClientRect().bottom))
      .toBeGreaterThan(-1);
    await gm.getByRole("button", { name: "Close Window" }).click();

    await carry(fencer, "Metal baton", "stowed");
    await drop(a, "unarmed-weapon-block", "special", fencer);
    await carry(await openFencer(gm, "Malvern"), "Pistol", "main");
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
    await expectText(lastCard(a)).toContain("Unarmed weapon block Rolled 2, needs 9 or less");
  });

  test("in a fight, changing hands on the sheet takes the action, and the fight goes into the story", async () => {
    const [gm, a] = await shared.seats("gm", "player1", "player2");
    const hidden = { ...SERGEANT, name: "Assassin", hidden: true };
    await shared.fight([FORTINBRAS, GILDENSTERN, hidden], [9, 1]);
    const fencer = await openFencer(a, "Fortinbras");
    await carry(fencer, "Main-gauche", "main");
    await expectText(lastCard(a)).toContain("Fortinbras readies a weapon (Main-gauche");
    await expectText(fencer.locator(".hand").first()).toContain("Main-gauche");
    await carry(fencer, "Broadsword", "main");
    await expectText(notices(a)).toContain("changing weapons takes an action");
    await expectText(fencer.locator(".hand").first()).toContain("Main-gauche");

    await run(gm, `await fighter("Assassin").actor.sheet.render({ force: true })`);
    expect(await sheet(gm).locator(".tempo-tabs").count()).toBe(0);
    expect((await sheet(gm).boundingBox())!.height).toBeLessThan(650);
    await sheet(gm).getByRole("button", { name: "Close Window" }).click();
    await useTool(gm, "End the fight");
    await press(gm, "End, keeping wounds");
    await expectText(fencer.locator(".tempo-fights")).toMatch(
      /^Undecided against Gildenstern \w+ \d+, \d+, in round 1$/,
    );
  });
});
