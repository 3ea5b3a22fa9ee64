import fc from "fast-check";
import { expect, test } from "vitest";
import { fightRecordOf } from "../../src/features/record/fight-record.ts";
import { ruleset } from "../../src/rulesets/tempo/ruleset.ts";
import { exportScript } from "../../src/features/script/export.ts";
import { parseScript } from "../../src/features/script/script.ts";
import { explain } from "../../tools/english.ts";
import { toStats } from "../../tools/packs/catalogue.ts";
import { replay } from "../../tools/scripts/replay.ts";
import { salle } from "../support/bouts.ts";
import { atRandom, fightIn } from "./fought.ts";

const { loadedRuleset, shelf, fencer } = await salle(ruleset);
const plain = (more = {}) => ({ stats: fencer({ main: "rapier", knows: ["rapier"], ...more }) });
const exported = (fightRecord) => exportScript(fightRecord, loadedRuleset, shelf, "A title");
const replayed = (script): any[] => [...replay(parseScript(JSON.parse(JSON.stringify(script))), loadedRuleset, shelf)];

function whyNot(fightRecord) {
  try {
    return `It gave ${exported(fightRecord).steps.length} steps`;
  } catch (error) {
    return explain(error);
  }
}

const inScripts = ({ id, type, from }) => type !== "grip" && from !== "hood" && id !== "spend-fate";

test("whatever a script can express, replay plays to the same end", async () => {
  const anyone = fc.record({
    packed: fc.constantFrom(...shelf.fencers.map(({ identifier }) => identifier)),
    asksTempo: fc.boolean(),
    soak: fc.nat(3),
    hurt: fc.nat(5),
    surprised: fc.boolean(),
    team: fc.constantFrom("players", "foes", "others"),
  });
  const terms = fc.constantFrom(undefined, undefined, "first-blood", "death", "competition");
  const moves = new Set<string>();
  const property = fc.asyncProperty(
    fc.array(anyone, { minLength: 2, maxLength: 5 }),
    terms,
    fc.nat(),
    async (roles, agreed, seed) => {
      const present = roles.slice(0, agreed ? 2 : undefined);
      const cast = present.map(({ asksTempo, soak, team, ...role }, index) => {
        const packed = shelf.fencers.find(({ identifier }) => identifier === role.packed)!;
        const items = packed.items.filter(({ type }) => type !== "armor");
        const sheet = toStats({ ...packed, items, values: { ...packed.values, asksTempo, soak } });
        return [`id${index}`, { stats: sheet, name: packed.name, team: ["players", "foes"][index] ?? team }];
      });
      const fight = fightIn(loadedRuleset, Object.fromEntries(cast), {
        seed,
        terms: agreed && { terms: agreed, touches: 0 },
      });
      await fight.command({ type: "begin" });
      for (const [index, { hurt, surprised }] of present.entries()) {
        const { pools } = fight.snapshots.get(`id${index}`);
        fight.edit(`id${index}`, { pools: { ...pools, hp: Math.max(1, pools.hp - hurt) } });
        await fight.command({ type: "assign", fighters: [`id${index}`], state: { surprised } });
      }
      const answers = atRandom(fight.random, inScripts);
      await fight.play(3, answers);
      await fight.command({ type: "undo" });
      await fight.play(60, answers);
      const { start: end, over } = fight.read();
      const script = exported(await fight.finish());

      const lines = replayed(script);
      expect(lines.filter(({ refused }) => refused)).toEqual([]);
      const last = lines.at(-1);
      const entries = last.order.map((id) => script.fighters.find((one) => one.id === id));
      expect(entries.map(({ id, team, attack }) => [team, attack, last.hp[id]])).toEqual(
        end.fighters.map(({ team, profile, pools }: any) => [team, profile.statistics.attack, pools.hp]),
      );
      // A script has no terms, so it does not stop at first blood.
      const stopped = end.halted ? last : { round: end.round, next: over ? null : expect.any(String) };
      expect(last).toMatchObject(stopped);
      for (const step of script.steps) {
        for (const move of [step.do, step.riposte, step.declineTempo && "declined"]) moves.add(move!);
      }
    },
  );
  await fc.assert(property, { seed: 7, numRuns: 120 });
  expect([...moves]).toEqual(expect.arrayContaining(["thrust", "hold", "other", "parry-riposte", "declined"]));
});

async function duel(first = plain(), second = plain(), options = {}) {
  const fight = fightIn(loadedRuleset, { Ann: first, Bea: second }, options);
  await fight.command({ type: "begin" });
  return fight;
}

test("namesakes get ids of their own, and a place given before the first exchange is kept", async () => {
  const fight = await duel(
    { ...plain(), name: "Le Bret" } as any,
    { ...plain({ attack: 14 }), name: "le bret!" } as any,
  );
  const [first, second] = fight.read().start.fighters;
  await fight.command({ type: "reorder", fighters: [second!.id], before: first!.id });
  await fight.play();
  const script = exported(await fight.finish());
  expect(script.fighters.map(({ id, team }) => [id, team])).toEqual([
    ["le-bret", second!.team],
    ["le-bret-2", first!.team],
  ]);
  expect(replayed(script).at(-1).next).toBeNull();
});

test("armour counts as the soak of the blows that it met", async () => {
  const coat = { type: "armor", identifier: "coat", data: { cutSoak: 4, thrustSoak: 1 } };
  const fight = await duel(plain({ worn: coat }), plain({ worn: coat }));
  const cuts = atRandom(fight.random, ({ id }) => id === "cut" || id === "decline");
  await fight.play(400, cuts);
  expect(exported(await fight.finish()).fighters.map(({ soak }) => soak)).toEqual([4, 4]);

  const mixed = await duel(plain({ worn: coat, hitPoints: 200 }), plain({ worn: coat, hitPoints: 200 }));
  await mixed.play(
    400,
    atRandom(mixed.random, ({ id }) => ["cut", "thrust", "decline"].includes(id)),
  );
  expect(whyNot(await mixed.finish())).toContain("soaked more of some blows");
});

const choosing = (fight, wanted, more = {}) => {
  const answers = atRandom(fight.random, wanted);
  return (question, bout) => (question.options.some(wanted) ? { ...answers(question, bout), ...more } : undefined);
};

const SPOILERS: [string, () => any, (fight) => any][] = [
  ["nobody took a phase", duel, () => {}],
  [
    "cannot count touches",
    () => duel(plain(), plain(), { terms: { terms: "competition", touches: 2 } }),
    (fight) => fight.play(),
  ],
  [
    "Ann holds Widowmaker",
    () => duel(plain({ main: { type: "weapon", identifier: "widowmaker", name: "Widowmaker" } })),
    (fight) => fight.play(),
  ],
  [
    "goes differently with the compendium's items",
    () => duel(plain({ main: { identifier: "rapier", data: { thrust: 5 } } })),
    (fight) => fight.play(),
  ],
  [
    "a Fate Point was spent",
    () => duel(plain({ fatePoints: 3, attack: 2 })),
    (fight) =>
      fight.play(
        20,
        choosing(fight, ({ id }) => id === "spend-fate"),
      ),
  ],
  [
    "situational modifier in round 1",
    duel,
    (fight) =>
      fight.play(
        2,
        choosing(fight, ({ id }) => id === "thrust", { modifier: 2 }),
      ),
  ],
  [
    "has no word for",
    duel,
    (fight) =>
      fight.play(
        2,
        choosing(fight, ({ type }) => type === "grip"),
      ),
  ],
  [
    "changed by hand",
    duel,
    async (fight) => {
      await fight.play(1);
      const [first, second] = fight.read().start.fighters;
      await fight.command({ type: "reorder", fighters: [second.id], before: first.id });
      await fight.play();
    },
  ],
  [
    "joined it or was removed",
    duel,
    async (fight) => {
      await fight.play(1);
      fight.join("Cat", plain());
      await fight.play();
    },
  ],
];

test.each(SPOILERS)("a fight that no script can play says why: %s", async (why, open, spoil) => {
  const fight = await open();
  await spoil(fight);
  expect(whyNot(await fight.finish())).toContain(why);
});

test("healing between two wounds, or a deleted card, stops the export", async () => {
  const fight = await duel();
  while (fight.snapshots.get("Ann").pools.hp === 36) await fight.play(1);
  fight.edit("Ann", { pools: { hp: 36, fate: 0 } });
  await fight.play();
  expect(whyNot(await fight.finish())).toContain("changed by hand");
  expect(whyNot(fightRecordOf("combat", [...fight.cards.values()].toSpliced(2, 1)))).toContain("deleted from the chat");
});
