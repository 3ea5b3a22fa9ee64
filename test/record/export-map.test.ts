import { expect, test } from "vitest";
import { exportScript } from "../../src/features/script/export.ts";
import { rulesetNamed } from "../../src/rulesets/index.ts";
import { linesOf } from "../scenarios/play.ts";
import { setUpRuleset } from "../support/bouts.ts";
import { fightIn } from "./fought.ts";

test("a script follows a free attack and a surrender", async () => {
  const { loadedRuleset, shelf, fencer } = await setUpRuleset(rulesetNamed("tempo"));
  const at = (x) => ({ place: { x, y: 0, width: 1, height: 1 } });
  const stats = fencer({ main: "rapier", knows: ["rapier"], hitPoints: 200 });
  const fight = fightIn(loadedRuleset, { Ann: { stats, ...at(0) }, Bea: { stats, ...at(1) } });
  await fight.command({ type: "begin" });
  await fight.play(2);
  await fight.command({ type: "provoke", mover: "Bea", foes: ["Ann"] });
  await fight.play(4);
  await fight.command({ type: "leave", fighters: ["Bea"], how: "yielded" });
  const text = JSON.stringify(exportScript(await fight.finish(), loadedRuleset, shelf, ""));
  expect(text).toMatch(/"provoke":\{"mover":"bea","foe":"ann"\}.*"withdrawn":true/);
  const [ann, bea] = ["Ann", "Bea"].map((id) => fight.snapshots.get(id).pools);
  expect((await linesOf(JSON.parse(text))).at(-1)).toMatchObject({ winner: "players", pools: { ann, bea } });
});
