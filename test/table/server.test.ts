import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { get } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { run } from "../../tools/commands/table.ts";
import { startServer } from "../../tools/table/server/server.ts";
import { loadSystem } from "../../tools/table/server/system.ts";
import { WorldFile } from "../../tools/table/server/world-file.ts";
import { duelWorld, emptyWorld } from "../../tools/table/server/worlds.ts";
import { deepClone, difference, merge } from "../../tools/table/shared/objects.ts";
import { findChromium } from "../browser/harness/browser.ts";
import { buildFixture, PACKS } from "../browser/table/fixture.ts";

function removedAfterwards(folder) {
  onTestFinished(() => rm(folder, { recursive: true }));
  return folder;
}

async function fixture(packs = {}, generation = 13) {
  return loadSystem(removedAfterwards(await buildFixture({ ...PACKS, ...packs })), generation);
}

async function serve() {
  const system = await fixture();
  const options = { system, clientFolder: system.folder, world: duelWorld(system, 2), port: 0 };
  const server = await startServer(options);
  onTestFinished(server.close);
  return { ...options, ...server };
}

test("the server answers only its own pages", async () => {
  const { port } = await serve();
  const status = async (path, headers = {}) => {
    const [response] = await once(get({ host: "127.0.0.1", port, path, headers }), "response");
    return response.resume().statusCode;
  };
  expect(await status("/game?seat=gm")).toBe(200);
  expect(await status("/systems/fixture/system.json")).toBe(200);
  expect(await status("/systems/fixture/missing.json")).toBe(404);
  expect(await status("/game?seat=gm", { host: `elsewhere.test:${port}` })).toBe(403);
  expect(await status("/game?seat=gm", { origin: "http://elsewhere.test" })).toBe(403);
  const knock = (seat, origin) => once(new WebSocket(`ws://127.0.0.1:${port}/?seat=${seat}`, { origin }), "message");
  await expect(knock("gm", "http://elsewhere.test")).rejects.toThrow("403");
  await expect(knock("nobody", `http://127.0.0.1:${port}`)).rejects.toThrow("403");
  expect(JSON.parse((await knock("gm", `http://127.0.0.1:${port}`))[0]).kind).toBe("welcome");
});

test("a bad request is answered with its fault, and a write happens whole or not at all", async () => {
  const { port, world } = await serve();
  const socket = new WebSocket(`ws://127.0.0.1:${port}/?seat=player1`);
  await once(socket, "message");
  const fault = async (text) => {
    socket.send(text);
    return JSON.parse((await once(socket, "message"))[0]).error;
  };
  const write = (write) =>
    fault(JSON.stringify({ id: 1, request: { kind: "write", write: { parent: null, options: {}, ...write } } }));
  const before = deepClone(world);
  expect(await fault("{")).toContain("JSON");
  expect(await write({ action: "create", type: "Actor", data: [{ _id: "short" }] })).toContain("16 letters");
  expect(
    await write({ action: "create", type: "Actor", data: [{ _id: "dragon0000000000", type: "dragon" }] }),
  ).toContain("not a valid type");
  expect(
    await write({ action: "update", type: "Actor", data: world.actors.map(({ _id }) => ({ _id, name: "X" })) }),
  ).toContain("lacks permission");
  expect(world).toEqual(before);
});

test("a busy port and bad options are named", async () => {
  const options = await serve();
  await expect(startServer(options)).rejects.toThrow(`Port ${options.port} is in use`);
  await expect(run(["--foundry", "12"])).rejects.toThrow('--foundry must be a whole number from 13 to 14, not "12"');
  await expect(run(["--players", "2,5"])).rejects.toThrow("--players must be");
  expect(() => findChromium({ PATH: options.clientFolder })).toThrow("set CHROME_PATH");
});

test("packs with a newer core version, a bad id or a dead link do not load", async () => {
  const [, dagger] = PACKS.blades;
  const newer = { blades: [{ ...dagger, _stats: { coreVersion: "14.360" } }] };
  await expect(fixture(newer, 13)).rejects.toThrow("made for a newer Foundry, 14.360");
  expect((await fixture(newer, 14)).packs[1].index).toMatchObject([{ name: "Dagger" }]);
  await expect(fixture({ blades: [{ ...dagger, _id: "dagger", _key: "!items!dagger" }] })).rejects.toThrow("bad id");
  const link = "@UUID[Compendium.fixture.fencers.Actor.Yorick0000000000]";
  await expect(fixture({ blades: [{ ...dagger, system: { link } }] })).rejects.toThrow(`dead link: ${link}`);
});

test("the world's file is saved soon, read back, and never lost", async () => {
  const folder = removedAfterwards(await mkdtemp(join(tmpdir(), "tempo-world-")));
  const file = new WorldFile(folder);
  const world = emptyWorld(2);
  file.saveSoon(world);
  expect(file.read()).toBeUndefined();
  await expect.poll(() => file.read(), { timeout: 20_000 }).toEqual(world);
  expect(readdirSync(folder)).toEqual(["world.json"]);

  writeFileSync(file.path, '{"users": 1}');
  expect(() => file.read()).toThrow("is not a saved world");
  expect(readFileSync(file.setAside(), "utf8")).toBe('{"users": 1}');
  expect(file.read()).toBeUndefined();
});

test("merging a difference gives the object that it was taken from", () => {
  const { object } = fc.letrec((tie) => ({
    value: fc.oneof({ maxDepth: 3 }, fc.constantFrom(1, 2, "a", null), fc.array(fc.nat(2)), tie("object")),
    object: fc.dictionary(fc.constantFrom("a", "b", "c"), tie("value"), { noNullPrototype: true }),
  }));
  const roundTrip = (before, after) => {
    expect(merge(deepClone(before), difference(before, after))).toEqual(after);
  };
  fc.assert(fc.property(object, object, roundTrip), { seed: 1, numRuns: 300 });
});
