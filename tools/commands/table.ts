import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { startServer } from "../table/server/server.ts";
import { loadSystem } from "../table/server/system.ts";
import { WorldFile } from "../table/server/world-file.ts";
import { addUsers, MAX_PLAYERS, newWorld, playerNames } from "../table/server/worlds.ts";
import type { Generation } from "../table/shared/protocol.ts";

export const usage = `tempo-fencing table [--port N] [--foundry 13|14] [--world DIR] [--fresh] [--players N]
  Serves the practice table on this computer, and keeps its world in ./.table.`;

function wholeNumber(option: string, text: string, min: number, max: number): number {
  if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
  throw new Error(`--${option} must be a whole number from ${min} to ${max}, not "${text}".`);
}

export async function run(args: string[]): Promise<void> {
  const { values } = parseArgs({
    args,
    options: {
      port: { type: "string", default: "30013" },
      foundry: { type: "string", default: "14" },
      world: { type: "string", default: ".table" },
      fresh: { type: "boolean", default: false },
      players: { type: "string", default: "2" },
    },
  });
  const port = wholeNumber("port", values.port, 0, 65535);
  const generation = wholeNumber("foundry", values.foundry, 13, 14) as Generation;
  const players = wholeNumber("players", values.players, 1, MAX_PLAYERS);

  const root = resolve(fileURLToPath(import.meta.url), "../..");
  const system = await loadSystem(resolve(root, "dist"), generation);
  const file = new WorldFile(resolve(values.world));
  const world = (values.fresh ? undefined : file.read()) ?? newWorld(players);
  addUsers(world, players);
  const interceptors = { afterWrite: (): void => file.saveSoon(world) };
  const server = await startServer({ system, clientFolder: resolve(root, "lib/client"), world, port, interceptors });

  // Only now, so that a busy port leaves the running table's world alone.
  let kept: string | undefined;
  try {
    kept = values.fresh ? file.setAside() : undefined;
    file.saveSoon(world);
    file.flush();
  } catch (error) {
    await server.close();
    throw error;
  }
  process.once("exit", () => file.flush());
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.once(signal, () => process.exit());

  console.log(`The practice table is ready, acting as Foundry V${generation}. Open each seat in its own window:\n`);
  console.log(`  GM        ${server.linkTo("gm")}`);
  for (const [i, name] of playerNames(players).entries()) console.log(`  Player ${i + 1}  ${server.linkTo(name)}`);
  if (kept) console.log(`\nThe old world is now ${kept}.`);
  console.log(`\nThe world is kept in ${file.path}. Ctrl+C stops the table.`);
}
