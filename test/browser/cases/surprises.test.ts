import { expect, test } from "vitest";
import { withSharedTable, FORTINBRAS, GILDENSTERN, SERGEANT } from "../shared-table.ts";
import { bar, board, expectPool, expectText, notices, option, pick, run } from "../support.ts";

withSharedTable((shared) => {
  test("a player's edit, a fighter marked dead, cards that fail and a combat that takes no write stop nothing", async () => {
    const [gm, a, b] = await shared.seats("gm", "player1", "player2");
    await shared.fight(
      [{ ...FORTINBRAS, system: { tempo: { fatePoints: 1 } } }, GILDENSTERN, { ...SERGEANT, count: 2 }],
      [1, 9],
    );
    await run(gm, `await game.settings.set("tempo-fencing", "asideTimer", 0)`);

    // The parry fails, and its owner throws their weapons away during the offer of Fate.
    shared.table.dice(6, 20);
    await pick(b, "thrust");
    await pick(a, "dagger-parry");
    await option(bar(a), "keep-roll").waitFor();
    await run(
      a,
      `for (const item of fighter("Fortinbras").actor.items.filter(({ type }) => type === "weapon")) await item.delete()`,
    );
    shared.table.dice(4, 4, 4);
    await pick(a, "keep-roll");
    await expectPool(a, "Fortinbras").toBeLessThan(32);
    await expect
      .poll(() => board(gm).locator(".tempo-undo-hint").textContent())
      .toMatch(/^Takes back: Gildenstern attacks Fortinbras/);

    const acting = () => run(a, "return game.combat.combatant?.name");
    await expect.poll(acting).toBe("Sergeant 1");
    await run(gm, `await fighter("Sergeant 1").actor.toggleStatusEffect("dead", { active: true })`);
    await expect.poll(acting).toBe("Sergeant 2");

    shared.table.expectError(/outbox\.|No cards today|did not take revision/);
    await run(gm, `ChatMessage.create = () => Promise.reject(new Error("No cards today"))`);
    await run(gm, "await game.combat.nextTurn()");
    await expectText(notices(gm)).toContain("The fight goes on without it. The error: No cards today");
    await option(bar(b), "thrust").waitFor();

    await run(
      gm,
      `delete ChatMessage.create; globalThis.veto = Hooks.on("preUpdateCombat", () => false); void game.combat.endCombat()`,
    );
    await gm.locator(".dialog [data-action=keep]").click();
    await expect.poll(() => run(a, "return game.combats.size"), { timeout: 15_000 }).toBe(0);
    await expectText(notices(gm)).toContain("The fight was closed without its summary");
    await run(gm, `Hooks.off("preUpdateCombat", veto)`);
  });
});
