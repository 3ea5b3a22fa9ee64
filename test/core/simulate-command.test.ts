import { expect, test, vi } from "vitest";
import { RULESETS } from "../../src/rulesets/index.ts";
import { run } from "../../tools/commands/simulate.ts";
import { sized } from "../support/sample-size.ts";

// The command reads the catalogue that the build leaves beside it.
vi.mock("../../tools/packs/shipped.ts", async () => {
  const catalogue = (await import("../../tools/packs/sources.ts")).readCatalogue();
  return { shippedCatalogue: () => catalogue };
});

const DUEL = "test/scenarios/worked-duel.json";

async function printed(line) {
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  try {
    await run(line.split(" ").filter(Boolean));
    expect(log).toHaveBeenCalledOnce();
    return JSON.parse(log.mock.calls[0][0]);
  } finally {
    log.mockRestore();
  }
}

test("a script is fought from its initiative, and one line sums it up", async () => {
  const bouts = sized(4000, 40_000);
  const line = await printed(`${DUEL} --bouts ${bouts} --seed 7`);
  expect(Object.keys(line)).toEqual(["bouts", "wins", "draws", "rounds", "phases", "seconds"]);
  expect(line).toMatchObject({ bouts, draws: 0, rounds: expect.closeTo(11.2, 0) });
  expect(Math.abs(line.wins.foes - 0.5766)).toBeLessThan(1.5 / Math.sqrt(bouts));
});

test("each team can have its own policy", async () => {
  const { wins } = await printed(`${DUEL} --bouts ${sized(1000, 4000)} --policy players=master,foes=plain`);
  expect(wins.players).toBeGreaterThan(0.47);
});

test("terms end a fight sooner", async () => {
  const terms = ["--terms first-blood", "--touches 2", ""];
  const rounds = [];
  for (const agreed of terms) rounds.push((await printed(`${DUEL} --bouts ${sized(400, 2000)} ${agreed}`)).rounds);
  expect(rounds[0]).toBeLessThan(rounds[1] - 1);
  expect(rounds[1]).toBeLessThan(rounds[2] - 1);
});

test.each([DUEL, ...RULESETS.map(({ id }) => `--ruleset ${id}`)])("a mirror of %s is even", async (source) => {
  const { wins } = await printed(`${source} --mirror --bouts ${sized(750, 3000)}`);
  expect(Math.abs(wins.players - wins.foes)).toBeLessThan(sized(0.12, 0.06));
});

test.each([
  ["", "Name one script, or one ruleset"],
  [`${DUEL} --ruleset tempo`, "Name one script, or one ruleset"],
  ["nowhere.json", "nowhere.json: "],
  ["--ruleset chess", 'No ruleset is called "chess"'],
  [`${DUEL} --bouts 0`, "--bouts must be a whole number from 1 to 100000000"],
  [`${DUEL} --bouts 1e12`, "--bouts must be"],
  [`${DUEL} --seed soon`, "--seed must be"],
  [`${DUEL} --policy sly`, 'no policy is called "sly"'],
  [`${DUEL} --policy guards=master`, 'no team is called "guards"'],
  [`${DUEL} --terms dawn`, "invalid.choice"],
  [`${DUEL} --terms death --touches 3`, "--touches needs --terms competition"],
  [`${DUEL} --fast`, "--fast"],
])("simulate %s is refused", (line, message) => expect(printed(line)).rejects.toThrow(message));
