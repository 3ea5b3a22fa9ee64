import { expect, test } from "vitest";
import { awaited } from "../../src/referee/awaited.ts";
import { rulesetNamed } from "../../src/rulesets/index.ts";
import { quiet } from "./documents.ts";
import { refereed } from "./refereed.ts";

// Energy and Vigor open with everyone choosing at once, so there is no phase to steal.
test.each(["tempo", "court", "phrase"])(
  "%s: a latecomer who outranks everyone waits for the phase in progress",
  async (id) => {
    let ahead = 0;
    for (let seed = 0; seed < 8; seed++) {
      const [first, second] = rulesetNamed(id).samples;
      const roles = {
        a: { from: first, team: "players" },
        b: { from: second },
        x: { from: first, team: "others" },
        y: { from: second, team: "others" },
      };
      const { documents, referee, command, answer } = await refereed(id, roles);
      const { x, y } = documents.snapshots;
      for (const late of ["x", "y"]) delete documents.snapshots[late];
      documents.seed = seed;
      const asked = () => awaited(documents.fight())[0]!;
      const pass = () =>
        answer(asked().fighter.id, asked().options.find(({ passive, refusal }) => passive && !refusal)!.id);
      await command({ type: "begin" });
      await pass();
      const acting = asked().fighter.id;
      Object.assign(documents.snapshots, { x, y });
      referee.wake();
      await quiet();
      const { order } = documents.fight().ledger.board;
      expect([order.length, asked().fighter.id]).toEqual([4, acting]);
      if (order.findIndex((one) => "xy".includes(one)) > order.indexOf(acting)) continue;
      ahead += 1;
      await pass();
      expect(["x", "y"]).toContain(asked().fighter.id);
    }
    expect(ahead).toBeGreaterThan(0);
  },
);
