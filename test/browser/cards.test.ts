import { expect, test } from "vitest";
import { openTab, openTable } from "./harness/index.ts";
import { begin, expectText, lastCard, pick, run, setUpFight, textOf } from "./support.ts";

test("a card is spoken by the attacker's token, shows both portraits, and is narrated alike at each seat", async () => {
  const table = await openTable({ generation: 14, world: "empty" });
  const [gm, player] = [await table.seat("gm"), await table.seat("player1")];
  await setUpFight(
    gm,
    [
      { from: "gildenstern", name: "The Count", at: [6, 3] },
      { from: "fortinbras", owner: "player1", at: [7, 3], system: { orders: "plain" } },
    ],
    { grid: true },
  );
  const { id, face, mask } = await run(
    gm,
    `const { token, actor } = fighter("The Count");
    const [face, mask] = [actor.img, fighter("Fortinbras").actor.items.contents[0].img];
    await token.update({ name: "A masked man", "texture.src": mask });
    return { id: actor.id, face, mask };`,
  );
  table.dice(10, 1);
  await begin(gm);
  table.dice(3, 12);
  await pick(gm, "thrust");
  for (const seat of [gm, player]) {
    await openTab(seat, "chat");
    await expectText(lastCard(seat)).toMatch(/Rolled 3, needs 13 or less.*Fortinbras gains tempo\. 12 beats 3\./);
  }
  const card = lastCard(player);
  const pictures = await card
    .locator(".tempo-opponents img")
    .evaluateAll((all) => all.map((one) => one.getAttribute("src")));
  expect(pictures).toEqual([mask, expect.any(String)]);
  const stored = await run<string>(player, `return JSON.stringify(game.messages.contents.at(-1).toObject())`);
  expect(JSON.parse(stored).speaker.alias).toBe("A masked man");
  for (const secret of ["The Count", id, face]) expect(stored).not.toContain(secret);
  const narration = await textOf(card.locator(".tempo-narration"));
  expect(narration).toContain("A masked man");
  expect(await textOf(lastCard(gm).locator(".tempo-narration"))).toBe(narration);
});
