import { expect, test } from "vitest";
import { opponentsIn } from "../../src/foundry/card/portraits.ts";
import { dragWarning, isStalled } from "../../src/referee/moves.ts";
import { canUndo } from "../../src/referee/undo-history.ts";
import { rulesetNamed } from "../../src/rulesets/index.ts";
import { plan, square, wall } from "../support/maps.ts";
import { GM, player, quiet } from "./documents.ts";
import { refereed } from "./refereed.ts";

const ANN = player("ann");

/** `hero` is Ann's, and in Tempo acts first. The others are NPC foes. */
async function fightOn(squares, { walls = [] as any[], ruleset = "tempo", roles = {} } = {}) {
  const map = { plan: plan({ walls }), bystanders: [] };
  const [from] = rulesetNamed(ruleset).samples;
  const cast = Object.entries<number[]>(squares).map(([id, [x, y]]) => [
    id,
    { from, map, place: square(x!, y!), ...(id === "hero" && { team: "players", owners: ["ann"] }), ...roles[id] },
  ]);
  const table = await refereed(ruleset, Object.fromEntries(cast));
  const { documents, referee } = table;
  if (ruleset === "tempo") documents.dice.push(10, 1);
  await table.command({ type: "begin" });
  const writes: string[] = [];
  documents.write = async (name, apply) => {
    writes.push(name.split(" ")[0]!);
    apply();
  };
  const at = (id) => [documents.snapshots[id].place.x, documents.snapshots[id].place.y];
  const fighter = (id) => documents.fight().start.fighters.find((one) => one.id === id) as any;
  const moveLeft = (id) => documents.loadedRuleset.rules.map!.moveLeft(documents.fight().start, fighter(id));
  async function drag(id, [x, y], kind = "walk", by = ANN, via: object[] = []) {
    const waypoints = [documents.snapshots[id].place, ...via, square(x, y)];
    documents.snapshots[id] = { ...documents.snapshots[id], place: square(x, y) };
    referee.moved(id, { kind, waypoints } as any, by);
    await quiet();
  }
  return { ...table, writes, at, fighter, moveLeft, drag };
}

test("one answer walks up and strikes, the token moves before the card, and Undo puts it back", async () => {
  const { answer, at, writes, documents, command, moveLeft } = await fightOn({
    hero: [1, 1],
    foe: [5, 1],
    far: [19, 19],
  });
  const move = moveLeft("hero");
  documents.dice.push(5, 20, 9);
  expect(await answer("hero", "thrust", { target: "foe" }, ANN)).toBeUndefined();
  expect([at("hero"), moveLeft("hero")]).toEqual([[4, 1], move - 3]);
  expect(writes).toEqual(["commit", "move", "post", "pools"]);
  await command({ type: "undo" });
  expect([at("hero"), moveLeft("hero")]).toEqual([[1, 1], move]);
});

test("a free attack and the attack that provoked it each have their own pair of portraits", async () => {
  const { answer, documents } = await fightOn(
    { hero: [1, 1], beside: [0, 1], foe: [5, 1] },
    { roles: { hero: { orders: "plain" }, beside: { orders: "plain" } } },
  );
  documents.dice.push(19, 19, 19, 19);
  await answer("hero", "thrust", { target: "foe" }, ANN);
  expect(opponentsIn([...documents.cards.values()].at(-1)!.entries[0]!, ANN)).toEqual([
    ["beside", "hero"],
    ["hero", "foe"],
  ]);
});

test("a foe who is too far is refused to everyone, until the GM overrides it", async () => {
  const { answer, at, told } = await fightOn({ hero: [1, 1], foe: [15, 1] });
  expect(await answer("hero", "thrust", { target: "foe" })).toBe("map.refusal.tooFar");
  expect(await answer("hero", "thrust", { target: "foe", anyReach: true }, ANN)).toBe("map.refusal.tooFar");
  expect(await answer("hero", "thrust", { target: "foe", anyReach: true })).toBeUndefined();
  expect(at("hero")).toEqual([1, 1]);
  expect(told(GM)).not.toContain("closer");
});

test("a defender is asked with the attacker beside them, and cannot drag out of the exchange", async () => {
  const { answer, command, at, documents, drag, hp } = await fightOn({ hero: [1, 1], foe: [5, 1] });
  const full = hp("hero");
  await answer("hero", "hold", {}, ANN);
  documents.dice.push(5);
  await command({ type: "autoPlay", order: "play" });
  expect([at("foe"), documents.fight().progress!.needed!.type]).toEqual([[2, 1], "choice"]);
  await command({ type: "undo" });
  expect(at("foe")).toEqual([5, 1]);
  documents.dice.push(5);
  await command({ type: "autoPlay", order: "play" });
  await drag("hero", [15, 15], "jump");
  await answer("hero", "decline", {}, ANN);
  expect([at("foe"), at("hero"), hp("hero") < full]).toEqual([[2, 1], [15, 15], true]);
});

test("a crowd fills the places about its foe in one write, and the rest wait near", async () => {
  const foes = Object.fromEntries([4, 5, 6, 7, 8, 9].map((y) => [`foe${y}`, [9, y]]));
  const roles = { hero: { orders: "cautious" } };
  const { answer, command, at, writes, documents } = await fightOn({ hero: [6, 6], ...foes }, { roles });
  await answer("hero", "hold", {}, ANN);
  documents.dice.push(20, 20, 20, 20);
  await command({ type: "autoPlay", order: "play" });
  const away = Object.keys(foes).map((id) => Math.abs(at(id)[0]! - 6) + Math.abs(at(id)[1]! - 6));
  expect(away.sort((a, b) => a - b)).toEqual([1, 1, 1, 1, 2, 2]);
  expect(writes.filter((write) => write === "move")).toHaveLength(1);
});

test("a drag spends Move and offers a free attack, but an undo, a teleport or a hidden foe offers none", async () => {
  const { drag, moveLeft, documents, told, command, at } = await fightOn({ hero: [5, 5], foe: [6, 5] });
  const move = moveLeft("hero");
  await drag("hero", [2, 5], "jump");
  await drag("hero", [5, 5]);
  expect(moveLeft("hero")).toBe(move - 3);
  // Undoing a teleport gives back nothing, and undoing a walk all that it cost.
  await drag("hero", [5, 9], "jump");
  await drag("hero", [5, 5], "undo");
  expect(moveLeft("hero")).toBe(move - 3);
  await drag("hero", [2, 5], "undo");
  await drag("hero", [3, 5], "walk", ANN, [square(2, 6), square(3, 6)]);
  expect(moveLeft("hero")).toBe(move - 3);
  await drag("hero", [2, 5], "undo");
  expect(moveLeft("hero")).toBe(move);
  await drag("hero", [5, 5], "jump");
  documents.snapshots.foe.hidden = true;
  await drag("hero", [4, 5]);
  expect([moveLeft("hero"), documents.fight().ledger.step.provocation]).toEqual([move - 1, undefined]);
  await command({ type: "undo" });
  expect([at("hero"), moveLeft("hero")]).toEqual([[5, 5], move]);
  documents.snapshots.foe.hidden = false;
  documents.dice.push(5);
  await drag("hero", [3, 5]);
  expect(told(GM)).toContain("foe strikes as hero leaves");
});

test("in Vigor a player's drag stands only within its band, even with a key held down", async () => {
  const { drag, at, moveLeft, documents, referee, fighter } = await fightOn(
    { hero: [1, 1], foe: [5, 1] },
    { ruleset: "vigor" },
  );
  await drag("hero", [3, 1]);
  expect([at("hero"), moveLeft("hero")]).toEqual([[3, 1], 3]);
  const engaging = { kind: "walk", waypoints: [square(3, 1), square(4, 1)] } as const;
  expect(dragWarning(documents.fight(), "hero", engaging)!.key).toBe("map.warning.band");
  await drag("hero", [4, 1]);
  await drag("hero", [3, 9]);
  documents.snapshots.hero = { ...documents.snapshots.hero, place: square(4, 2) };
  referee.moved("hero", engaging, ANN);
  referee.moved("hero", { kind: "walk", waypoints: [square(4, 1), square(4, 2)] }, ANN);
  await quiet();
  expect([at("hero"), moveLeft("hero"), fighter("hero").state.band]).toEqual([[3, 1], 3, "near"]);
  await drag("hero", [4, 1], "walk", GM);
  await drag("hero", [3, 1]);
  expect([at("hero"), fighter("hero").state.band]).toEqual([[4, 1], "engaged"]);
});

test("a token that is dragged back to where the referee found it stays there", async () => {
  const { answer, drag, at } = await fightOn({ hero: [1, 1], foe: [5, 1] });
  await answer("hero", "hold", { target: "foe" }, ANN);
  expect(at("hero")).toEqual([4, 1]);
  await drag("hero", [1, 1], "undo", GM);
  expect(at("hero")).toEqual([1, 1]);
});

test("fighters who play by themselves stop when nobody can reach, and go on when a door opens", async () => {
  const roles = { one: { spars: true, team: "players" }, two: { spars: true } };
  const { documents, referee } = await fightOn({ one: [1, 1], two: [9, 1] }, { walls: [wall(5, 0, 5, 20)], roles });
  expect([isStalled(documents.fight()), documents.fight().start.round]).toEqual([true, 1]);
  const map = { plan: plan(), bystanders: [] };
  for (const snapshot of Object.values(documents.snapshots)) snapshot.map = map;
  referee.wake();
  await expect.poll(() => documents.fight().over).toBe(true);
});

test.each(["court", "energy", "phrase", "vigor"])(
  "NPCs close in under %s, and Undo takes them back",
  async (ruleset) => {
    const roles = { one: { team: "players" } };
    const { command, at, documents } = await fightOn({ one: [1, 1], two: [17, 1] }, { ruleset, roles });
    await command({ type: "autoPlay", order: "play" });
    expect(at("two")[0]! - at("one")[0]!).toBeLessThan(12);
    while (canUndo(documents.fight().ledger)) await command({ type: "undo" });
    expect([at("one"), at("two")]).toEqual([
      [1, 1],
      [17, 1],
    ]);
  },
);
