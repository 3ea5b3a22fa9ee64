import { expect, test } from "vitest";
import { rulesetNamed } from "../../src/rulesets/index.ts";
import { inEnglish } from "../../tools/english.ts";
import { packedFencer } from "../../tools/packs/catalogue.ts";
import { setUpRuleset } from "../support/bouts.ts";
import { fightIn } from "./fought.ts";

async function fought(id, names) {
  const { loadedRuleset, shelf } = await setUpRuleset(rulesetNamed(id));
  const [Ann, Bea] = names.map((name) => ({ stats: packedFencer(shelf, name) }));
  const fight = fightIn(loadedRuleset, { Ann, Bea });
  await fight.command({ type: "begin" });
  await fight.play();
  const { entries, summary } = await fight.finish();
  const linesOf = ({ events }) => events.flatMap(({ text }) => text ?? []);
  const taken = (name) =>
    Number(new RegExp(`${name} dealt \\d+\\D+(\\d+)`).exec(linesOf(summary).map(inEnglish).join())?.[1] ?? 0);
  return { entries, lines: entries.flatMap(linesOf), taken };
}

test("a blow on a mook counts for its damage, and not for the mook's one hit point", async () => {
  const { lines, taken } = await fought("tempo", ["captain-malvern", "ruffian"]);
  const { damage } = lines.find(({ key }) => key === "tempo.told.felled").args;
  expect(damage).toBeGreaterThan(1);
  expect(taken("Bea")).toBe(damage);
});

test("Energy's summary counts damage to hit points, and never Energy", async () => {
  const { entries, taken } = await fought("energy", rulesetNamed("energy").samples);
  const lost = (pool) =>
    entries
      .flatMap(({ log }) => Object.values(log!.changes).map((pools) => pools[pool] ?? [0, 0]))
      .reduce((sum, [from, to]) => sum + Math.max(0, from! - to!), 0);
  expect(lost("energy")).toBeGreaterThan(0);
  expect(taken("Ann") + taken("Bea")).toBe(lost("hp"));
});
