import { expect, test } from "vitest";
import { withSharedTable } from "./shared-table.ts";
import { bar, begin, expectText, option, pick, run, setUpFight } from "./support.ts";

const oddsOn = (page, id: string) => option(bar(page), id).locator(".tempo-odds");

// The setting for the roll mode has its V14 name here.
withSharedTable(
  (shared) => {
    test("a parry of 12 against a successful 7 reads its odds, unless the GM hides the rating or turns them off", async () => {
      const { table } = shared;
      const [gm, player] = await shared.seats("gm", "player1");
      await setUpFight(gm, [
        { from: "fortinbras", name: "Hero", owner: "player1", system: { tempo: { defense: 9 } } },
        { from: "gildenstern", name: "Villain" },
      ]);
      table.dice(1, 10, 7);
      await begin(gm);

      // The buttons are painted first, with room kept for their odds.
      await player.evaluate(() => {
        const watch = new MutationObserver(() => {
          const slots = [...document.querySelectorAll("#tempo-prompt-bar .tempo-odds")];
          if (slots.length > 0) (globalThis as any).firstPaint ??= slots.map(({ textContent }) => textContent).join("");
        });
        watch.observe(document.body, { childList: true, subtree: true });
      });
      await pick(gm, "thrust");
      const parry = "double-blade-parry";
      await expectText(option(bar(player), parry).locator(".rating")).toBe("12");
      expect(await player.evaluate("firstPaint")).toBe("");
      await expectText(oddsOn(player, parry)).toMatch(/^stops 60%, tempo 25%, \D+ \d/);

      // Expected damage would tell what the foe's sheet says.
      await run(gm, `await game.settings.set("core", "messageMode", "gm")`);
      await expectText(oddsOn(player, parry)).toBe("stops 60%, tempo 25%");
      await run(gm, `await game.settings.set("tempo-fencing", "odds", false)`);
      await expect.poll(() => player.locator(".tempo-odds").count()).toBe(0);
      expect(await option(bar(player), parry).count()).toBe(1);
      await run(gm, `await game.settings.set("tempo-fencing", "odds", true)`);
    });

    test("every ruleset's attack shows odds, and none that rest on a hidden foe's ratings", async () => {
      const { table } = shared;
      const [gm, player] = await shared.seats("gm", "player1");
      const attacks = [
        ["tempo", "fortinbras", "gildenstern", "cut", [10, 1]],
        ["vigor", "maud", "osric", "fast", []],
        ["energy", "armand", "violaine", "offensive", []],
        ["court", "sir-fenry", "sir-grey", "strike", [20, 1]],
        ["phrase", "ysolde-marchetti", "footpad", "thrust", []],
      ] as const;
      for (const [ruleset, own, foe, move, initiative] of attacks) {
        await run(gm, `await game.settings.set("core", "messageMode", "public")`);
        const combat = await setUpFight(gm, [{ from: own, owner: "player1" }, { from: foe }], { ruleset });
        table.dice(...initiative);
        await begin(gm);
        await expectText(oddsOn(player, move)).toMatch(/^\D+ [\d.]+%, /);
        await run(gm, `await game.settings.set("core", "messageMode", "gm")`);
        await expectText(oddsOn(player, move)).toBe("");
        await run(gm, `await game.combats.get("${combat}").delete()`);
        await bar(player).waitFor({ state: "detached" });
      }
    });
  },
  [14],
);
