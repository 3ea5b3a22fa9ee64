import { expect, test } from "vitest";
import { nextRevision } from "../../src/referee/ledger.ts";
import { ledgerUpdate } from "../../src/referee/stored-ledger.ts";
import { openTab, target, token } from "./harness/index.ts";
import { FORTINBRAS, GILDENSTERN, withSharedTable } from "./shared-table.ts";
import {
  begin,
  board,
  expectRound,
  expectText,
  lastCard,
  ledgerOn,
  notices,
  pick,
  press,
  row,
  run,
  setUpFight,
  useTool,
} from "./support.ts";

const PARTS = `return game.combat.flags["tempo-fencing"].parts`;

withSharedTable((shared) => {
  test("a second referee's update is passed over, and End works though the referee is stuck", async () => {
    const [gm, player] = await shared.seats("gm", "player1");
    await setUpFight(gm, [FORTINBRAS, GILDENSTERN]);
    shared.table.dice(10, 1);
    await begin(gm);
    const base = await ledgerOn(gm);
    const [first, second] = base.board.order;
    const fighters = { ...base.board.fighters, [second]: { team: "others" } };
    const rival = ledgerUpdate({ ...nextRevision(base), board: { ...base.board, fighters } }, await run(gm, PARTS));
    await pick(player, "hold");
    await expectText(row(gm, "Fortinbras")).toContain("Held");
    const held = await ledgerOn(gm);
    expect(held.board.fighters[first]).not.toEqual(base.board.fighters[first]);
    await run(gm, `await game.combat.update({ flags: { "tempo-fencing": ${JSON.stringify(rival)} } })`);
    await expect.poll(async () => (await ledgerOn(player)).revision).toBe(held.revision + 1);
    expect((await ledgerOn(player)).board).toEqual(held.board);
    await expectText(row(player, "Fortinbras")).toContain("Held");

    const stuck = shared.table.faults.holdWrite(1, ({ type }) => type === "Combat");
    await board(gm).locator("[data-action=undo]").click();
    await stuck.reached;
    await board(gm).locator("[data-tool=end]").click();
    await gm.locator("#tempo-end .primary").click();
    await expect.poll(() => run(player, "return game.combats.size"), { timeout: 9000 }).toBe(0);
    await expectText(lastCard(player)).toContain("The fight is over");
    await expectText(notices(gm)).not.toContain("without its summary");
    shared.table.expectError(/The test made this write fail/);
    stuck.fail();
  });

  test("of two tokens of one actor, the targeted one is attacked, and the selected one acts", async () => {
    const [gm, player] = await shared.seats("gm", "player1");
    await setUpFight(gm, [FORTINBRAS, { from: "gildenstern" }]);
    await run(
      gm,
      `const { token } = fighter("Gildenstern");
      const [twin] = await token.parent.createEmbeddedDocuments("Token", [{ ...token.toObject(), name: "Twin", y: 300 }]);
      await game.combat.createEmbeddedDocuments("Combatant", [{ tokenId: twin.id, sceneId: twin.parent.id, actorId: twin.actorId }]);`,
    );
    shared.table.dice(10, 1);
    await begin(gm);
    await target(player, "Twin");
    shared.table.dice(20);
    await pick(player, "thrust");
    await expectText(lastCard(player)).toContain("Twin");
    await expectText(lastCard(player)).not.toContain("Gildenstern");

    await run(gm, `await game.combat.delete()`);
    for (const [name, other] of [
      ["Twin", "Gildenstern"],
      ["Gildenstern", "Twin"],
    ]) {
      await token(gm, name).focus();
      await gm.keyboard.press("Enter");
      await run(gm, `await game.system.api.use(game.actors.getName("Gildenstern"), "thrust")`);
      await expectText(gm.locator("#sidebar .chat-message").last()).toMatch(new RegExp(`^(?!.*${other}).*${name}`));
    }
  });

  test("Begin and Spar ask first about fencers from another ruleset, and one click fits them out", async () => {
    const [gm] = await shared.seats("gm");
    await setUpFight(gm, [FORTINBRAS, { from: "gildenstern" }]);
    await openTab(gm, "combat");
    await board(gm).locator("[name=ruleset]").selectOption("phrase");
    await expect.poll(() => ledgerOn(gm)).toMatchObject({ ruleset: "phrase", board: { scene: { reach: false } } });
    const dialog = gm.locator("#tempo-fit-out");
    await useTool(gm, "Spar: the master plays the foes");
    await expectText(dialog).toContain("No Phrase");
    await press(dialog, "Cancel");
    await expect.poll(() => run(gm, `return fighter("Gildenstern").flags["tempo-fencing"].sparring`)).toBe(false);
    await board(gm).locator("[data-action=begin]").click();
    await expectText(dialog).toMatch(/statistics or arms yet: .*Fortinbras/);
    expect((await ledgerOn(gm)).stage).toBe("setup");
    await press(dialog, "Fit out and begin");
    await expectRound(gm, 1);
    await expectText(board(gm)).not.toContain("Fit them out");
  });
});
