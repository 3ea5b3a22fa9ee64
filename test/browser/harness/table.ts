import { fileURLToPath } from "node:url";
import type { Page } from "playwright-core";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import type { Interceptors } from "../../../tools/table/server/clients.ts";
import { startServer, type TableServer } from "../../../tools/table/server/server.ts";
import { loadSystem, type System } from "../../../tools/table/server/system.ts";
import { addUsers, duelWorld, emptyWorld, userIdOf } from "../../../tools/table/server/worlds.ts";
import type { Generation, Notice, Write } from "../../../tools/table/shared/protocol.ts";
import type { World } from "../../../tools/table/shared/sources.ts";
import { newPage } from "./browser.ts";
import { Faults } from "./faults.ts";
import { DICE_3D, ready } from "./pages.ts";

export type SeatName = "gm" | "gm2" | `player${number}`;

export interface TableOptions {
  generation?: Generation;
  players?: number;
  world?: "duel" | "empty" | World;
  seed?: number;
  /** Such as `/tempo`. */
  routePrefix?: string;
  /** The package whose `dist` and `lib/client` are loaded. */
  root?: string;
  /** Another built system to load than the package's `dist`. */
  systemFolder?: string;
}

export interface SeatOptions {
  theme?: "light" | "dark";
  language?: string;
  canvas?: boolean;
  dice3d?: boolean;
  /** A touch screen, where `tap` works and nothing hovers. */
  touch?: boolean;
  /** Stand-ins for other modules, each the source of an `{ id, install }`. */
  modules?: string[];
  viewport?: { width: number; height: number };
  /** Client settings that the browser holds already, such as `{ "core.diceConfiguration": { d20: "manual" } }`. */
  settings?: Record<string, unknown>;
}

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));

const systems = new Map<string, Promise<System>>();

/** Reads the packs once for the process, and gives each table a copy. */
async function cachedSystem(folder: string, generation: Generation): Promise<System> {
  const key = `${generation} ${folder}`;
  if (!systems.has(key)) systems.set(key, loadSystem(folder, generation));
  return structuredClone(await systems.get(key)!);
}

export class Table {
  /** Every write that the server has carried out, oldest first. */
  readonly writes: (Write & { userId: string })[] = [];
  /** Faces that were given and have not been rolled yet. */
  readonly queuedDice: number[] = [];
  readonly faults = new Faults();
  readonly #pages: Page[] = [];
  readonly #sent: { userId: string; json: string }[] = [];
  readonly #errors: string[] = [];
  readonly #expected: (string | RegExp)[] = [];
  readonly #serve: (port: number) => Promise<TableServer>;
  readonly #world: World;
  #server!: TableServer;
  #closed = false;

  private constructor(system: System, world: World, clientFolder: string, { seed = 1, routePrefix }: TableOptions) {
    const random = xoroshiro128plus(seed);
    const interceptors: Interceptors = {
      beforeWrite: this.faults.beforeWrite,
      relay: this.faults.relay,
      afterWrite: (write, userId) => this.writes.push({ ...write, userId }),
      sent: (userId, json) => this.#sent.push({ userId, json }),
      rollDie: (sides) => {
        const face = this.queuedDice.shift() ?? uniformInt(random, 1, sides);
        if (face < 1 || face > sides) this.#errors.push(`The given face ${face} was rolled on a d${sides}.`);
        return face;
      },
    };
    this.#world = world;
    this.#serve = (port) => startServer({ system, clientFolder, world, port, routePrefix, interceptors });
  }

  static async open(options: TableOptions): Promise<Table> {
    const { generation = 14, players = 2, world = "duel", root = ROOT, systemFolder = `${root}/dist` } = options;
    const system = await cachedSystem(systemFolder, generation);
    const start =
      world === "duel" ? duelWorld(system, players) : world === "empty" ? emptyWorld(players) : structuredClone(world);
    addUsers(start, players);
    const table = new Table(system, start, `${root}/lib/client`, options);
    table.#server = await table.#serve(0);
    return table;
  }

  /** Sits a user down in a browser of their own. Closing the page makes them leave. */
  async seat(name: SeatName, options: SeatOptions = {}): Promise<Page> {
    const { theme = "dark", language = "en", canvas = true, viewport = { width: 1366, height: 800 } } = options;
    if (!this.#world.users.some(({ _id }) => _id === userIdOf(name)))
      throw new Error(`The table has no seat "${name}".`);
    const link = this.#server.linkTo(name);
    const settings = {
      "core.language": language,
      "core.noCanvas": !canvas,
      "tempo-fencing.sounds": false,
      ...options.settings,
    };
    const stored = Object.entries(settings).map(([key, value]) => [`${userIdOf(name)}/${key}`, JSON.stringify(value)]);
    const page = await newPage(viewport, theme, options.touch);
    this.#pages.push(page);
    page.setDefaultTimeout(20_000);
    page.on("pageerror", (error) => this.#errors.push(`${name}: ${error.stack || error.message}`));
    page.on("console", (message) => {
      // A seat keeps knocking while the server restarts.
      if (message.type() !== "error" || message.text().startsWith("WebSocket connection to")) return;
      this.#errors.push(`${name}: ${message.text()} (${message.location().url})`);
    });
    // Playwright's `storageState` would open a second page to do this.
    await page.addInitScript(`for (const [key, json] of ${JSON.stringify(stored)}) localStorage[key] ??= json;`);
    if (options.dice3d) await page.addInitScript(DICE_3D);
    if (options.modules)
      await page.addInitScript(`(globalThis.installedModules ??= []).push(${options.modules.join()})`);
    await page.goto(link);
    await ready(page);
    return page;
  }

  /** Gives the faces of the next dice that any seat rolls. After them, dice are seeded. */
  dice(...faces: number[]): void {
    this.queuedDice.push(...faces);
  }

  /** Everything that the server has sent to a user's seats. */
  sentTo(name: SeatName): Notice[] {
    return this.#sent.filter(({ userId }) => userId === userIdOf(name)).map(({ json }) => JSON.parse(json));
  }

  /** The world as it stands, to inspect or to open another table with. */
  save(): World {
    return JSON.parse(JSON.stringify(this.#world));
  }

  /** Stops the server and starts it again, and waits until each open seat has reloaded itself. */
  async restart(whileDown?: () => Promise<unknown>): Promise<void> {
    const open = this.#pages.filter((page) => !page.isClosed());
    await this.#server.close();
    await whileDown?.();
    const reloads = open.map((page) => page.waitForEvent("load").then(() => ready(page)));
    this.#server = await this.#serve(this.#server.port);
    await Promise.all(reloads);
  }

  /** Lets errors that match pass when the table closes. */
  expectError(pattern: string | RegExp): void {
    this.#expected.push(pattern);
  }

  /** Throws if any seat had an uncaught error or a console error that was not expected. */
  async close(): Promise<void> {
    if (this.#closed) return;
    this.#closed = true;
    await Promise.all(this.#pages.map((page) => page.close()));
    await this.#server.close();
    this.checkErrors();
  }

  /** Throws for the errors since the last check. It forgets them, and what was expected. */
  checkErrors(): void {
    const patterns = this.#expected.splice(0);
    const expected = (error: string) =>
      patterns.some((pattern) => (typeof pattern === "string" ? error.includes(pattern) : pattern.test(error)));
    const errors = this.#errors.splice(0).filter((error) => !expected(error));
    if (errors.length > 0) throw new Error(`Errors at the table:\n${[...new Set(errors)].join("\n")}`);
  }
}
